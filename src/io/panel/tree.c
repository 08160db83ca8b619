#include "io/panel/tree.h"

#include <string.h>

#include "base/json.h"

enum { ACCESS_NONE, ACCESS_READ, ACCESS_WRITE, ACCESS_BOTH };
enum { FLOAT_DIGITS = 7 };

static json_t *numbers_of(const float *numbers, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, json_real(numbers[i]));
    }
    return array;
}

static json_t *value_of(const PanelState *state, int place) {
    Answer answer = panel_state_answer(state, place);
    if (answer.number_count == 0) {
        return json_pack("[o]", json_of_text(answer.text));
    }
    if (state->addresses->places[place].param->type == PARAM_BOOL) {
        return json_pack("[b]", answer.numbers[0] != 0);
    }
    return answer.is_whole ? json_pack("[I]", (json_int_t)answer.numbers[0])
                           : numbers_of(answer.numbers, answer.number_count);
}

json_t *tree_reading(const PanelState *state, int place) {
    const Reading *reading = &state->readings[place];
    int parts = param_part_count(state->addresses->places[place].param);
    json_t *described = json_pack("{s:o, s:o, s:o}", "value", value_of(state, place), "travel",
                                  numbers_of(reading->travel, parts), "effective",
                                  numbers_of(reading->effective, parts));
    if (reading->binding) {
        json_object_set_new(described, "binding",
                            json_of_text(state->texts.chars + reading->binding));
    }
    if (reading->control != UNKNOWN_POSITION) {
        json_object_set_new(described, "control", json_real(reading->control));
    }
    return described;
}

static const char *type_of(const Param *param) {
    if (param_is_continuous(param)) {
        return (const char *[]){"f", "ff", "fff", "ffff"}[param_part_count(param) - 1];
    }
    return param->type == PARAM_INT       ? "i"
           : param->type == PARAM_BOOL    ? "T"
           : param->type == PARAM_TRIGGER ? "N"
                                          : "s";
}

static json_t *repeated(json_t *each, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append(array, each);
    }
    json_decref(each);
    return array;
}

static json_t *range_of(const AddressList *addresses, const Place *place) {
    const Param *param = place->param;
    if (param_is_continuous(param) || param->type == PARAM_INT) {
        json_t *range = param->type == PARAM_INT
                            ? json_pack("{s:I, s:I}", "MIN", (json_int_t)param->min, "MAX",
                                        (json_int_t)param_max(param))
                            : json_pack("{s:f, s:f}", "MIN", param->min, "MAX", param_max(param));
        return repeated(range, param_part_count(param));
    }
    if (place->names.count > 0) {
        return json_pack("[{s:o}]", "VALS", json_of_texts(&place->names));
    }
    if (!param->choices && !place->is_scene) {
        return NULL;
    }
    json_t *names = json_array();
    for (int i = 0; i < (place->is_scene ? addresses->set->set_count : param_choice_count(param));
         i++) {
        json_array_append_new(names, json_of_text(place->is_scene ? addresses->set->scenes[i].name
                                                                  : param->choices[i].name));
    }
    return json_pack("[{s:o}]", "VALS", names);
}

// The proposal has a list of names, and `UNIT` takes no others.
static void describe_unit(json_t *node, const Param *param) {
    static const char *const NAMES[][2] = {
        {"degrees", "angle.degree"}, {"s", "time.second"}, {"ms", "time.ms"},   {"Hz", "time.hz"},
        {"BPM", "time.bpm"},         {"dB", "gain.db"},    {"dBFS", "gain.db"},
    };
    json_object_set_new(json_object_get(node, "MYXO"), "unit", json_string(param->unit));
    for (int i = 0; i < ARRAY_LENGTH(NAMES); i++) {
        if (text_same(param->unit, NAMES[i][0])) {
            json_object_set_new(node, "UNIT",
                                repeated(json_string(NAMES[i][1]), param_part_count(param)));
        }
    }
}

