#include "io/panel/panel_state.h"

#include <string.h>

#include "base/json.h"
#include "base/open_problems.h"
#include "control/binding_list.h"
#include "control/control_names.h"
#include "scene/target.h"

// For the notes and names that come while an address list lasts.
enum { SPARE_TEXT_BYTES = 32768 };

// Offset 0 is the empty text.
static int add_text(PanelState *state, const char *text) {
    if (!text[0]) {
        return 0;
    }
    int offset = (int)state->texts.length;
    text_append(&state->texts, "%s%c", text, '\0');
    return offset;
}

static void name_control(char *text, size_t size, const Control *control) {
    ControlKind kind = control->kind;
    if (kind == CONTROL_OSC) {
        text_put(text, size, "%s", control->name);
    } else {
        text_put(text, size, kind == CONTROL_PITCH_BEND || kind == CONTROL_KEY ? "%s" : "%s %d",
                 CONTROL_KEYS[kind], control->number);
    }
}

// Names them all. The position is that of the foremost whose position is known.
static void read_controls(PanelState *state, BoundControls controls, Reading *reading) {
    reading->control = UNKNOWN_POSITION;
    reading->binding = controls.count > 0 ? (int)state->texts.length : 0;
    for (int i = 0; i < controls.count; i++) {
        const BoundControl *control = &controls.items[i];
        text_append(&state->texts, control->part ? "%s (%s)" : "%s",
                    binding_name(control->binding).text, control->part);
        text_append(&state->texts, i + 1 < controls.count ? ", " : "%c", '\0');
        if (reading->control == UNKNOWN_POSITION) {
            reading->control = control->position;
        }
    }
}

static void read_place(PanelState *state, const BoundControls *bound, int index) {
    const Place *place = &state->addresses->places[index];
    const Knob *knob = knob_at(place->ref);
    const ParamValue *effective = &place->ref.knobs->effective[place->ref.index];
    Reading *reading = &state->readings[index];
    *reading = (Reading){0};
    for (int part = 0; part < param_part_count(place->param); part++) {
        bool is_at_base = knob->is_settled || (place->param->flags & PARAM_READ_ONLY) ||
                          place->param->type == PARAM_TRIGGER;
        reading->base[part] = knob->base.part[part];
        reading->travel[part] = knob->travel[part];
        reading->effective[part] =
            is_at_base ? knob->travel[part] : param_to_travel(place->param, effective->part[part]);
    }
    reading->text = add_text(state, knob->base.text);
    read_controls(state, bound_controls_of(bound, knob), reading);
}

static json_t *describe_heard(const Activity *activity) {
    const Event *event = &activity->heard;
    TextBuilder text = {0};
    if (event->kind == EVENT_CONTROL && event->control.kind == CONTROL_DMX) {
        text_append(&text, "%s = %.0f", control_name(&event->control).text,
                    event->control.position[0] * UINT8_MAX);
    } else if (event->kind == EVENT_CONTROL) {
        const Control *control = &event->control;
        char name[ADDRESS_SIZE];
        name_control(name, sizeof name, control);
        text_append(&text, control->kind == CONTROL_KEY ? "a %s" : "%s, channel %d = %d, from %s",
                    name, control->channel, control_byte(control), control->name);
    } else {
        text_append(&text, "%s %s", event->message.address, activity->text);
        for (int i = 0; i < event->message.number_count && i < PARAM_MOST_PARTS; i++) {
            text_append(&text, "%g ", event->message.numbers[i]);
        }
    }
    json_t *heard = json_of_text(text.chars);
    free(text.chars);
    return heard;
}

static json_t *describe_devices(const PanelState *state) {
    json_t *devices = json_array();
    const char *device = state->texts.chars + state->devices;
    for (int i = 0; i < state->device_count; i++) {
        const char *path = device + strlen(device) + 1;
        char *name = path_stem(path);
        json_array_append_new(devices, json_pack("{s:o, s:o}", "name", json_of_text(device),
                                                 "mapping", json_of_text(name)));
        free(name);
        device = path + strlen(path) + 1;
    }
    return devices;
}

static json_t *status_of(PanelState *state) {
    if (!state->has_status) {
        json_decref(state->status);
        state->status = json_pack(
            "{s:o, s:o, s:o, s:o, s:o, s:O}", "heard", describe_heard(&state->activity), "ignored",
            json_of_text(state->activity.why_ignored.text), "midi", describe_devices(state),
            "hearing", json_of_text(state->texts.chars + state->hearing), "problems",
            open_problems_describe(), "bindings", state->bindings);
        state->has_status = true;
    }
    return state->status;
}

