#include "edit/scene_edits.h"

#include <string.h>

#include "document/arguments.h"
#include "document/write.h"
#include "edit/route_edits.h"
#include "scene/address_pattern.h"
#include "scene/chain_file.h"
#include "scene/scene_carry.h"
#include "scene/scene_file.h"

enum { ADD_LAYER, ADD_EFFECT, ADD_ROUTE, RAISE, LOWER, REMOVE, SET_FILE, NAME_MACRO, ATTACH };
static const Param ROWS[] = {
    [ADD_LAYER] = {"add_layer", PARAM_TEXT, .help = "A node's name: it starts a new top layer"},
    [ADD_EFFECT] = {"add_effect", PARAM_TEXT, .help = "LAYER/EFFECT: it ends that layer's chain"},
    [ADD_ROUTE] = {"add_route", PARAM_TEXT, .help = "A route's `to`: the bass then moves it"},
    [RAISE] = {"raise", PARAM_TEXT, .help = "LAYER or LAYER/NODE: one place later"},
    [LOWER] = {"lower", PARAM_TEXT, .help = "LAYER or LAYER/NODE: one place earlier"},
    [REMOVE] = {"remove", PARAM_TEXT,
                .help = "LAYER, LAYER/NODE or route/ROUTE, with what needs it"},
    [SET_FILE] = {"set_file", PARAM_TEXT, .flags = PARAM_LOCAL | PARAM_FOR_HANDS,
                  .help = "`{to: LAYER/NODE/PARAMETER, file: NAME}`: a file of the library, or "
                          "with no `file` the default"},
    [NAME_MACRO] = {"name_macro", PARAM_TEXT,
                    .help = "`{name: NEW, macro: OLD}`; with no `macro`, it adds one"},
    [ATTACH] = {"attach", PARAM_TEXT,
                .help = "`{macro: NAME, to: A ROUTE'S TO}`: the macro then moves it"},
};

enum { NOT_NAMED = -1 };

// Only among those that have a name, so that no address can have a file read.
static const NodeSpec *spec_named(const Edit *edit, const char *name) {
    Suggestion suggestion = {.typed = name};
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(edit->catalog->nodes, i)); i++) {
        if (spec->kind == NODE_TRANSITION) {
            continue;
        }
        if (text_same(spec->name, name)) {
            return spec;
        }
        suggestion_offer(&suggestion, spec->name);
    }
    refuse(edit->reason, "unknown node '%s'%s", name, suggestion_hint(&suggestion));
    return NULL;
}

// The key is the node's name, made fit for an address and unlike its siblings'.
static Item *add_entry(Item *map, const NodeSpec *spec) {
    char key[NAME_SIZE];
    for (int number = 1; number == 1 || item_get(map, key); number++) {
        text_put(key, sizeof key, number == 1 ? "%.48s" : "%.48s_%d", spec->name, number);
        for (char *bad = NULL; (bad = strpbrk(key, NOT_IN_NAMES " "));) {
            *bad = '_';
        }
    }
    return item_at(map, key);
}

static void add_node(Item *chain, const NodeSpec *spec) {
    Item *node = add_entry(chain, spec);
    if (!text_same(node->key, spec->name)) {
        item_set_text(item_at(node, "node"), spec->name);
    }
    for (int row = 0; row < spec->params.count; row++) {
        if (spec->params.rows[row].flags & PARAM_OPENS_DEVICE) {
            item_set_text(item_at(node, spec->params.rows[row].name), "none");
        }
    }
}

static bool add_layer(const Edit *edit, const char *name) {
    const NodeSpec *spec = spec_named(edit, name);
    Item *layer = spec ? add_entry(item_at(edit->draft, "layers"), spec) : NULL;
    if (layer && spec->kind == NODE_GENERATOR && edit->scene->layer_count > 0) {
        item_set_text(item_at(layer, "blend"), "screen"); // or it would hide the rest
    }
    if (layer) {
        add_node(item_at(layer, "chain"), spec);
    }
    return layer != NULL;
}

