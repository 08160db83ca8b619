#include "control/mapping_file.h"

#include <string.h>

#include "control/control_names.h"
#include "control/controls.h"
#include "control/light_file.h"
#include "document/expect.h"
#include "param/value_text.h"
#include "scene/address.h"
#include "scene/address_pattern.h"
#include "scene/knobs_file.h"
#include "stage/fixture.h"

static const ParamChoice TAKEOVERS[] = {
    {.name = "scale"}, {.name = "pickup"}, {.name = "jump"}, {0}};

enum {
    OPTION_MODE,
    OPTION_TAKEOVER,
    OPTION_STEP,
    OPTION_ENCODER,
    OPTION_FINE,
    OPTION_INVERT,
    OPTION_SHIFT,
    OPTION_BANK,
    OPTION_RANGE,
    OPTION_CURVE
};
static const Param OPTIONS[] = {
    [OPTION_MODE] = {"mode", PARAM_CHOICE, .choices = BINDING_MODES},
    [OPTION_TAKEOVER] = {"takeover", PARAM_CHOICE, .choices = TAKEOVERS},
    [OPTION_STEP] = {"step", PARAM_FLOAT, .min = -1, .max = 1},
    [OPTION_ENCODER] = {"encoder", PARAM_CHOICE, .choices = ENCODER_CHOICES},
    [OPTION_FINE] = {"fine", .type = PARAM_BOOL},
    [OPTION_INVERT] = {"invert", .type = PARAM_BOOL},
    [OPTION_SHIFT] = {"shift", .type = PARAM_BOOL},
    [OPTION_BANK] = {"bank", PARAM_INT, "1", .min = 1, .max = 16},
    [OPTION_RANGE] = {"range", PARAM_VEC2, .min = -1e8f, .max = 1e8f},
    [OPTION_CURVE] = {"curve", PARAM_FLOAT, "1", .min = 0.1f, .max = 10},
};

static const char *const OTHER_KEYS[] = {
    "cc", "note",  "pitch_bend", "program", "key", "osc",      "channel",
    "to", "value", "label",      "light",   "dmx", "universe", NULL,
};

static bool expect_address(const Item *item, Problems *problems) {
    if (item->text[0] == '/' && strlen(item->text) < ADDRESS_SIZE) {
        return true;
    }
    problems_add(problems, item->position,
                 "expected an address that starts with /, of at most %d bytes", ADDRESS_SIZE - 1);
    return false;
}

static void read_identity(Binding *binding, const Item *item, Problems *problems) {
    binding->name = text_copy(item->text);
    binding->number = ANY_NUMBER;
    if (binding->kind == CONTROL_OSC) {
        expect_address(item, problems);
    } else if (binding->kind == CONTROL_KEY) {
        if (!key_parse(item->text, &binding->key)) {
            problems_add(problems, item->position,
                         "unknown key '%s'; write it like a, space, f1, left or ctrl+q",
                         item->text);
        }
    } else if (binding->kind == CONTROL_DMX) {
        expect_int(item, 1, DMX_CHANNELS, &binding->number, problems);
    } else if (binding->kind != CONTROL_PITCH_BEND &&
               !(binding->kind == CONTROL_PROGRAM && text_same(item->text, "any"))) {
        expect_int(item, 0, 127, &binding->number, problems);
    }
}

static void read_universe(Binding *binding, const Item *item, Problems *problems) {
    if (binding->kind == CONTROL_DMX) {
        binding->universe = 1; // the first that both protocols have
        if (item) {
            expect_int(item, 0, LAST_UNIVERSE, &binding->universe, problems);
        }
        free(binding->name);
        binding->name = text_format("%d/%d", binding->universe, binding->number);
    } else if (item) {
        problems_add(problems, item->key_position, "only DMX controls have a universe");
    }
}

static void read_control(Binding *binding, const Item *map, Problems *problems) {
    int kinds = 0;
    for (int kind = 0; kind < ARRAY_LENGTH(CONTROL_KEYS); kind++) {
        const Item *item = item_get(map, CONTROL_KEYS[kind]);
        if (item && kinds++ == 0) {
            binding->kind = kind;
            read_identity(binding, item, problems);
        }
    }
    if (kinds != 1) {
        problems_add(
            problems, map->position,
            "a control needs exactly one of cc, note, pitch_bend, program, key, osc and dmx");
    }
    read_universe(binding, item_get(map, "universe"), problems);
    const Item *channel = item_get(map, "channel");
    if (channel && !control_is_midi(binding->kind)) {
        problems_add(problems, channel->key_position, "only MIDI controls have a channel");
    } else if (channel) {
        expect_int(channel, 1, 16, &binding->channel, problems);
    }
}

