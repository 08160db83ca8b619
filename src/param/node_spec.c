#include "param/node_spec.h"

#include <string.h>

const char *node_kind_name(NodeKind kind) {
    static const char *const NAMES[] = {
        [NODE_GENERATOR] = "generator", [NODE_EFFECT] = "effect", [NODE_TRANSITION] = "transition"};
    return NAMES[kind];
}

const NodeSpec *node_spec_at(NodeSpecs nodes, int index) {
    return nodes.at(nodes.context, index);
}

const NodeSpec *node_spec_find(NodeSpecs nodes, const char *name) {
    Problems ignored = {0};
    const NodeSpec *spec = nodes.find(nodes.context, name, "", &ignored);
    problems_free(&ignored);
    return spec;
}

const NodeSpec *node_spec_hidden_by(NodeSpecs nodes, const NodeSpec *own) {
    const NodeSpec *spec = NULL;
    for (int i = 0; !own->is_users && (spec = node_spec_at(nodes, i)); i++) {
        if (spec->is_users && text_same(spec->name, own->name)) {
            return spec;
        }
    }
    return NULL;
}

bool node_specs_share_file(const NodeSpec *first, const NodeSpec *second) {
    return first->path && second->path && strcmp(first->path, second->path) == 0;
}