static void unwire(const Edit *edit, const Layer *source) {
    for (int i = 0; i < edit->scene->layer_count; i++) {
        const Chain *chain = &edit->scene->layers[i].chain;
        for (int j = 0; j < chain->count; j++) {
            Knobs *knobs = &chain->nodes[j].knobs;
            for (int row = 0; row < knobs->table.count; row++) {
                const Param *param = &knobs->table.rows[row];
                if (param->type == PARAM_INPUT &&
                    text_same(knobs->knob[row].base.text, source->name)) {
                    knobs_set_text(knobs, row, "none");
                }
                if (param->type == PARAM_INPUT &&
                    text_same(knobs->knob[row].saved.text, source->name)) {
                    item_set_text(item_at(&draft_chain(edit->draft, i)->children[j], param->name),
                                  knobs->knob[row].base.text);
                }
            }
        }
    }
}

static void remove_part(const Edit *edit, int layer_index, int node_index) {
    const Layer *layer = &edit->scene->layers[layer_index];
    bool is_whole = node_index == NOT_NAMED || layer->chain.count == 1;
    bool is_gone[MOST_ROUTES] = {0};
    for (int i = 0; i < edit->scene->route_count; i++) {
        const Knobs *moved = edit->scene->routes[i].to.knobs;
        is_gone[i] = is_whole && moved == &layer->knobs;
        for (int j = 0; j < layer->chain.count; j++) {
            is_gone[i] |= (is_whole || j == node_index) && moved == &layer->chain.nodes[j].knobs;
        }
    }
    edit_remove_routes(edit, is_gone);
    for (int j = 0; j < layer->chain.count; j++) {
        if (is_whole || j == node_index) {
            edit_remove_tracks(edit, &layer->chain.nodes[j].knobs);
        }
    }
    if (is_whole) {
        edit_remove_tracks(edit, &layer->knobs);
        unwire(edit, layer);
        item_remove(item_at(edit->draft, "layers"), layer_index);
    } else {
        item_remove(draft_chain(edit->draft, layer_index), node_index);
    }
}

static bool change_layer(const Edit *edit, int index, const char *layer_name, const char *name) {
    const Layer *layer = scene_find_layer(edit->scene, layer_name);
    if (!layer) {
        return refuse(edit->reason, "no layer is named '%s'", layer_name);
    }
    int layer_index = (int)(layer - edit->scene->layers);
    Item *chain = draft_chain(edit->draft, layer_index);
    if (index == ADD_EFFECT) {
        const NodeSpec *spec = spec_named(edit, name);
        if (spec) {
            add_node(chain, spec);
        }
        return spec != NULL;
    }
    const SceneNode *node = chain_find(&layer->chain, name);
    if (name[0] && !node) {
        return refuse(edit->reason, "layer %s has no node '%s'", layer->name, name);
    }
    if (index == REMOVE) {
        remove_part(edit, layer_index, node ? (int)(node - layer->chain.nodes) : NOT_NAMED);
        return true;
    }
    Item *list = node ? chain : item_at(edit->draft, "layers");
    int from = node ? (int)(node - layer->chain.nodes) : layer_index;
    int to = from + (index == RAISE ? 1 : -1);
    if (to < 0 || to >= list->count) {
        return refuse(edit->reason, "it is at the end already");
    }
    item_swap(list, from, to);
    return true;
}

// Only one of the library, so that no address can have any other file read.
static bool give_file(const Edit *edit, Item *node, const Param *param, const char *name) {
    bool is_off = (param->flags & PARAM_OPENS_DEVICE) && text_same(name, "none");
    const char *found =
        file_type_of_name(name) == param->file_type ? catalog_find_file(edit->catalog, name) : NULL;
    if (name[0] && !is_off && !found) {
        return refuse(edit->reason, "the library has no file '%s' of the right kind", name);
    }
    char *path = found ? path_from(edit->catalog->start_folder, found) : text_copy(name);
    Item *value = item_at(node, param->name);
    item_set_text(value, path);
    if (!name[0]) {
        item_drop(node, (int)(value - node->children));
    }
    free(path);
    return true;
}

