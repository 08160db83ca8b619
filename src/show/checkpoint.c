#include "show/checkpoint.h"

#include "show/target.h"

typedef struct {
    Show *show;
    json_t *json;
} Visit;

bool checkpoint_keeps(const Show *show, const Target *target) {
    const Param *param = knob_param(target->ref);
    const Knobs *knobs = target->ref.knobs;
    return !(param->flags & PARAM_READ_ONLY) && param->type != PARAM_TRIGGER &&
           param->type != PARAM_FILE && !target_is_deck_row(target, DECK_SCENE) &&
           !(target->deck && knobs == &target->deck->edits) && knobs != &show->learn.knobs &&
           !text_same(target->address, "/pointer/down");
}

static void take_value(void *context, const Target *target) {
    const Visit *visit = context;
    const Knob *knob = knob_at(target->ref);
    if (param_values_equal(&knob->base, &knob->saved) || !checkpoint_keeps(visit->show, target)) {
        return;
    }
    Answer answer = target_answer(visit->show, target);
    json_t *value = answer.number_count > 0 ? json_array() : json_of_text(answer.text);
    for (int part = 0; part < answer.number_count; part++) {
        json_array_append_new(value, json_real(answer.numbers[part]));
    }
    json_object_set_new(visit->json, target->address, value);
}

static json_t *take_deck(const Show *show, const Deck *deck) {
    const Scene *scene = deck_newest(deck);
    const char *name = scene->entry == NO_ENTRY ? "" : show->catalog.entries[scene->entry].name;
    return json_pack("{s:o, s:i, s:o, s:o, s:b, s:I}", "scene", json_of_text(name), "place",
                     deck->place + 1, "path", json_of_text(scene->path ? scene->path : ""), "text",
                     json_of_text(scene->text.bytes ? scene->text.bytes : ""), "edited",
                     scene->is_edited, "order", (json_int_t)scene->serial);
}

json_t *checkpoint_take(Show *show) {
    json_t *decks = json_array();
    for (int i = 0; i < DECK_COUNT; i++) {
        json_array_append_new(decks, take_deck(show, &show->decks[i]));
    }
    json_t *crashes = json_object();
    for (int i = 0; i < show->catalog.entry_count; i++) {
        const CatalogEntry *entry = &show->catalog.entries[i];
        if (entry->crashes > 0) {
            json_object_set_new(crashes, entry->name, json_integer(entry->crashes));
        }
    }
    Visit values = {show, json_object()};
    address_walk_all(show, take_value, &values);
    return json_pack("{s:i, s:o, s:i, s:o, s:o, s:f, s:f, s:o}", "format", CHECKPOINT_FORMAT,
                     "decks", decks, "selected", show->selected + 1, "values", values.json,
                     "crashes", crashes, "tempo_ratio", show->tempo.ratio, "tempo_nudged",
                     show->tempo.nudged, "settings", json_of_text(show->settings.text.bytes));
}
