#include "show/checkpoint.h"

#include <math.h>

typedef struct {
    JsonWriter *out;
    int count;
} Visit;

bool checkpoint_keeps(const Target *target) {
    ParamType type = knob_param(target->ref)->type;
    return !(target_flags(target) & (PARAM_READ_ONLY | PARAM_TRANSIENT)) && type != PARAM_TRIGGER &&
           type != PARAM_FILE;
}

// JSON has no word for the others.
static double finite_or_zero(double number) {
    return isfinite(number) ? number : 0;
}

static const char *word_for(bool is_so) {
    return is_so ? "true" : "false";
}

static void take_value(void *context, const Target *target) {
    Visit *visit = context;
    const Knob *knob = knob_at(target->ref);
    if (!knob_is_changed(knob) || !checkpoint_keeps(target)) {
        return;
    }
    Answer answer = target_answer(target);
    json_put_text(visit->out, visit->count++ > 0 ? ",\n  " : "\n  ", target->address);
    if (answer.number_count == 0) {
        json_put_text(visit->out, ": ", answer.text);
        return;
    }
    for (int part = 0; part < answer.number_count; part++) {
        json_put(visit->out, "%s%.9g", part > 0 ? ", " : ": [",
                 finite_or_zero(answer.numbers[part]));
    }
    json_put(visit->out, "]");
}

static void take_deck(const Show *show, const Deck *deck, JsonWriter *out) {
    const Scene *scene = deck_newest(deck);
    const char *name = scene->entry == NO_ENTRY ? "" : show->catalog.entries[scene->entry].name;
    json_put_text(out, "\n  {\"scene\": ", name);
    json_put(out, ", \"place\": %d", deck->place + 1);
    json_put_text(out, ", \"path\": ", scene->path);
    json_put_text(out, ", \"text\": ", scene->text.bytes);
    if (scene->entry != NO_ENTRY && show->catalog.entries[scene->entry].is_gone) {
        json_put(out, ", \"gone\": true");
    }
    const Scene *standby = deck_standby(deck);
    if (standby) { // it is not brought back, but it can be blamed
        json_put_text(out, ", \"standby\": ", show->catalog.entries[standby->entry].name);
        json_put(out, ", \"standby_order\": %lld", (long long)standby->serial);
    }
    json_put(out, ", \"edited\": %s, \"order\": %lld, \"cued\": %s}", word_for(scene->is_edited),
             (long long)scene->serial, word_for(deck->was_cued));
}

static void take_sets(const Sets *sets, const Catalog *catalog, JsonWriter *out) {
    const SetFile *file = sets_show_file(sets);
    if (!file) {
        return;
    }
    json_put_text(out, ",\n \"set_file\": {\"path\": ", file->path);
    json_put_text(out, ", \"folder\": ", catalog->start_folder);
    json_put_text(out, ", \"text\": ", file->text.bytes);
    json_put_text(out, ", \"section\": ", file->sections[sets->section].name);
    json_put(out, ", \"place\": %d, \"switched\": %s, \"renamed\": %s, \"added\": [",
             sets->section + 1, word_for(sets->was_switched), word_for(sets->was_renamed));
    for (int i = 0; i < sets->addition_count; i++) {
        json_put_text(out, i > 0 ? ", [" : "[", sets->additions[i].section);
        json_put_text(out, ", ", catalog->entries[sets->additions[i].entry].name);
        json_put(out, "]");
    }
    json_put(out, "]}");
}

static void take_crashes(const Catalog *catalog, JsonWriter *out) {
    json_put(out, ",\n \"crashes\": {");
    for (int i = 0, count = 0; i < catalog->entry_count; i++) {
        const CatalogEntry *entry = &catalog->entries[i];
        if (entry->crashes > 0) {
            json_put_text(out, count++ > 0 ? ", " : "", entry->name);
            json_put(out, ": %d", entry->crashes);
        }
    }
    json_put(out, "}");
}

static void take_joined(const Catalog *catalog, JsonWriter *out) {
    json_put(out, ",\n \"joined\": [");
    for (int i = catalog->set_count - catalog->joined_count, count = 0; i < catalog->set_count;
         i++) {
        const CatalogEntry *entry = &catalog->entries[catalog->set[i]];
        if (!entry->is_unsaved) { // else its save brings it back, and its path may be another's
            json_put_text(out, count++ > 0 ? ", " : "", entry->path);
        }
    }
    json_put(out, "]");
}

static void take_renamed(const Catalog *catalog, JsonWriter *out) {
    json_put(out, ",\n \"renamed\": [");
    for (int place = 0, count = 0; place < catalog->set_count; place++) {
        const CatalogEntry *entry = &catalog->entries[catalog->set[place]];
        if (entry->was_renamed && !catalog->listed_by[place]) {
            json_put_text(out, count++ > 0 ? ", [" : "[", entry->path);
            json_put(out, ", %d]", place + 1);
        }
    }
    json_put(out, "]");
}

static void take_timeline(const Sequencer *sequencer, JsonWriter *out) {
    if (sequencer_is_running(sequencer) || sequencer->has_ended) {
        json_put(
            out,
            ",\n \"timeline\": {\"seconds\": %.6f, \"playing\": %s, \"ended\": %s, \"end\": %d}",
            finite_or_zero(sequencer->seconds),
            word_for(knobs_base(&sequencer->knobs, TIMELINE_PLAYING) != 0),
            word_for(sequencer->has_ended), (int)knobs_base(&sequencer->knobs, TIMELINE_END));
    }
}

void checkpoint_take(const Show *show, const char *more, JsonWriter *out) {
    json_put(out, "{\n \"format\": %d,\n \"decks\": [", CHECKPOINT_FORMAT);
    for (int i = 0; i < ALL_DECKS; i++) {
        json_put(out, "%s", i > 0 ? "," : "");
        take_deck(show, &show->mixer.decks[i], out);
    }
    json_put(out, "\n ],\n \"selected\": %d,\n \"values\": {", show->mixer.selected + 1);
    Visit values = {out, 0};
    address_walk_all(&show->addresses, take_value, &values);
    json_put(out, "\n }");
    take_crashes(&show->catalog, out);
    take_joined(&show->catalog, out);
    take_renamed(&show->catalog, out);
    json_put(out, ",\n \"settings_due\": %s", word_for(show->settings.ticks_to_saving > 0));
    json_put(out, ",\n \"tempo_ratio\": %.9g", finite_or_zero(show->tempo.ratio));
    json_put(out, ",\n \"tempo_nudged\": %.9g", finite_or_zero(show->tempo.nudged));
    json_put(out, ",\n \"phrase_origin\": %.0f", finite_or_zero(show->tempo.phrase_origin));
    json_put(out, ",\n \"hands_bars\": %s", word_for(show->tempo.has_hands_bars));
    json_put(out, ",\n \"has_tempo\": %s", word_for(show->tempo.has_tempo));
    json_put(out, ",\n \"drops_phrases\": %s", word_for(show->tempo.has_drops_phrases));
    json_put(out, ",\n \"scenes_source\": %s", word_for(show->tempo.has_scenes_source));
    json_put_text(out, ",\n \"settings\": ", show->settings.text.bytes);
    take_sets(&show->sets, &show->catalog, out);
    take_timeline(&show->sequencer, out);
    json_put(out, "%s\n}", more);
}
