#include "io/panel/bulletin.h"

#include <string.h>

#include "base/json.h"
#include "show/gesture.h"
#include "show/mapping_file.h"
#include "show/target.h"

// A control that plays a parameter.
typedef struct {
    const Knob *knob;
    const Binding *binding;
    float position;
    int rank; // of its mapping
} Hold;

typedef struct {
    Hold *items;
    int count;
    Hold next;
} Holds;

// Offset 0 is the empty text.
static int add_words(Bulletin *bulletin, const char *text) {
    int offset = text[0] ? (int)bulletin->words.length : 0;
    if (text[0]) {
        text_append(&bulletin->words, "%s%c", text, '\0');
    }
    return offset;
}

static void add_hold(void *context, const Target *target) {
    Holds *holds = context;
    const Binding *binding = holds->next.binding;
    bool is_absolute = !control_is_button(binding->kind) && binding->encoder == ENCODER_NONE;
    holds->next.knob = &target->ref.knobs->knob[target->ref.index];
    holds->next.position =
        is_absolute && binding->has_position ? binding_travel(binding, target) : UNKNOWN_POSITION;
    *ARRAY_APPEND(holds->items, holds->count) = holds->next;
}

static int compare_knobs(const void *first, const void *second) {
    uintptr_t knobs[2] = {(uintptr_t)((const Hold *)first)->knob,
                          (uintptr_t)((const Hold *)second)->knob};
    return (knobs[0] > knobs[1]) - (knobs[0] < knobs[1]);
}

static int compare_holds(const void *first, const void *second) {
    int order = compare_knobs(first, second);
    return order ? order : ((const Hold *)second)->rank - ((const Hold *)first)->rank;
}

// True if the control is at hand, and this is the mapping that it plays through.
static bool is_in_force(const Show *show, const Mapping *mapping, const Binding *binding) {
    if (binding->kind == CONTROL_OSC || binding->kind == CONTROL_KEY) {
        return binding->kind == CONTROL_OSC &&
               (binding->has_position || mapping->origin != MAPPING_SHIPPED);
    }
    Control control = {binding->kind, .channel = binding->channel ? binding->channel : 1,
                       .number = binding->number};
    for (int i = 0; i < show->devices.count; i++) {
        text_put(control.name, sizeof control.name, "%s", show->devices.items[i]);
        if (text_starts_with(control.name, mapping->device) &&
            mappings_choose(&show->mappings, &control) == mapping) {
            return true;
        }
    }
    return false;
}

// Sorted by knob, with the foremost of each knob's first.
static Holds find_holds(Show *show) {
    Holds holds = {0};
    for (const Mapping *mapping = show->mappings.items;
         mapping < show->mappings.items + show->mappings.count; mapping++) {
        for (const Binding *binding = mapping->bindings;
             binding < mapping->bindings + mapping->count; binding++) {
            if (binding->to && !binding->value && is_in_force(show, mapping, binding)) {
                holds.next = (Hold){.binding = binding,
                                    .rank = 2 * (int)mapping->origin + binding->has_position};
                address_walk(show, binding->to, add_hold, &holds);
            }
        }
    }
    if (holds.count > 0) {
        qsort(holds.items, (size_t)holds.count, sizeof(Hold), compare_holds);
    }
    return holds;
}

static void name_control(char *text, size_t size, ControlKind kind, int number, const char *name) {
    if (kind == CONTROL_OSC) {
        text_put(text, size, "%s", name);
    } else {
        text_put(text, size, kind == CONTROL_PITCH_BEND || kind == CONTROL_KEY ? "%s" : "%s %d",
                 CONTROL_KEYS[kind], number);
    }
}

static void read_place(Bulletin *bulletin, const Holds *holds, int index) {
    const Place *place = &bulletin->layout->places[index];
    const Knob *knob = &place->ref.knobs->knob[place->ref.index];
    const ParamValue *effective = &place->ref.knobs->effective[place->ref.index];
    Reading *reading = &bulletin->readings[index];
    for (int part = 0; part < param_part_count(place->param); part++) {
        bool is_at_base = knob->is_settled || (place->param->flags & PARAM_READ_ONLY) ||
                          place->param->type == PARAM_TRIGGER;
        reading->base[part] = knob->base.part[part];
        reading->travel[part] = knob->travel[part];
        reading->effective[part] =
            is_at_base ? knob->travel[part] : param_to_travel(place->param, effective->part[part]);
    }
    reading->text = add_words(bulletin, knob->base.text);
    reading->control = UNKNOWN_POSITION;
    const Hold *hold = holds->count ? bsearch(&(Hold){.knob = knob}, holds->items,
                                              (size_t)holds->count, sizeof(Hold), compare_knobs)
                                    : NULL;
    while (hold && hold > holds->items && hold[-1].knob == knob) {
        hold--;
    }
    if (hold) {
        char name[ADDRESS_SIZE];
        name_control(name, sizeof name, hold->binding->kind, hold->binding->number,
                     hold->binding->name);
        reading->binding = add_words(bulletin, name);
        reading->control = hold->position;
    }
}

