#include "show/target.h"

#include <string.h>

#include "base/maths.h"
#include "control/feedback.h"
#include "edit/deck_tools.h"
#include "edit/scene_edits.h"
#include "param/value_text.h"
#include "scene/route_target.h"
#include "scene/wire.h"
#include "show/cue.h"
#include "show/settings_file.h"

static bool is(const Target *target, const Knobs *knobs, int index) {
    return target->ref.knobs == knobs && target->ref.index == index;
}

bool target_is_deck_row(const Target *target, int index) {
    return target->deck && is(target, &target->deck->knobs, index);
}

static int first_part(const Target *target) {
    return target->ref.part == ALL_PARTS ? 0 : target->ref.part;
}

int target_part_count(const Target *target) {
    return target->ref.part == ALL_PARTS ? param_part_count(knob_param(target->ref)) : 1;
}

float target_number(const Target *target, int part) {
    return knob_at(target->ref)->base.part[first_part(target) + part];
}

float target_travel(const Show *show, const Target *target, int part) {
    if (target_is_deck_row(target, DECK_SCENE)) {
        int place = target->deck->place;
        return place < 0 ? 0 : ((float)place + 0.5f) / (float)show->catalog.set_count;
    }
    return knob_at(target->ref)->travel[first_part(target) + part];
}

bool target_holds_text(const Target *target, const char *text) {
    ParamValue value;
    Reason ignored;
    return param_parse(knob_param(target->ref), text, &value, &ignored) &&
           param_values_equal(&value, &knob_at(target->ref)->base);
}

Answer answer_of(const char *address, const Param *param, const ParamValue *value) {
    Answer answer = {.address = address};
    if (param->choices || param_is_words(param)) {
        param_print(param, value, answer.text);
    } else {
        answer.number_count = param_part_count(param);
        answer.is_whole = !param_is_continuous(param);
        memcpy(answer.numbers, value->part, sizeof answer.numbers);
    }
    return answer;
}

Answer target_answer(const Show *show, const Target *target) {
    if (!target->is_norm && target->ref.part == ALL_PARTS) {
        return answer_of(target->address, knob_param(target->ref), &knob_at(target->ref)->base);
    }
    Answer answer = {.address = target->address, .number_count = target_part_count(target)};
    for (int part = 0; part < answer.number_count; part++) {
        answer.numbers[part] =
            target->is_norm ? target_travel(show, target, part) : target_number(target, part);
    }
    return answer;
}

// What --set does before the first tick is no hand's doing.
static void note_hand(Show *show, const Target *target) {
    if (target->deck && show->has_ticked) {
        autopilot_step_back(&show->autopilot);
    }
    bool is_of_venue =
        (target->ref.knobs == &show->projector && target->ref.index != PROJECTOR_TEST_CARD) ||
        (target->ref.knobs == &show->listening && target->ref.index <= LISTENING_GATE);
    if (is_of_venue && show->has_ticked) {
        settings_touch(&show->settings);
    }
}

// The show's own triggers act at once, so that two in one frame both count.
static void fire(Show *show, const Target *target) {
    if (target_is_deck_row(target, DECK_NEXT) || target_is_deck_row(target, DECK_PREVIOUS)) {
        show_cue_neighbour(show, target->deck, target->ref.index == DECK_NEXT ? 1 : -1);
    } else if (target_is_deck_row(target, DECK_SELECT)) {
        show->selected = (int)(target->deck - show->decks);
    } else if (target->deck && target->ref.knobs == &target->deck->tools) {
        tools_fire(show, target->deck, target->ref.index);
    } else if (is(target, &show->master, MASTER_RESET)) {
        show_reset(show);
    } else if (is(target, &show->projector, PROJECTOR_RESET)) {
        projector_reset(&show->projector);
    } else if (target->ref.knobs == &show->sync) {
        feedback_resend_osc(show);
    } else if (target->ref.knobs != &show->tempo.knobs) {
        knobs_set_number(target->ref.knobs, target->ref.index, 1);
    }
}