static bool set_file_at(const Edit *edit, const char *to, const char *name) {
    Segments path;
    segments_split(&path, to);
    const Layer *layer = scene_find_layer(edit->scene, segments_next(&path));
    const SceneNode *node = layer ? chain_find(&layer->chain, segments_next(&path)) : NULL;
    int row = node ? param_find(node->knobs.table, segments_next(&path)) : -1;
    if (row < 0 || node->knobs.table.rows[row].type != PARAM_FILE) {
        return refuse(edit->reason, "'%s' is no parameter that takes a file", to);
    }
    Item *chain = draft_chain(edit->draft, (int)(layer - edit->scene->layers));
    return give_file(edit, &chain->children[node - layer->chain.nodes],
                     &node->knobs.table.rows[row], name);
}

static bool set_file(const Edit *edit, const char *value) {
    Item *arguments = arguments_read(value, (const char *[]){"to", "file", NULL}, edit->reason);
    bool ok =
        arguments && set_file_at(edit, argument(arguments, "to"), argument(arguments, "file"));
    document_free(arguments);
    return ok;
}

static bool change(const Edit *edit, int index, const char *text) {
    static bool (*const WHOLE[])(const Edit *, const char *) = {[ADD_LAYER] = add_layer,
                                                                [ADD_ROUTE] = edit_add_route,
                                                                [SET_FILE] = set_file,
                                                                [NAME_MACRO] = edit_name_macro,
                                                                [ATTACH] = edit_attach};
    if (WHOLE[index]) {
        return WHOLE[index](edit, text);
    }
    Segments path;
    segments_split(&path, text);
    const char *first = segments_next(&path);
    const char *second = segments_next(&path);
    if (segments_peek(&path)[0]) {
        return refuse(edit->reason, "'%s' has more than two parts", text);
    }
    return index == REMOVE && text_same(first, "route") ? edit_remove_route(edit, second)
                                                        : change_layer(edit, index, first, second);
}

static Scene *read_draft(const Edit *edit) {
    FileText text = document_write(edit->draft);
    char *path = edit->scene->path ? text_copy(edit->scene->path)
                                   : text_format("%s/scene.yaml", edit->catalog->own_folder);
    Problems problems = {0};
    Scene *scene = scene_parse(path, text, edit->catalog->nodes, &problems);
    if (!scene) {
        problems_to_cause(&problems, path, edit->reason);
    }
    free(path);
    free(text.bytes);
    return scene;
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Deck *deck = target->context;
    Catalog *catalog = deck->catalog;
    Reason *reason = &command->note;
    Problems problems = {0};
    Edit edit = {catalog, target->addresses,
                 scene_copy(deck_newest(deck), catalog->nodes, &problems), .reason = reason};
    if (!edit.scene) {
        return problems_to_reason(&problems, reason);
    }
    edit.draft = scene_draft(edit.scene);
    // The draft has these, so they count as saved.
    for (int i = 0; i < edit.scene->route_count; i++) {
        Knob *knob = &edit.scene->routes[i].knobs.knob[ROUTE_FROM];
        param_value_keep(&knob->saved, &knob->base);
    }
    Scene *fresh = change(&edit, target->ref.index, value->text) ? read_draft(&edit) : NULL;
    if (fresh) {
        scene_carry(fresh, edit.scene);
        fresh->entry = edit.scene->entry;
        fresh->is_edited = true;
        Scene *before = deck_replace_newest(deck, fresh);
        history_remember(&deck->history, (Step){before, deck_copy_newest(deck)});
    }
    document_free(edit.draft);
    scene_destroy(edit.scene);
    return fresh != NULL;
}

void scene_edits_init(Knobs *edits, Deck *deck) {
    static const Behaviour BEHAVIOUR = {PARAM_TRANSIENT, .apply = apply};
    addresses_add(&deck->addresses, (Group){"edit", edits, &BEHAVIOUR, .context = deck},
                  (ParamTable)PARAM_TABLE(ROWS));
}