static void read_options(Binding *binding, const Item *map, Problems *problems) {
    Knobs options;
    knobs_init(&options, (ParamTable)PARAM_TABLE(OPTIONS));
    knobs_read(&options, map, OTHER_KEYS, problems);
    binding->mode = (BindingMode)knobs_base(&options, OPTION_MODE);
    binding->takeover = (Takeover)knobs_base(&options, OPTION_TAKEOVER);
    binding->step = knobs_base(&options, OPTION_STEP);
    binding->encoder = (Encoder)knobs_base(&options, OPTION_ENCODER);
    binding->is_fine = knobs_base(&options, OPTION_FINE) != 0;
    binding->is_inverted = knobs_base(&options, OPTION_INVERT) != 0;
    binding->needs_shift = knobs_base(&options, OPTION_SHIFT) != 0;
    binding->bank = (int)knobs_base(&options, OPTION_BANK) - 1;
    binding->curve = knobs_base(&options, OPTION_CURVE);
    binding->has_range = item_get(map, "range") != NULL;
    memcpy(binding->range, options.knob[OPTION_RANGE].base.part, sizeof binding->range);
    knobs_free(&options);
    if (binding->encoder != ENCODER_NONE && (binding->kind != CONTROL_CC || binding->is_fine)) {
        problems_add(problems, map->position, "an encoder must be a 'cc', and not 'fine'");
    }
    if (binding->is_fine && binding->kind == CONTROL_DMX) {
        if (binding->number == DMX_CHANNELS) {
            problems_add(problems, map->position, "'fine' needs a 'dmx' from 1 to %d",
                         DMX_CHANNELS - 1);
        }
    } else if (binding->is_fine &&
               (binding->kind != CONTROL_CC || binding->number >= FINE_CC_OFFSET)) {
        problems_add(problems, map->position, "'fine' needs a 'cc' from 0 to %d",
                     FINE_CC_OFFSET - 1);
    }
    if ((binding->kind == CONTROL_OSC || binding->kind == CONTROL_DMX) &&
        !item_get(map, "takeover")) {
        binding->takeover = TAKEOVER_JUMP; // a finger or a cue lands where it means to
    }

    char text[PARAM_TEXT_SIZE];
    const Item *value = item_get(map, "value");
    if (value && item_to_value_text(value, text, problems)) {
        binding->value = text_copy(text);
    }
    if (value && binding->step != 0) {
        problems_add(problems, value->key_position, "give either 'value' or 'step', not both");
    }
    const Item *label = item_get(map, "label");
    if (label && expect_text(label, problems)) {
        binding->label = text_copy(label->text);
    }
}

typedef struct {
    const Item *map;
    const Binding *binding;
    Problems *problems;
} TargetCheck;

static void check_target(void *context, const Target *target) {
    const TargetCheck *check = context;
    const Param *param = knob_param(target->ref);
    const char *text = check->binding->value;
    ParamValue ends[] = {param_value_of(check->binding->range[0]),
                         param_value_of(check->binding->range[1])};
    ParamValue value;
    Reason reason;
    if (param->flags & PARAM_READ_ONLY) {
        problems_add(check->problems, item_get(check->map, "to")->position, "%s can only be read",
                     target->address);
    } else if (!binding_may_set(check->binding, target, &reason)) {
        problems_add(check->problems, item_get(check->map, "to")->position, "%s %s",
                     target->address, reason.text);
    } else if (check->binding->has_range && !(param_check_range(param, &ends[0], &reason) &&
                                              param_check_range(param, &ends[1], &reason))) {
        problems_add(check->problems, item_get(check->map, "range")->position, "range: %s",
                     reason.text);
    } else if (text && !target->is_norm && target->ref.part == ALL_PARTS &&
               !(param_parse(param, text, &value, &reason) &&
                 param_check_range(param, &value, &reason))) {
        problems_add(check->problems, item_get(check->map, "value")->position, "value: %s",
                     reason.text);
    }
}

