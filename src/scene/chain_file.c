#include "scene/chain_file.h"

#include <string.h>

#include "base/recorded_reads.h"
#include "document/expect.h"
#include "scene/knobs_file.h"
#include "scene/layer_input.h"

bool expect_name(const char *name, Position position, Problems *problems) {
    const char *bad = strpbrk(name, NOT_IN_NAMES);
    if (bad) {
        problems_add(problems, position, "the name '%s' cannot hold '%c'", name, *bad);
    } else if (!name[0] || strlen(name) >= NAME_SIZE) {
        problems_add(problems, position, "a name must be 1 to %d bytes long", NAME_SIZE - 1);
    } else {
        return true;
    }
    return false;
}

static void report_unknown(const char *name, Position position, NodeSpecs nodes,
                           Problems *problems) {
    Suggestion suggestion = {.typed = name};
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(nodes, i)); i++) {
        if (spec->kind != NODE_TRANSITION) {
            suggestion_offer(&suggestion, spec->name);
        }
    }
    if (nodes.is_shader_path(name)) {
        problems_add(problems, position,
                     "there is no %s beside this file or in your shaders folder", name);
    } else {
        problems_add(problems, position, "unknown node '%s'%s", name, suggestion_hint(&suggestion));
    }
}

static bool fits(const NodeSpec *spec, const Item *item, const Chain *chain) {
    bool has_all = spec->kind == NODE_EFFECT || (spec->kind == NODE_GENERATOR && chain->count == 0);
    for (const Item *row = item->children;
         item->kind == ITEM_MAP && row < item->children + item->count; row++) {
        has_all &= text_same(row->key, "node") || param_find(spec->params, row->key) >= 0;
    }
    return has_all;
}

// A scene may name a shader of the user's whose name a later myxo gave to a node of its own.
static const NodeSpec *choose_namesake(const NodeSpec *spec, const Item *item, const Chain *chain,
                                       NodeSpecs nodes) {
    const NodeSpec *users = fits(spec, item, chain) ? NULL : node_spec_hidden_by(nodes, spec);
    return users && fits(users, item, chain) ? users : spec;
}

static const NodeSpec *find_spec(const Item *item, NodeSpecs nodes, Problems *problems) {
    const Item *named = item_get(item, "node");
    const char *name = named ? named->text : item->key;
    Position position = named ? named->position : item->key_position;
    int problems_before = problems->count;
    const NodeSpec *spec = nodes.find(nodes.context, name, position.path, problems);
    if (!spec && problems->count == problems_before) {
        report_unknown(name, position, nodes, problems);
    } else if (spec && spec->kind == NODE_TRANSITION) {
        problems_add(problems, position,
                     "%s is a transition; put it in your shaders folder, and choose it on a deck",
                     name);
        return NULL;
    }
    return spec;
}

// Already here, so that no output replaces a file that would only be played later.
static void note_files(SceneNode *node, const char *named_in, RecordedReads *reads) {
    for (int row = 0; row < node->knobs.table.count; row++) {
        if (node->knobs.table.rows[row].type == PARAM_FILE) {
            node->named_in = node->named_in ? node->named_in : text_copy(named_in);
            char *path = path_beside(named_in, node->knobs.knob[row].base.text);
            recorded_reads_note_input(reads, path);
            free(path);
        }
    }
}

static void read_node(Chain *chain, const Item *item, NodeSpecs nodes, Problems *problems) {
    if (param_find(LAYER_PARAMS, item->key) >= 0) {
        problems_add(problems, item->key_position,
                     "'%s' cannot name a node; it belongs to the layer, beside 'chain'", item->key);
        return;
    }
    if (item->kind != ITEM_MAP && chain->count > 0 &&
        param_find(chain->nodes[chain->count - 1].spec->params, item->key) >= 0) {
        problems_add(problems, item->key_position, "'%s' is a parameter; indent it under its node",
                     item->key);
        return;
    }
    const NodeSpec *spec = find_spec(item, nodes, problems);
    if (!spec || !expect_name(item->key, item->key_position, problems) ||
        !expect_map(item, problems)) {
        return;
    }
    spec = choose_namesake(spec, item, chain, nodes);
    if (chain->count > 0 && spec->kind == NODE_GENERATOR) {
        problems_add(problems, item->key_position,
                     "%s would hide the nodes before it; give it a layer of its own", spec->name);
    }
    SceneNode *node = chain_add(chain, item->key, spec);
    // The shorthand comes first, so that a parameter beside it wins wherever it stands.
    const char *short_key = spec->shorthand ? spec->shorthand->key : NULL;
    if (short_key && item_get(item, short_key)) {
        knobs_read_shorthand(&node->knobs, spec->shorthand, item_get(item, short_key), problems);
    }
    knobs_read(&node->knobs, item, (const char *[]){"node", short_key, NULL}, problems);
    note_files(node, item->key_position.path, nodes.reads);
}

void chain_check_inputs(const Chain *chain, const Item *map, const Scene *scene,
                        Problems *problems) {
    for (const SceneNode *node = chain->nodes; node < chain->nodes + chain->count; node++) {
        for (int row = 0; row < node->knobs.table.count; row++) {
            const Param *param = &node->knobs.table.rows[row];
            Reason reason;
            if (param->type == PARAM_INPUT &&
                !layer_input_check(scene, node->knobs.knob[row].base.text, &reason)) {
                problems_add(problems, item_get(item_get(map, node->name), param->name)->position,
                             "%s: %s", param->name, reason.text);
            }
        }
    }
}

void chain_read(Chain *chain, const Item *map, NodeSpecs nodes, Problems *problems) {
    if (expect_map(map, problems) &&
        expect_at_most(map, MOST_CHAIN_NODES, "nodes in a chain", problems)) {
        for (int i = 0; i < map->count; i++) {
            read_node(chain, &map->children[i], nodes, problems);
        }
    }
}