// Text that names something must name something that is there.
static bool check_words(const Show *show, const Target *target, const char *text, Reason *reason) {
    const Param *param = knob_param(target->ref);
    Scene *scene = target->deck ? deck_newest(target->deck) : NULL;
    if (param->type == PARAM_FILE) {
        return refuse(reason, "names a file, so only a scene can set it");
    }
    if (param->type == PARAM_INPUT) {
        return wire_check(scene, text, reason);
    }
    if (scene && is(target, &target->deck->tools, TOOL_MATE) && !text_same(text, "any") &&
        catalog_find_name(&show->catalog, text) < 0) {
        return catalog_refuse_name(&show->catalog, text, reason);
    }
    for (int i = 0; scene && i < scene->route_count; i++) {
        if (target->ref.knobs == &scene->routes[i].knobs) {
            return route_connect(scene, &scene->routes[i], target->ref.index, text, reason);
        }
    }
    return true;
}

static bool set(Show *show, const Target *target, const ParamValue *value, Reason *reason) {
    const Param *param = knob_param(target->ref);
    if (param->flags & PARAM_READ_ONLY) {
        return refuse(reason, "can only be read");
    }
    if (param_is_words(param) && !check_words(show, target, value->text, reason)) {
        return false;
    }
    if (target->ref.knobs == &show->projector &&
        !projector_check(&show->projector, target->ref.index, value, reason)) {
        return false;
    }
    if (target->ref.knobs == &show->learn.knobs) {
        bool is_release = param->type == PARAM_TRIGGER && value->part[0] == 0;
        return is_release || learn_touch(show, target->ref.index, value->text, reason);
    }
    note_hand(show, target);
    if (target_is_deck_row(target, DECK_SCENE)) {
        return show_cue_value(show, target->deck, value, reason);
    }
    if (target->deck && target->ref.knobs == &target->deck->edits) {
        return editing_apply(show, target->deck, target->ref.index, value->text, reason);
    }
    if (param->type != PARAM_TRIGGER) {
        knobs_set(target->ref.knobs, target->ref.index, value);
    } else if (value->part[0] != 0) {
        fire(show, target);
    } else {
        return true; // a button's release
    }
    if (target->ref.knobs == &show->tempo.knobs) {
        tempo_touched(&show->tempo, target->ref.index, show->event_time);
    }
    return true;
}

bool target_set_numbers(Show *show, const Target *target, const float *numbers, Reason *reason) {
    ParamValue value = knob_at(target->ref)->base;
    value.text[0] = '\0';
    for (int part = 0; part < target_part_count(target); part++) {
        value.part[first_part(target) + part] = numbers[part];
    }
    if (param_is_caption(knob_param(target->ref))) { // many senders cannot quote a number
        text_put(value.text, sizeof value.text, "%.7g", numbers[0]);
    }
    return set(show, target, &value, reason);
}

void target_restore(Show *show, const Target *target, const ParamValue *value) {
    Reason ignored;
    if (target->ref.part == ALL_PARTS) {
        set(show, target, value, &ignored);
    } else {
        target_set_numbers(show, target, &value->part[target->ref.part], &ignored);
    }
}

void target_fixed_address(const Show *show, const Target *target, char *address, size_t size) {
    static const char SELECTED[] = "/deck/selected";
    if (text_starts_with(target->address, SELECTED)) {
        text_put(address, size, "/deck/%d%s", (int)(target->deck - show->decks) + 1,
                 target->address + sizeof SELECTED - 1);
    } else {
        text_put(address, size, "%s", target->address);
    }
}

bool target_set_travel(Show *show, const Target *target, const float *travel, Reason *reason) {
    if (target_is_deck_row(target, DECK_SCENE)) {
        note_hand(show, target);
        float count = (float)show->catalog.set_count;
        return show_cue_place(show, target->deck, (int)clamp(travel[0] * count, 0, count - 1),
                              reason);
    }
    float numbers[PARAM_MOST_PARTS] = {0};
    for (int part = 0; part < target_part_count(target); part++) {
        numbers[part] = param_from_travel(knob_param(target->ref), travel[part]);
    }
    return target_set_numbers(show, target, numbers, reason);
}

bool target_set_text(Show *show, const Target *target, const char *text, Reason *reason) {
    ParamValue value;
    if (!target->is_norm && target->ref.part == ALL_PARTS) {
        return param_parse(knob_param(target->ref), text, &value, reason) &&
               set(show, target, &value, reason);
    }
    static const Param PLAIN[] = {
        {.type = PARAM_FLOAT}, {.type = PARAM_VEC2}, {.type = PARAM_VEC3}};
    if (!param_parse(&PLAIN[target_part_count(target) - 1], text, &value, reason)) {
        return false;
    }
    return target->is_norm ? target_set_travel(show, target, value.part, reason)
                           : target_set_numbers(show, target, value.part, reason);
}
