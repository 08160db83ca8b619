#include "control/feedback.h"

#include "base/maths.h"
#include "control/gesture.h"
#include "show/target.h"

static const double SENDS_PER_SECOND = 30;
// A receiver's socket holds about 256 packets, so a whole scene's values go out over a few sends.
enum { MOST_VALUES_A_SEND = 100 };

// What a control should show.
typedef struct {
    const Show *show;
    const Binding *binding;
    float level;    // 0 off, 1 on, between for a ring or a fader
    bool is_loaded; // a scene pad that is not playing, but has a scene
} Lamp;

static void read_scene_lamp(Lamp *lamp, const Deck *deck) {
    const Catalog *catalog = &lamp->show->catalog;
    int entry = catalog_find_name(catalog, lamp->binding->value);
    int place = 0;
    if (entry < 0 && text_to_int(lamp->binding->value, 1, catalog->set_count, &place)) {
        entry = catalog->set[place - 1];
    }
    bool empties = text_same(lamp->binding->value, "none") || text_same(lamp->binding->value, "0");
    lamp->is_loaded = entry >= 0;
    lamp->level = (entry >= 0 || empties) && deck_newest(deck)->entry == entry ? 1 : 0;
}

static void read_lamp(void *context, const Target *target) {
    Lamp *lamp = context;
    const Binding *binding = lamp->binding;
    bool is_on = false;
    if (target_is_deck_row(target, DECK_SCENE) && binding->value) {
        read_scene_lamp(lamp, target->deck);
        return;
    }
    if (target_is_deck_row(target, DECK_SELECT)) {
        is_on = target->deck == &lamp->show->decks[lamp->show->selected];
    } else if (target->ref.knobs == &lamp->show->tempo.knobs && target->ref.index == TEMPO_TAP) {
        is_on = fraction(lamp->show->tempo.beat) < 0.25;
    } else if (knob_param(target->ref)->type == PARAM_TRIGGER ||
               (binding->step != 0 && !binding->encoder)) {
        is_on = binding->is_held;
    } else if (binding->value) {
        is_on = target_holds_text(target, binding->value);
    } else {
        lamp->level = binding_position_of(lamp->show, binding, target);
        return;
    }
    lamp->level = is_on ? 1 : 0;
}

static Lamp lamp_of(Show *show, const Binding *binding) {
    Lamp lamp = {show, binding, .level = binding->mode == MODE_SHIFT && binding->is_held ? 1 : 0};
    if (binding->to) {
        address_walk(show, binding->to, read_lamp, &lamp);
    }
    return lamp;
}

// Changes only, since some controllers echo what they are sent.
static void update_light(Show *show, const Mapping *mapping, Binding *binding) {
    const Light *light = &binding->light;
    Lamp lamp = lamp_of(show, binding);
    int value = lamp.is_loaded && lamp.level == 0
                    ? light->loaded
                    : (int)lroundf(mix((float)light->off, (float)light->on, lamp.level));
    int channel = light->channel           ? light->channel
                  : mapping->heard_channel ? mapping->heard_channel
                                           : 1;
    if (binding->shown == (channel << 8 | value)) {
        return;
    }
    binding->shown = channel << 8 | value;
    MidiBytes bytes = {{(uint8_t)((light->is_note ? 0x90 : 0xB0) | (channel - 1)),
                        (uint8_t)light->number, (uint8_t)value},
                       3};
    for (int i = 0; i < show->devices.count; i++) {
        const char *device = show->devices.items[i];
        if (mappings_lead_to(&show->mappings, mapping, binding, device, channel)) {
            show->outlets.send_midi(show->outlets.context, device, bytes);
            lit_note(&show->lit, device, bytes);
        }
    }
}

// A page's fader follows its parameter, unless it is the one that moved it.
static void update_foreign(Show *show, Binding *binding) {
    float level = lamp_of(show, binding).level;
    int shown = 1 + (int)lroundf(level * 10000);
    bool is_echo =
        binding->shown && binding->has_position && fabsf(level - binding->position) < 1e-3f;
    if (shown != binding->shown && !is_echo) {
        binding->has_position = false;
        show->outlets.publish(show->outlets.context,
                              &(Answer){.address = binding->name, {level}, 1});
    }
    binding->shown = shown;
}

typedef struct {
    const Show *show;
    int room;
} Batch;

static void publish_change(void *context, const Target *target) {
    Batch *batch = context;
    const Outlets *outlets = &batch->show->outlets;
    Knob *knob = knob_at(target->ref);
    if (!knob->is_published && knob_param(target->ref)->type != PARAM_TRIGGER && batch->room > 0) {
        Answer answer = target_answer(batch->show, target);
        answer.peer = knob->author;
        outlets->publish(outlets->context, &answer);
        knob->is_published = true;
        batch->room--;
    }
}

void feedback_send(Show *show, double time) {
    double slot = floor(time * SENDS_PER_SECOND);
    if (slot == show->feedback_slot) {
        return;
    }
    show->feedback_slot = slot;
    if (show->outlets.publish) {
        address_walk_all(show, publish_change, &(Batch){show, MOST_VALUES_A_SEND});
    }
    for (int i = 0; i < show->mappings.count; i++) {
        Mapping *mapping = &show->mappings.items[i];
        bool is_present = show->outlets.send_midi && mapping_has_device(mapping, &show->devices);
        for (int j = 0; j < mapping->count; j++) {
            Binding *binding = &mapping->bindings[j];
            if (binding->has_light && binding->kind == CONTROL_OSC && show->outlets.publish) {
                update_foreign(show, binding);
            } else if (binding->has_light && binding->kind != CONTROL_OSC && is_present) {
                update_light(show, mapping, binding);
            }
        }
    }
}

static void forget_shown(Mapping *mapping, bool of_osc) {
    for (int i = 0; i < mapping->count; i++) {
        if ((mapping->bindings[i].kind == CONTROL_OSC) == of_osc) {
            mapping->bindings[i].shown = 0;
        }
    }
}

void feedback_greet_device(Show *show, const char *device) {
    for (int i = 0; i < show->mappings.count; i++) {
        Mapping *mapping = &show->mappings.items[i];
        if (mappings_plays_device(&show->mappings, mapping, device)) {
            forget_shown(mapping, false);
            if (mapping->greeting.count > 0 && show->outlets.send_midi) {
                show->outlets.send_midi(show->outlets.context, device, mapping->greeting);
            }
        }
    }
}

// Lights first, since a goodbye may end the mode in which they can be set.
void feedback_leave_devices(Show *show) {
    for (int i = 0; show->outlets.send_midi && i < show->devices.count; i++) {
        const char *device = show->devices.items[i];
        for (MidiBytes dark; lit_take(&show->lit, device, &dark);) {
            show->outlets.send_midi(show->outlets.context, device, dark);
        }
        for (int j = 0; j < show->mappings.count; j++) {
            const Mapping *mapping = &show->mappings.items[j];
            if (mapping->goodbye.count > 0 &&
                mappings_plays_device(&show->mappings, mapping, device)) {
                show->outlets.send_midi(show->outlets.context, device, mapping->goodbye);
            }
        }
    }
}

static void mark_unpublished(void *context, const Target *target) {
    (void)context;
    Knob *knob = knob_at(target->ref);
    knob->is_published = false;
    knob->author = (Sender){0};
}

void feedback_resend_osc(Show *show) {
    address_walk_all(show, mark_unpublished, NULL);
    for (int i = 0; i < show->mappings.count; i++) {
        forget_shown(&show->mappings.items[i], true);
    }
}