static void read_devices(PanelState *state, const Mappings *mappings) {
    state->devices = (int)state->texts.length;
    state->device_count = mappings->devices.count;
    for (int i = 0; i < mappings->devices.count; i++) {
        const Mapping *mapping = mappings_for_device(mappings, mappings->devices.items[i]);
        text_append(&state->texts, "%s%c%s%c", mappings->devices.items[i], '\0',
                    mapping ? mapping->path : "", '\0');
    }
}

static void renew_pool(PanelStatePool *pool, AddressList *addresses) {
    for (int i = 0; i < POOLED_PANEL_STATES; i++) {
        panel_state_release(pool->states[i]);
        PanelState *state = panel_state_hold(memory_zeroed(1, sizeof *state));
        state->addresses = address_list_hold(addresses);
        // Not zeroed, as most are never used, and pages that are not touched cost nothing.
        state->readings = memory_checked(malloc((size_t)(addresses->count + 1) * sizeof(Reading)));
        pool->states[i] = state;
    }
}

// Nobody can come to hold one that the pool alone holds.
static PanelState *find_unused(const PanelStatePool *pool) {
    for (int i = 0; i < POOLED_PANEL_STATES; i++) {
        if (pool->states[i]->holders == 1) {
            return pool->states[i];
        }
    }
    return NULL;
}

PanelState *panel_state_take(PanelStatePool *pool, AddressList *addresses, const Mappings *mappings,
                             const Activity *activity, const char *hearing) {
    bool is_new = !pool->states[0] || pool->states[0]->addresses != addresses;
    if (is_new) {
        renew_pool(pool, addresses);
    }
    PanelState *state = panel_state_hold(find_unused(pool));
    if (!state) {
        return NULL;
    }
    json_decref(state->bindings);
    json_decref(state->profile);
    state->bindings = binding_list_describe(mappings);
    state->profile = NULL;
    state->activity = *activity;
    state->has_status = false;
    state->texts.length = 0;
    text_append(&state->texts, "%c", '\0');
    state->hearing = add_text(state, hearing);
    read_devices(state, mappings);
    bound_controls_find(mappings, &pool->bound);
    for (int i = 0; i < addresses->count; i++) {
        read_place(state, &pool->bound, i);
    }
    for (int i = 0; is_new && i < POOLED_PANEL_STATES; i++) {
        text_reserve(&pool->states[i]->texts, state->texts.length + SPARE_TEXT_BYTES);
    }
    return state;
}

void panel_state_pool_free(PanelStatePool *pool) {
    for (int i = 0; i < POOLED_PANEL_STATES; i++) {
        panel_state_release(pool->states[i]);
    }
    free(pool->bound.items);
}

PanelState *panel_state_hold(PanelState *state) {
    if (state) {
        state->holders++;
    }
    return state;
}

void panel_state_release(PanelState *state) {
    if (state && --state->holders == 0) {
        address_list_release(state->addresses);
        json_decref(state->status);
        json_decref(state->bindings);
        json_decref(state->profile);
        free(state->readings);
        free(state->texts.chars);
        free(state);
    }
}

json_t *panel_state_status_news(PanelState *state, PanelState *before) {
    json_t *status = status_of(state);
    if (before && json_equal(status, status_of(before))) {
        return NULL;
    }
    json_t *news = json_object();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(status, key, value) {
        bool is_known = before && value == before->bindings;
        if (!is_known) {
            json_object_set_new(news, key, json_deep_copy(value));
        }
    }
    return news;
}

Answer panel_state_answer(const PanelState *state, int place) {
    const Reading *reading = &state->readings[place];
    ParamValue value = {.text = state->texts.chars + reading->text};
    memcpy(value.part, reading->base, sizeof value.part);
    return answer_of(state->addresses->places[place].address, state->addresses->places[place].param,
                     &value);
}

static bool numbers_differ(const float *first, const float *second) {
    return first[0] != second[0] || first[1] != second[1] || first[2] != second[2] ||
           first[3] != second[3];
}

bool panel_states_differ_in_base(const PanelState *first, const PanelState *second, int place) {
    const Reading *readings[2] = {&first->readings[place], &second->readings[place]};
    return numbers_differ(readings[0]->base, readings[1]->base) ||
           strcmp(first->texts.chars + readings[0]->text,
                  second->texts.chars + readings[1]->text) != 0;
}

bool panel_states_differ(const PanelState *first, const PanelState *second, int place) {
    const Reading *readings[2] = {&first->readings[place], &second->readings[place]};
    return panel_states_differ_in_base(first, second, place) ||
           numbers_differ(readings[0]->effective, readings[1]->effective) ||
           readings[0]->control != readings[1]->control ||
           strcmp(first->texts.chars + readings[0]->binding,
                  second->texts.chars + readings[1]->binding) != 0;
}