static void describe_method(json_t *node, const PanelState *state, int index) {
    const Place *place = &state->addresses->places[index];
    const Param *param = place->param;
    bool is_fixed = (param->flags & PARAM_READ_ONLY) || param->type == PARAM_FILE;
    bool takes_routes = !is_fixed && !param_is_words(param) && !(param->flags & PARAM_REALLOCATES);
    json_object_update_new(
        node,
        json_pack("{s:s, s:i, s:o, s:o*, s:{s:s, s:o, s:b}}", "TYPE", type_of(param), "ACCESS",
                  is_fixed                       ? ACCESS_READ
                  : param->type == PARAM_TRIGGER ? ACCESS_WRITE
                                                 : ACCESS_BOTH,
                  "DESCRIPTION", json_of_text(param->help), "RANGE",
                  range_of(state->addresses, place), "MYXO", "type", param_type_name(param),
                  "saved", json_of_text(place->saved), "takes_routes", takes_routes));
    if (param->type != PARAM_TRIGGER) {
        json_object_set_new(node, "VALUE", value_of(state, index));
    }
    if (param->unit) {
        describe_unit(node, param);
    }
    if (param->type == PARAM_FILE) {
        json_object_update_new(
            json_object_get(node, "MYXO"),
            json_pack("{s:s, s:s?, s:b}", "takes", file_type_name(param->file_type), "initial",
                      param->initial, "opens_device", (param->flags & PARAM_OPENS_DEVICE) != 0));
    }
    if (param->type == PARAM_PALETTE) {
        json_t *colors = json_object();
        for (const ParamChoice *choice = param->choices; choice->name; choice++) {
            json_object_set_new(colors, choice->name, json_string(choice->detail));
        }
        json_object_set_new(json_object_get(node, "MYXO"), "colors", colors);
    }
}

static json_t *new_node(const char *address, int length) {
    return json_pack("{s:s#, s:i}", "FULL_PATH", address, length, "ACCESS", ACCESS_NONE);
}

// Makes the containers on the way, if `makes`; else gives NULL where one is missing.
static json_t *descend(json_t *node, const char *address, bool makes) {
    for (const char *name = address; node && *(name += strspn(name, "/"));) {
        size_t length = strcspn(name, "/");
        if (makes && !json_object_get(node, "CONTENTS")) {
            json_object_set_new(node, "CONTENTS", json_object());
        }
        json_t *contents = json_object_get(node, "CONTENTS");
        if (makes && !json_object_getn(contents, name, length)) {
            json_object_setn_new(contents, name, length,
                                 new_node(address, (int)(name - address) + (int)length));
        }
        node = json_object_getn(contents, name, length);
        name += length;
    }
    return node;
}

static json_t *describe_nodes(NodeSpecs nodes) {
    json_t *list = json_array();
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(nodes, i)); i++) {
        if (spec->kind != NODE_TRANSITION) {
            json_array_append_new(list,
                                  json_pack("{s:o, s:s, s:o}", "name", json_of_text(spec->name),
                                            "kind", node_kind_name(spec->kind), "description",
                                            json_of_text(spec->summary)));
        }
    }
    return list;
}

json_t *tree_describe(const PanelState *state, const char *address) {
    const AddressList *addresses = state->addresses;
    json_t *root = new_node("/", 1);
    for (int i = 0; i < addresses->count; i++) {
        json_t *node = text_starts_with(addresses->places[i].address, address)
                           ? descend(root, addresses->places[i].address, true)
                           : NULL;
        if (node) {
            describe_method(node, state, i);
        }
    }
    const char *noted = NULL;
    json_t *note = NULL;
    json_object_foreach(addresses->notes, noted, note) {
        json_t *wrapped = json_pack("{s:o}", "MYXO", json_deep_copy(note));
        json_object_update_recursive(descend(root, noted, false), wrapped);
        json_decref(wrapped);
    }
    json_t *wanted = json_incref(descend(root, address, false));
    if (wanted == root) {
        json_t *extras = set_copy_describe(addresses->set);
        json_object_set_new(extras, "nodes", describe_nodes(addresses->set->nodes));
        json_object_set_new(root, "MYXO", extras);
    }
    json_decref(root);
    return wanted;
}

json_t *tree_host_info(int osc_port) {
    static const char *const EXTENSIONS[] = {"ACCESS",      "VALUE",        "RANGE",
                                             "DESCRIPTION", "UNIT",         "HTML",
                                             "LISTEN",      "PATH_CHANGED", "MYXO"};
    json_t *extensions = json_object();
    for (int i = 0; i < ARRAY_LENGTH(EXTENSIONS); i++) {
        json_object_set_new(extensions, EXTENSIONS[i], json_true());
    }
    return json_pack("{s:s, s:o, s:o*, s:s}", "NAME", "myxo", "EXTENSIONS", extensions, "OSC_PORT",
                     osc_port ? json_integer(osc_port) : NULL, "OSC_TRANSPORT", "UDP");
}

char *tree_print(json_t *json) {
    char *text = memory_checked(json_dumps(json, JSON_COMPACT | JSON_REAL_PRECISION(FLOAT_DIGITS)));
    json_decref(json);
    return text;
}
