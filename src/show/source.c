#include "show/source.h"

#include "base/maths.h"

enum { LFO_SINE, LFO_TRIANGLE, LFO_RAMP, LFO_SAW, LFO_SQUARE, LFO_COUNT };
static const char *const LFO_NAMES[LFO_COUNT] = {"sine", "triangle", "ramp", "saw", "square"};

static const struct {
    const char *prefix;
    int count;
} KINDS[] = {
    [SOURCE_AUDIO] = {"audio", FEATURE_COUNT},
    [SOURCE_MACRO] = {"macro", MACRO_COUNT},
    [SOURCE_LFO] = {"lfo", LFO_COUNT},
};

int macros_find(const Macros *macros, const char *name) {
    for (int i = 0; i < MACRO_COUNT; i++) {
        if (name[0] && text_same(macros->names[i], name)) {
            return i;
        }
    }
    return param_find(macros->knobs.table, name);
}

static const char *name_of(Source source, const Macros *macros) {
    switch (source.kind) {
    case SOURCE_AUDIO:
        return feature_name(source.index);
    case SOURCE_MACRO:
        return macros->names[source.index];
    default:
        return LFO_NAMES[source.index];
    }
}

bool source_parse(const char *text, const Macros *macros, Source *source, Reason *reason) {
    text += text[0] == '/';
    int macro = text_starts_with(text, "macro/") ? macros_find(macros, text + 6) : -1;
    if (macro >= 0) {
        *source = (Source){SOURCE_MACRO, macro};
        return true;
    }
    Suggestion suggestion = {.typed = text};
    for (int kind = 0; kind < ARRAY_LENGTH(KINDS); kind++) {
        for (int i = 0; i < KINDS[kind].count && name_of((Source){kind, i}, macros)[0]; i++) {
            char name[2 * NAME_SIZE];
            *source = (Source){kind, i};
            text_put(name, sizeof name, "%s/%s", KINDS[kind].prefix, name_of(*source, macros));
            if (text_same(name, text)) {
                return true;
            }
            suggestion_offer(&suggestion, name);
        }
    }
    return refuse(reason, "unknown source '%s'%s", text, suggestion_hint(&suggestion));
}

static float lfo(int shape, float phase) {
    switch (shape) {
    case LFO_SINE:
        return 0.5f - 0.5f * cosf((float)TAU * phase);
    case LFO_TRIANGLE:
        return 1 - fabsf(2 * phase - 1);
    case LFO_RAMP:
        return phase;
    case LFO_SAW:
        return 1 - phase;
    default:
        return phase < 0.5f ? 1 : 0;
    }
}

float source_read(Source source, const Signals *signals, const Macros *macros, double cycles) {
    switch (source.kind) {
    case SOURCE_AUDIO:
        return signals->audio.value[source.index];
    case SOURCE_MACRO:
        return knobs_value(&macros->knobs, source.index);
    default:
        return lfo(source.index, (float)fraction(cycles));
    }
}
