// myxo list: each listing is built as JSON, and the plain form prints some of its fields.

#include <math.h>

#include "base/json.h"
#include "base/log.h"
#include "cli/commands.h"
#include "engine/setup.h"
#include "io/audio/capture.h"
#include "io/midi/input.h"
#include "live/graphics.h"
#include "media/pipewire_sources.h"
#include "param/value_text.h"
#include "scene/address.h"

static json_t *describe_param(const Param *param, const char *name, const ParamValue *initial) {
    char text[PARAM_TEXT_SIZE];
    param_print(param, initial, text);
    json_t *row = json_pack("{s:o, s:s, s:o, s:s, s:b}", "name", json_of_text(name), "type",
                            param_type_name(param), "default", json_of_text(text), "description",
                            param->help, "read_only", param->flags & PARAM_READ_ONLY);
    if (param->choices) {
        json_t *choices = json_array();
        for (const ParamChoice *choice = param->choices; choice->name; choice++) {
            json_array_append_new(choices, json_of_text(choice->name));
        }
        json_object_set_new(row, "choices", choices);
    } else if (!param_is_words(param)) {
        json_object_set_new(row, "min", json_real(param->min));
        json_object_set_new(row, "max", json_real(param_max(param)));
    }
    if (param->unit) {
        json_object_set_new(row, "unit", json_string(param->unit));
    }
    return row;
}

static void list_nodes(const Show *show, json_t *rows) {
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(show->catalog.nodes, i)); i++) {
        json_t *params = json_array();
        for (const Param *param = spec->params.rows; param < spec->params.rows + spec->params.count;
             param++) {
            ParamValue initial = param_default(param);
            json_array_append_new(params, describe_param(param, param->name, &initial));
        }
        json_array_append_new(rows,
                              json_pack("{s:o, s:s, s:s, s:o}", "name", json_of_text(spec->name),
                                        "kind", node_kind_name(spec->kind), "description",
                                        spec->summary, "parameters", params));
    }
}

static void list_scenes(const Show *show, json_t *rows) {
    for (int place = 0; place < show->catalog.set_count; place++) {
        const CatalogEntry *entry = &show->catalog.entries[show->catalog.set[place]];
        Scene *scene = catalog_entry_parse(entry, show->catalog.nodes);
        json_t *macros = json_array();
        for (int i = 0; scene && i < MACRO_COUNT && scene->macros.names[i][0]; i++) {
            json_array_append_new(macros, json_of_text(scene->macros.names[i]));
        }
        json_array_append_new(
            rows,
            json_pack("{s:o, s:o, s:o, s:f, s:o, s:o}", "name", json_of_text(entry->name), "title",
                      json_of_text(scene ? scene->title : "(broken)"), "path",
                      json_of_text(entry->path), "energy", round(entry->energy * 1e6) / 1e6, "tags",
                      scene ? json_of_texts(&scene->tags) : json_array(), "macros", macros));
        scene_destroy(scene);
    }
}

static void add_address(void *rows, const Target *target) {
    const Knob *knob = knob_at(target->ref);
    json_array_append_new(rows,
                          describe_param(knob_param(target->ref), target->address, &knob->saved));
}

static void list_addresses(const Show *show, json_t *rows) {
    address_walk_all(&show->addresses, add_address, rows);
}

static void list_displays(TextList *names) {
    Displays displays;
    graphics_survey_displays(&displays);
    for (int i = 0; i < displays.count; i++) {
        text_list_add(names, text_copy(displays.items[i].name));
    }
}

static void add_devices(json_t *rows, const char *kind, void (*list)(TextList *names)) {
    TextList names = {0};
    list(&names);
    for (int i = 0; i < names.count; i++) {
        json_t *row = json_pack("{s:o, s:s}", "name", json_of_text(names.items[i]), "kind", kind);
        if (list == list_displays) {
            json_object_set_new(row, "number", json_integer(i + 1));
        }
        json_array_append_new(rows, row);
    }
    text_list_free(&names);
}

static void list_devices(const Show *show, json_t *rows) {
    (void)show;
    add_devices(rows, "display", list_displays);
    add_devices(rows, "audio", capture_list_inputs);
    add_devices(rows, "video", pipewire_list_sources);
    add_devices(rows, "midi", midi_list_inputs);
    add_devices(rows, "midi-out", midi_list_outputs);
}

static void list_flags(const Show *show, json_t *rows) {
    (void)show;
    options_list_flags(rows);
}

static const struct Listing {
    const char *name;
    void (*list)(const Show *show, json_t *rows);
    bool needs_scenes;
    const char *plain_fields[4];
} LISTINGS[] = {
    {"scenes", list_scenes, true, {"name", "title"}},
    {"nodes", list_nodes, false, {"name", "kind", "description"}},
    {"addresses", list_addresses, true, {"name", "type", "default", "description"}},
    {"devices", list_devices, false, {"name", "kind", "number"}},
    {"flags", list_flags, false, {"name", "command", "value", "description"}},
};

static void print_plain(const struct Listing *listing, const json_t *row) {
    for (int i = 0; i < ARRAY_LENGTH(listing->plain_fields) && listing->plain_fields[i]; i++) {
        const json_t *field = json_object_get(row, listing->plain_fields[i]);
        if (json_is_string(field)) {
            char *text = text_copy(json_string_value(field));
            log_make_printable(text);
            printf("%s%s", i ? "\t" : "", text);
            free(text);
        } else if (field) {
            printf("\t%d", (int)json_integer_value(field));
        }
    }
    putchar('\n');
}

static int print_listing(const struct Listing *listing, const Options *options,
                         Registry *registry) {
    Instrument *instrument = instrument_create(registry_specs(registry));
    ShowPlan plan = options_plan_show(options);
    plan.operands = (TextList){options->operands.items + 1, options->operands.count - 1};
    plan.has_stage = true;
    int status = listing->needs_scenes ? setup_show(instrument, &plan) : EXIT_OK;
    if (status == EXIT_OK) {
        json_t *rows = json_array();
        listing->list(&instrument->show, rows);
        for (size_t i = 0; !options->json && i < json_array_size(rows); i++) {
            print_plain(listing, json_array_get(rows, i));
        }
        if (options->json) {
            json_dumpf(rows, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(8));
            putchar('\n');
        }
        json_decref(rows);
    }
    instrument_destroy(instrument);
    return status;
}

int command_list(const Options *options, Registry *registry) {
    for (int i = 0; options->operands.count > 0 && i < ARRAY_LENGTH(LISTINGS); i++) {
        if (text_same(options->operands.items[0], LISTINGS[i].name) &&
            (LISTINGS[i].needs_scenes || options->operands.count == 1)) {
            return print_listing(&LISTINGS[i], options, registry);
        }
    }
    return wrong_call("list needs one of scenes, nodes, addresses, devices and flags");
}
