#include "edit/scene_edits.h"

#include <string.h>

#include "document/write.h"
#include "scene/address_pattern.h"
#include "scene/chain_file.h"
#include "scene/scene_addresses.h"
#include "scene/scene_carry.h"
#include "scene/scene_draft.h"
#include "scene/scene_file.h"

enum { ADD_LAYER, ADD_EFFECT, ADD_ROUTE, RAISE, LOWER, REMOVE };
static const Param ROWS[] = {
    [ADD_LAYER] = {"add_layer", PARAM_TEXT, .help = "A node's name: it starts a new top layer"},
    [ADD_EFFECT] = {"add_effect", PARAM_TEXT, .help = "LAYER/EFFECT: it ends that layer's chain"},
    [ADD_ROUTE] = {"add_route", PARAM_TEXT, .help = "A route's `to`: the bass then moves it"},
    [RAISE] = {"raise", PARAM_TEXT, .help = "LAYER or LAYER/NODE: one place later"},
    [LOWER] = {"lower", PARAM_TEXT, .help = "LAYER or LAYER/NODE: one place earlier"},
    [REMOVE] = {"remove", PARAM_TEXT,
                .help = "LAYER, LAYER/NODE or route/ROUTE, with what needs it"},
};

enum { NOT_NAMED = -1 };

// `scene` is a copy, which an edit keeps in step with the draft where names or values must change.
typedef struct {
    NodeSpecs nodes;
    const Addresses *addresses;
    Scene *scene;
    Item *draft;
    Reason *reason;
} Edit;

