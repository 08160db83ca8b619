// What the show must know of a node, without knowing how it is drawn.
#pragma once

#include "param/param.h"

typedef enum { NODE_GENERATOR, NODE_EFFECT, NODE_TRANSITION } NodeKind;

const char *node_kind_name(NodeKind kind);

typedef struct {
    const char *name;
    NodeKind kind;
    const char *summary;
    ParamTable params;
    const Shorthand *shorthand; // optional
    const char *path;           // of a shader's file; else NULL
    const char *credit;         // a shader's title and author, or NULL
    bool is_users;              // a shader that myxo does not ship
    bool stands_alone;          // an effect that also draws with nothing below it
} NodeSpec;

// The nodes at hand.
typedef struct {
    void *context;
    // Those that have a name; NULL past the last.
    const NodeSpec *(*at)(void *context, int index);
    // By name, or by the path of a shader from `named_in`. Only a broken one adds problems.
    const NodeSpec *(*find)(void *context, const char *name, const char *named_in,
                            Problems *problems);
    // True if a name or path is that of a shader file, in any format.
    bool (*is_shader_path)(const char *path);
    // The same, but false if a text is given and is something else, as a .json's may be.
    bool (*holds_shader)(const char *path, const char *text);
    struct RecordedReads *reads; // the disk as they are read from it, and as scenes must be
} NodeSpecs;

const NodeSpec *node_spec_at(NodeSpecs nodes, int index);
const NodeSpec *node_spec_find(NodeSpecs nodes, const char *name);
// The user's shader that has the name of this node of myxo's own, or NULL.
const NodeSpec *node_spec_hidden_by(NodeSpecs nodes, const NodeSpec *own);
// True for two readings of one shader's file.
bool node_specs_share_file(const NodeSpec *first, const NodeSpec *second);

static inline bool node_spec_can_be_scene(const NodeSpec *spec) {
    return spec->kind == NODE_GENERATOR || spec->stands_alone;
}
