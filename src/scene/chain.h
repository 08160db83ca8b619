// Nodes in a row, each with its live values: a layer's, the master's, or a deck's transitions.
#pragma once

#include "param/node_spec.h"
#include "scene/source.h"

typedef struct {
    char name[NAME_SIZE];
    const NodeSpec *spec;
    Knobs knobs;
    char *named_in; // the file that its own files' paths start from; NULL if it has none
    uint32_t id;    // the renderer keeps a node's living state for as long as its id plays
} SceneNode;

typedef struct {
    SceneNode *nodes;
    int count;
} Chain;

// True for an effect whose amount is 0.
bool node_is_bypassed(const SceneNode *node);

SceneNode *chain_add(Chain *chain, const char *name, const NodeSpec *spec);
SceneNode *chain_find(const Chain *chain, const char *name);
void chain_number_nodes(Chain *chain, uint32_t *last_id);
// The node of an older reading that has this one's name and kind, or NULL.
const SceneNode *chain_find_twin(const Chain *old, const SceneNode *node);
// Takes the living state and the hands' changes from an older reading.
void chain_carry(Chain *chain, const Chain *old);
// Moves the nodes of a shader onto its new reading. Nothing may point at their knobs.
void chain_refresh(Chain *chain, const NodeSpec *fresh);
void chain_restore(Chain *chain);
void chain_tick(Chain *chain, bool snap);
void chain_free(Chain *chain);