static json_t *describe_heard(const Event *event) {
    TextBuilder text = {0};
    if (event->kind == EVENT_CONTROL) {
        const Control *control = &event->control;
        char name[ADDRESS_SIZE];
        name_control(name, sizeof name, control->kind, control->number, control->name);
        text_append(&text, control->kind == CONTROL_KEY ? "a %s" : "%s, channel %d = %d, from %s",
                    name, control->channel, control_byte(control), control->name);
    } else {
        text_append(&text, "%s %s", event->message.address, event->message.text);
        for (int i = 0; i < event->message.number_count && i < PARAM_MOST_PARTS; i++) {
            text_append(&text, "%g ", event->message.numbers[i]);
        }
    }
    json_t *heard = json_of_text(text.chars);
    free(text.chars);
    return heard;
}

static json_t *describe_status(const Show *show, const char *hearing) {
    json_t *devices = json_array();
    for (int i = 0; i < show->devices.count; i++) {
        const Mapping *mapping = mappings_for_device(&show->mappings, show->devices.items[i]);
        char *name = path_stem(mapping ? mapping->path : "");
        json_array_append_new(devices,
                              json_pack("{s:o, s:o}", "name", json_of_text(show->devices.items[i]),
                                        "mapping", json_of_text(name)));
        free(name);
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "heard", describe_heard(&show->last_heard), "ignored",
                     json_of_text(show->why_ignored.text), "midi", devices, "hearing",
                     json_of_text(hearing));
}

Bulletin *bulletin_create(Layout *layout, Show *show, const char *hearing) {
    Bulletin *bulletin = bulletin_hold(memory_zeroed(1, sizeof *bulletin));
    bulletin->layout = layout_hold(layout);
    bulletin->readings = memory_zeroed((size_t)layout->count, sizeof(Reading));
    bulletin->status = describe_status(show, hearing);
    text_append(&bulletin->words, "%c", '\0');
    Holds holds = find_holds(show);
    for (int i = 0; i < layout->count; i++) {
        read_place(bulletin, &holds, i);
    }
    free(holds.items);
    return bulletin;
}

Bulletin *bulletin_hold(Bulletin *bulletin) {
    if (bulletin) {
        bulletin->holders++;
    }
    return bulletin;
}

void bulletin_release(Bulletin *bulletin) {
    if (bulletin && --bulletin->holders == 0) {
        layout_release(bulletin->layout);
        json_decref(bulletin->status);
        json_decref(bulletin->profile);
        free(bulletin->readings);
        free(bulletin->words.chars);
        free(bulletin);
    }
}

Answer bulletin_answer(const Bulletin *bulletin, int place) {
    const Reading *reading = &bulletin->readings[place];
    ParamValue value = {0};
    memcpy(value.part, reading->base, sizeof value.part);
    text_put(value.text, sizeof value.text, "%s", bulletin->words.chars + reading->text);
    return answer_of(bulletin->layout->places[place].address, bulletin->layout->places[place].param,
                     &value);
}

static bool numbers_differ(const float *first, const float *second) {
    return first[0] != second[0] || first[1] != second[1] || first[2] != second[2];
}

bool bulletins_differ_in_base(const Bulletin *first, const Bulletin *second, int place) {
    const Reading *readings[2] = {&first->readings[place], &second->readings[place]};
    return numbers_differ(readings[0]->base, readings[1]->base) ||
           strcmp(first->words.chars + readings[0]->text,
                  second->words.chars + readings[1]->text) != 0;
}

bool bulletins_differ(const Bulletin *first, const Bulletin *second, int place) {
    const Reading *readings[2] = {&first->readings[place], &second->readings[place]};
    return bulletins_differ_in_base(first, second, place) ||
           numbers_differ(readings[0]->effective, readings[1]->effective) ||
           readings[0]->control != readings[1]->control ||
           strcmp(first->words.chars + readings[0]->binding,
                  second->words.chars + readings[1]->binding) != 0;
}
