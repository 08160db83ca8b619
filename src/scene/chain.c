#include "scene/chain.h"

SceneNode *chain_add(Chain *chain, const char *name, const NodeSpec *spec) {
    SceneNode *node = ARRAY_APPEND(chain->nodes, chain->count);
    text_put(node->name, sizeof node->name, "%s", name);
    node->spec = spec;
    knobs_init(&node->knobs, spec->params);
    return node;
}

SceneNode *chain_find(const Chain *chain, const char *name) {
    for (int i = 0; i < chain->count; i++) {
        if (text_same(chain->nodes[i].name, name)) {
            return &chain->nodes[i];
        }
    }
    return NULL;
}

bool node_is_bypassed(const SceneNode *node) {
    for (int i = 0; node->spec->kind == NODE_EFFECT && i < node->knobs.table.count; i++) {
        if (node->knobs.table.rows[i].flags & PARAM_BYPASSES) {
            return knobs_value(&node->knobs, i) == 0;
        }
    }
    return false;
}

void chain_number_nodes(Chain *chain, uint32_t *last_id) {
    for (int i = 0; i < chain->count; i++) {
        if (chain->nodes[i].id == 0) {
            chain->nodes[i].id = ++*last_id;
        }
    }
}

const SceneNode *chain_find_twin(const Chain *old, const SceneNode *node) {
    const SceneNode *twin = chain_find(old, node->name);
    return twin && (twin->spec == node->spec || node_specs_share_file(twin->spec, node->spec))
               ? twin
               : NULL;
}

void chain_carry(Chain *chain, const Chain *old) {
    for (int i = 0; i < chain->count; i++) {
        SceneNode *node = &chain->nodes[i];
        const SceneNode *old_node = chain_find_twin(old, node);
        if (old_node) {
            node->id = old_node->id;
            knobs_carry_all(&node->knobs, &old_node->knobs);
        }
    }
}

void chain_refresh(Chain *chain, const NodeSpec *fresh) {
    for (SceneNode *node = chain->nodes; node < chain->nodes + chain->count; node++) {
        if (node_specs_share_file(node->spec, fresh) && node->spec->kind == fresh->kind) {
            Knobs old = node->knobs;
            node->spec = fresh;
            knobs_init(&node->knobs, fresh->params);
            knobs_keep_saved(&node->knobs, &old);
            knobs_carry_all(&node->knobs, &old);
            knobs_free(&old);
        }
    }
}

void chain_restore(Chain *chain) {
    for (int i = 0; i < chain->count; i++) {
        knobs_restore(&chain->nodes[i].knobs);
    }
}

void chain_tick(Chain *chain, bool snap) {
    for (int i = 0; i < chain->count; i++) {
        knobs_tick(&chain->nodes[i].knobs, snap);
    }
}

void chain_free(Chain *chain) {
    for (int i = 0; i < chain->count; i++) {
        knobs_free(&chain->nodes[i].knobs);
        free(chain->nodes[i].named_in);
    }
    free(chain->nodes);
}
