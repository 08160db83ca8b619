#include "scene/target.h"

#include <string.h>

#include "base/maths.h"
#include "param/value_text.h"

unsigned target_flags(const Target *target) {
    return knob_param(target->ref)->flags | target->behaviour->flags;
}

bool target_find_place(const Target *target, ListPlace *place) {
    return target->behaviour->find_place && target->behaviour->find_place(target, place);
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

float target_travel(const Target *target, int part) {
    ListPlace list;
    if (target_find_place(target, &list)) {
        return list.place < 0 ? 0 : ((float)list.place + 0.5f) / (float)list.count;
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
    Answer answer = {.address = address, .text = value->text};
    if (param->choices && !value->text[0]) {
        answer.text = param->choices[(int)value->part[0]].name;
    } else if (!param->choices && !param_is_words(param)) {
        answer.number_count = param_part_count(param);
        answer.is_whole = !param_is_continuous(param);
        memcpy(answer.numbers, value->part, sizeof answer.numbers);
    }
    return answer;
}

Answer target_answer(const Target *target) {
    if (!target->is_norm && target->ref.part == ALL_PARTS) {
        return answer_of(target->address, knob_param(target->ref), &knob_at(target->ref)->base);
    }
    Answer answer = {.address = target->address, .number_count = target_part_count(target)};
    for (int part = 0; part < answer.number_count; part++) {
        answer.numbers[part] =
            target->is_norm ? target_travel(target, part) : target_number(target, part);
    }
    return answer;
}

void target_fixed_address(const Target *target, char *address, size_t size) {
    static const char SELECTED[] = "/deck/selected";
    if (text_starts_with(target->address, SELECTED)) {
        text_put(address, size, "/deck/%d%s", target->deck, target->address + sizeof SELECTED - 1);
    } else {
        text_put(address, size, "%s", target->address);
    }
}

static bool set(const Target *target, const ParamValue *value, Command *command) {
    const Param *param = knob_param(target->ref);
    const Behaviour *behaviour = target->behaviour;
    if (target_flags(target) & PARAM_READ_ONLY) {
        return refuse(&command->note, "can only be read");
    }
    if (param->type == PARAM_FILE) {
        return refuse(&command->note, "names a file, so only a scene can set it");
    }
    if (behaviour->check && !behaviour->check(target, value, &command->note)) {
        return false;
    }
    if (target->observer.notice && !command->is_automatic) {
        target->observer.notice(target->observer.context, target);
    }
    bool is_trigger = param->type == PARAM_TRIGGER;
    if (is_trigger && value->part[0] == 0) {
        return true; // a button's release
    }
    if (is_trigger && behaviour->fire) {
        behaviour->fire(target);
    } else if (behaviour->apply) {
        return behaviour->apply(target, value, command);
    } else {
        knobs_set(target->ref.knobs, target->ref.index,
                  is_trigger ? &(ParamValue){.part = {1}} : value);
    }
    return true;
}

bool target_set_numbers(const Target *target, const float *numbers, Command *command) {
    char caption[32] = "";
    ParamValue value = knob_at(target->ref)->base;
    value.text = caption;
    for (int part = 0; part < target_part_count(target); part++) {
        value.part[first_part(target) + part] = numbers[part];
    }
    if (param_is_caption(knob_param(target->ref))) { // many senders cannot quote a number
        text_put(caption, sizeof caption, "%.7g", numbers[0]);
    }
    return set(target, &value, command);
}

bool target_set_travel(const Target *target, const float *travel, Command *command) {
    float numbers[PARAM_MOST_PARTS] = {0};
    for (int part = 0; part < target_part_count(target); part++) {
        numbers[part] = param_from_travel(knob_param(target->ref), travel[part]);
    }
    ListPlace list;
    if (target_find_place(target, &list)) {
        numbers[0] = 1 + floorf(clamp(travel[0] * (float)list.count, 0, (float)list.count - 1));
    }
    return target_set_numbers(target, numbers, command);
}

bool target_set_parts(const Target *target, const float *parts, Command *command) {
    return (target->is_norm ? target_set_travel : target_set_numbers)(target, parts, command);
}

bool target_set_text(const Target *target, const char *text, Command *command) {
    static const Param PLAIN[PARAM_MOST_PARTS] = {
        {.type = PARAM_FLOAT}, {.type = PARAM_VEC2}, {.type = PARAM_VEC3}, {.type = PARAM_VEC4}};
    ParamValue value;
    if (!target->is_norm && target->ref.part == ALL_PARTS) {
        return param_parse(knob_param(target->ref), text, &value, &command->note) &&
               set(target, &value, command);
    }
    if (!param_parse(&PLAIN[target_part_count(target) - 1], text, &value, &command->note)) {
        return false;
    }
    return target_set_parts(target, value.part, command);
}

void target_restore(const Target *target, const ParamValue *value) {
    if (target->ref.part == ALL_PARTS) {
        set(target, value, &(Command){0});
    } else {
        target_set_numbers(target, &value->part[target->ref.part], &(Command){0});
    }
}
