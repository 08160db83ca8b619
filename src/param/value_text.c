#include "param/value_text.h"

#include <assert.h>
#include <float.h>
#include <string.h>

#include "base/maths.h"
#include "base/suggestion.h"

static const char SEPARATORS[] = " \t\r\n,[]";

typedef struct {
    char text[256];
} Word;

static bool next_word(const char **text, Word *word) {
    *text += strspn(*text, SEPARATORS);
    size_t length = strcspn(*text, SEPARATORS);
    text_put(word->text, sizeof word->text, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

static bool parse_number(const char *text, float *number, Reason *reason) {
    double value = 0;
    if (text_to_number(text, &value)) {
        *number = (float)fmax(-FLT_MAX, fmin(value, FLT_MAX));
        return true;
    }
    if (strchr(text, ',')) {
        return refuse(reason, "'%s' has a comma; write a number like 0.5 or 20000", text);
    }
    return refuse(reason, "'%s' is not a number", text);
}

// Where there are four parts, an alpha that is left out is 1.
static bool parse_hex_color(const char *text, int parts, float *color, Reason *reason) {
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    int given = parts == 4 && digits % 4 == 0 ? 4 : 3;
    int width = 4 * (int)digits / given;
    if (digits % (size_t)given != 0 || (width != 4 && width != 8) || text[digits + 1] != '\0') {
        return refuse(reason, "'%s' is not a colour; write it like \"#f80\" or \"#ff8800\"", text);
    }
    unsigned long bits = strtoul(text + 1, NULL, 16);

    unsigned long full = (1UL << width) - 1;
    for (int part = 0; part < parts; part++) {
        unsigned long level = part < given ? bits >> ((given - 1 - part) * width) & full : full;
        color[part] = (float)level / (float)full;
    }
    return true;
}

// Reads "#000 #f80 #ffffff" and gives the number of colours, or 0 with a reason.
static int colors_parse(const char *text, float colors[PALETTE_MOST_COLORS][3], Reason *reason) {
    int count = 0;
    for (Word word; next_word(&text, &word); count++) {
        if (count == PALETTE_MOST_COLORS) {
            return refuse(reason, "a palette has at most %d colours", PALETTE_MOST_COLORS);
        }
        if (!parse_hex_color(word.text, 3, colors[count], reason)) {
            return 0;
        }
    }
    return count >= 2 ? count : refuse(reason, "a palette needs at least two colours");
}

int palette_colors(const Param *param, const ParamValue *value,
                   float colors[PALETTE_MOST_COLORS][3]) {
    Reason ignored;
    return colors_parse(value->text[0] ? value->text : param->choices[(int)value->part[0]].detail,
                        colors, &ignored);
}

void colors_sample(float colors[][3], int count, float place, float color[3]) {
    place *= (float)(count - 1);
    int below = (int)fminf(place, (float)(count - 2));
    for (int channel = 0; channel < 3; channel++) {
        color[channel] =
            mix(colors[below][channel], colors[below + 1][channel], place - (float)below);
    }
}

float color_to_linear(float srgb) {
    return srgb <= 0.04045f ? srgb / 12.92f : powf((srgb + 0.055f) / 1.055f, 2.4f);
}

static bool parse_parts(const Param *param, const char *text, ParamValue *value, Reason *reason) {
    int wanted = param_part_count(param);
    int count = 0;
    for (Word word; next_word(&text, &word); count++) {
        if (count < wanted && !parse_number(word.text, &value->part[count], reason)) {
            return false;
        }
    }
    return count == wanted ||
           refuse(reason, "needs %d numbers, not %d, with a point for decimals", wanted, count);
}

static bool parse_switch(const char *text, float *number, Reason *reason) {
    static const char *const WORDS[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    for (int i = 0; i < ARRAY_LENGTH(WORDS); i++) {
        if (text_same(text, WORDS[i])) {
            *number = (float)(i % 2);
            return true;
        }
    }
    return refuse(reason, "'%s' is neither on nor off", text);
}

static bool parse_choice(const Param *param, const char *text, float *number, Reason *reason) {
    Suggestion suggestion = {.typed = text};
    for (int i = 0; param->choices[i].name; i++) {
        if (text_same(text, param->choices[i].name)) {
            *number = (float)i;
            return true;
        }
        suggestion_offer(&suggestion, param->choices[i].name);
    }
    int index = 0;
    if (text_to_int(text, 0, param_choice_count(param) - 1, &index)) {
        *number = (float)index;
        return true;
    }
    return refuse(reason, "'%s' is not one of its choices%s", text, suggestion_hint(&suggestion));
}

static bool keep_text(const char *text, ParamValue *value, Reason *reason) {
    value->text = text;
    return strlen(text) < PARAM_TEXT_SIZE ||
           refuse(reason, "is over the limit of %d bytes", PARAM_TEXT_SIZE - 1);
}

bool param_parse(const Param *param, const char *text, ParamValue *value, Reason *reason) {
    *value = (ParamValue){.text = ""};
    float colors[PALETTE_MOST_COLORS][3];
    switch (param->type) {
    case PARAM_FLOAT:
    case PARAM_INT:
        return parse_number(text, value->part, reason);
    case PARAM_BOOL:
    case PARAM_TRIGGER:
        return parse_switch(text, value->part, reason);
    case PARAM_CHOICE:
        return parse_choice(param, text, value->part, reason);
    case PARAM_VEC2:
    case PARAM_VEC3:
    case PARAM_VEC4:
        return parse_parts(param, text, value, reason);
    case PARAM_COLOR:
    case PARAM_RGBA:
        return strpbrk(text, " ,")
                   ? parse_parts(param, text, value, reason)
                   : parse_hex_color(text, param_part_count(param), value->part, reason);
    case PARAM_PALETTE:
        if (!strpbrk(text, "#, ")) {
            return parse_choice(param, text, value->part, reason);
        }
        return colors_parse(text, colors, reason) > 0 && keep_text(text, value, reason);
    case PARAM_TEXT:
        return text_is_utf8(text) ? keep_text(text, value, reason)
                                  : refuse(reason, "is not valid UTF-8; send it in that encoding");
    case PARAM_FILE:
    case PARAM_INPUT:
        return keep_text(text, value, reason);
    }
    return false;
}

bool param_check_range(const Param *param, const ParamValue *value, Reason *reason) {
    for (int part = 0; part < param_part_count(param); part++) {
        float number = value->part[part];
        if (number < param->min || number > param_max(param)) {
            char given[32];
            char low[32];
            char high[32];
            text_put_float(given, sizeof given, number);
            text_put_float(low, sizeof low, param->min);
            text_put_float(high, sizeof high, param_max(param));
            return refuse(reason, "%s is outside its range, %s to %s", given, low, high);
        }
        if (param->type == PARAM_INT && number != roundf(number)) {
            return refuse(reason, "%g is not a whole number", number);
        }
    }
    return true;
}

ParamValue param_default(const Param *param) {
    ParamValue value = {.text = ""};
    Reason reason;
    if (param->initial && !param_parse(param, param->initial, &value, &reason)) {
        assert(!"a row's default must parse");
    }
    return value;
}

void param_print(const Param *param, const ParamValue *value, char text[PARAM_TEXT_SIZE]) {
    const float *part = value->part;
    if (param_is_words(param) || value->text[0]) {
        text_put(text, PARAM_TEXT_SIZE, "%s", value->text);
    } else if (param->choices) {
        text_put(text, PARAM_TEXT_SIZE, "%s", param->choices[(int)part[0]].name);
    } else if (param->type == PARAM_BOOL || param->type == PARAM_TRIGGER) {
        text_put(text, PARAM_TEXT_SIZE, "%s", part[0] != 0 ? "on" : "off");
    } else if (param->type == PARAM_INT) {
        text_put(text, PARAM_TEXT_SIZE, "%.0f", part[0]);
    } else {
        size_t used = 0;
        for (int i = 0; i < param_part_count(param); i++) {
            text_put(text + used, PARAM_TEXT_SIZE - used, "%s%g", i ? " " : "", part[i]);
            used = strlen(text);
        }
    }
}