// Only among those that have a name, so that no address can have a file read.
static const NodeSpec *spec_named(const Edit *edit, const char *name) {
    Suggestion suggestion = {.typed = name};
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(edit->nodes, i)); i++) {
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

static void note_trigger(void *is_trigger, const Target *target) {
    *(bool *)is_trigger = knob_param(target->ref)->type == PARAM_TRIGGER;
}

static bool add_route(const Edit *edit, const char *to) {
    KnobRef target;
    if (!route_check_to(edit->scene, edit->addresses, to, &target, edit->reason)) {
        return false;
    }
    bool is_trigger = target.knobs && knob_param(target)->type == PARAM_TRIGGER;
    if (!target.knobs) {
        address_walk(edit->addresses, to, note_trigger, &is_trigger);
    }
    Item *route = item_append(item_at(edit->draft, "modulate"));
    route->is_flow = true;
    item_set_text(item_at(route, "from"), is_trigger ? "audio/onset/low" : "audio/bass");
    item_set_text(item_at(route, "to"), to);
    item_set_text(item_at(route, "amount"), is_trigger ? "1" : "0.2");
    return true;
}

static void remove_tracks(const Edit *edit, const Knobs *gone) {
    Timeline *timeline = &edit->scene->timeline;
    for (int i = timeline->count - 1; i >= 0; i--) {
        if (timeline->tracks[i].to.knobs == gone) {
            item_remove(item_at(edit->draft, "timeline"), i);
            track_free(&timeline->tracks[i]);
            memmove(timeline->tracks + i, timeline->tracks + i + 1,
                    (size_t)(--timeline->count - i) * sizeof(Track));
        }
    }
}

// Routes that move a removed one go too. Unnamed ones go by their place, and so are renamed.
static void remove_routes(const Edit *edit, bool is_gone[MOST_ROUTES]) {
    Route *routes = edit->scene->routes;
    int count = edit->scene->route_count;
    int leads_to[MOST_ROUTES] = {0};
    for (int i = 0; i < count; i++) {
        leads_to[i] = count - 1;
        while (leads_to[i] >= 0 && routes[i].to.knobs != &routes[leads_to[i]].knobs) {
            leads_to[i]--;
        }
    }
    for (int i = 0; i < count; i++) {
        if (!is_gone[i] && leads_to[i] >= 0 && is_gone[leads_to[i]]) {
            is_gone[i] = true;
            i = -1;
        }
    }
    for (int i = 0, place = 0; i < count; i++) {
        place += !is_gone[i];
        if (is_gone[i] || !item_get(draft_route(edit->draft, i), "name")) {
            text_put(routes[i].name, NAME_SIZE, "%d", is_gone[i] ? 0 : place);
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        if (is_gone[i]) {
            item_remove(item_at(edit->draft, "modulate"), i);
            remove_tracks(edit, &routes[i].knobs);
        } else if (leads_to[i] >= 0) {
            knobs_set_text(&routes[i].knobs, ROUTE_TO, "route/%s/%s", routes[leads_to[i]].name,
                           knob_param(routes[i].to)->name);
            item_set_text(item_at(draft_route(edit->draft, i), "to"),
                          routes[i].knobs.knob[ROUTE_TO].base.text);
        }
    }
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
    remove_routes(edit, is_gone);
    for (int j = 0; j < layer->chain.count; j++) {
        if (is_whole || j == node_index) {
            remove_tracks(edit, &layer->chain.nodes[j].knobs);
        }
    }
    if (is_whole) {
        remove_tracks(edit, &layer->knobs);
        unwire(edit, layer);
        item_remove(item_at(edit->draft, "layers"), layer_index);
    } else {
        item_remove(draft_chain(edit->draft, layer_index), node_index);
    }
}

static bool remove_route(const Edit *edit, const char *name) {
    const Route *route = scene_find_route(edit->scene, name);
    bool is_gone[MOST_ROUTES] = {0};
    if (route) {
        is_gone[route - edit->scene->routes] = true;
        remove_routes(edit, is_gone);
    }
    return route || refuse(edit->reason, "no route is named '%s'", name);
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

static bool change(const Edit *edit, int index, const char *text) {
    if (index == ADD_LAYER || index == ADD_ROUTE) {
        return index == ADD_LAYER ? add_layer(edit, text) : add_route(edit, text);
    }
    Segments path;
    segments_split(&path, text);
    const char *first = segments_next(&path);
    const char *second = segments_next(&path);
    if (segments_peek(&path)[0]) {
        return refuse(edit->reason, "'%s' has more than two parts", text);
    }
    return index == REMOVE && text_same(first, "route") ? remove_route(edit, second)
                                                        : change_layer(edit, index, first, second);
}

// The draft's lines are in no file, so a problem is given without its place.
static Scene *read_draft(const Catalog *catalog, const Edit *edit) {
    FileText text = document_write(edit->draft);
    char *path = edit->scene->path ? text_copy(edit->scene->path)
                                   : text_format("%s/scene.yaml", catalog->own_folder);
    Problems problems = {0};
    Scene *scene = scene_parse(path, text, edit->nodes, &problems);
    if (!scene) {
        const char *cause =
            strstr(problems.lines.chars +
                       (text_starts_with(problems.lines.chars, path) ? strlen(path) : 0),
                   ": ") +
            2;
        refuse(edit->reason, "%.*s", (int)strcspn(cause, "\n"), cause);
    }
    problems_free(&problems);
    free(path);
    free(text.bytes);
    return scene;
}

static bool apply(const Target *target, const ParamValue *value, Command *command) {
    Deck *deck = target->context;
    Catalog *catalog = deck->catalog;
    Reason *reason = &command->note;
    Problems problems = {0};
    Edit edit = {catalog->nodes, target->addresses,
                 scene_copy(deck_newest(deck), catalog->nodes, &problems), .reason = reason};
    if (!edit.scene) {
        return problems_to_reason(&problems, reason);
    }
    edit.draft = scene_draft(edit.scene);
    for (int i = 0; i < edit.scene->route_count;
         i++) { // the draft has these, so they count as saved
        Knob *knob = &edit.scene->routes[i].knobs.knob[ROUTE_FROM];
        param_value_keep(&knob->saved, &knob->base);
    }
    Scene *fresh =
        change(&edit, target->ref.index, value->text) ? read_draft(catalog, &edit) : NULL;
    if (fresh) {
        scene_carry(fresh, edit.scene);
        scene_number_nodes(fresh, &catalog->last_node_id);
        fresh->entry = edit.scene->entry;
        fresh->is_edited = true;
        history_remember(&deck->history, deck_replace_newest(deck, fresh));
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