// Layers, outputs and lights come and go, but their parameters are known. So are those of a node
// that goes by its own name.
static void check_parameter(const Mappings *mappings, const Item *to, Problems *problems) {
    enum { GROUP = 2, NODE = 4, OF_NODE = 5 }; // in /deck/N/layer/LAYER/NODE/PARAMETER
    enum { OF_STAGE = 2 };                     // in /light/NAME/PARAMETER
    Segments path;
    segments_split(&path, to->text);
    bool is_in_layer = path.count > OF_NODE && text_same(path.items[GROUP], "layer");
    const NodeSpec *spec = is_in_layer ? node_spec_find(mappings->nodes, path.items[NODE]) : NULL;
    const ParamTable *table = text_same(path.items[0], "output")  ? &OUTPUT_PARAMS
                              : text_same(path.items[0], "light") ? &FIXTURE_PARAMS
                              : spec                              ? &spec->params
                                                                  : NULL;
    Suggestion suggestion = {.typed = path.items[spec ? OF_NODE : OF_STAGE]};
    if (table && !pattern_has_wildcards(suggestion.typed) &&
        param_find(*table, suggestion.typed) < 0) {
        param_offer_names(*table, &suggestion);
        problems_add(problems, to->position, "%s has no parameter '%s'%s",
                     spec ? spec->name : path.items[1], suggestion.typed,
                     suggestion_hint(&suggestion));
    }
}

static void read_target(Mappings *mappings, Binding *binding, const Item *map, const Item *to,
                        Problems *problems) {
    if (!expect_address(to, problems)) {
        return;
    }
    binding->to = text_copy(to->text);
    TargetCheck check = {map, binding, problems};
    if (address_comes_and_goes(to->text)) {
        check_parameter(mappings, to, problems);
    } else if (address_walk(mappings->addresses, to->text, check_target, &check) == 0) {
        Reason reason;
        address_refuse(mappings->addresses, to->text, &reason);
        problems_add(problems, to->position, "%s", reason.text);
    }
}

static Binding *read_binding(Mapping *mapping, const Item *map, int entry, Problems *problems) {
    Binding *binding = ARRAY_APPEND(mapping->bindings, mapping->count);
    binding->entry = entry;
    read_control(binding, map, problems);
    read_options(binding, map, problems);
    return binding;
}

static void read_entry(Mappings *mappings, Mapping *mapping, const Item *root, int entry,
                       Problems *problems) {
    const Item *map = &item_get(root, "controls")->children[entry];
    if (!expect_map(map, problems)) {
        return;
    }
    int problems_before = problems->count;
    Binding *first = read_binding(mapping, map, entry, problems);
    if (item_get(map, "light")) {
        light_read(first, item_get(map, "light"), item_get(root, "lights"), problems);
    }
    const Item *to =
        first->mode == MODE_SHIFT ? NULL : expect_child(map, "to", "/deck/1/opacity", problems);
    if (!to) {
        return;
    }
    bool is_list = to->kind == ITEM_LIST && to->count > 0;
    read_target(mappings, first, map, is_list ? &to->children[0] : to, problems);
    for (int i = 1; is_list && i < to->count && problems->count == problems_before; i++) {
        read_target(mappings, read_binding(mapping, map, entry, problems), map, &to->children[i],
                    problems);
        if (mapping->count > MOST_BINDINGS) {
            problems_add(problems, to->position, "controls are over the limit of %d",
                         MOST_BINDINGS);
        }
    }
}

static void read_mapping(Mappings *mappings, Mapping *mapping, const Item *root,
                         Problems *problems) {
    expect_keys(
        root,
        (const char *[]){"format", "device", "greeting", "goodbye", "lights", "controls", NULL},
        problems);
    const Item *device = item_get(root, "device");
    mapping->device = text_copy(device && expect_text(device, problems) ? device->text : "");
    sysex_read(&mapping->greeting, root, "greeting", problems);
    sysex_read(&mapping->goodbye, root, "goodbye", problems);
    const Item *controls = item_get(root, "controls");
    if (!controls) {
        expect_child(root, "controls", "[{cc: 0, to: /deck/1/opacity}]", problems);
    } else if (expect_list(controls, problems) &&
               expect_at_most(controls, MOST_BINDINGS, "controls", problems)) {
        for (int i = 0; i < controls->count && !problems_are_many(problems); i++) {
            read_entry(mappings, mapping, root, i, problems);
        }
    }
}

void mappings_load(Mappings *mappings, const char *path, FileText text, MappingOrigin origin,
                   Problems *problems) {
    int problems_before = problems->count;
    Mapping mapping = {.path = text_copy(path), .origin = origin, .text = file_text_copy(text)};
    Item *root = document_parse(path, text, problems);
    if (root && expect_format(root, problems)) {
        read_mapping(mappings, &mapping, root, problems);
    }
    document_free(root);
    text_list_remove(&mappings->broken, path);
    if (problems->count > problems_before) {
        text_list_add(&mappings->broken, text_copy(path));
        mapping_free(&mapping);
        return;
    }
    Mapping *old = mappings_find(mappings, path);
    if (old) {
        controls_release_mapping(mappings, old);
    }
    mappings_put(mappings, mapping);
}
