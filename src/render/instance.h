// Hosts one living node: its programs, GPU objects, parameters and randomness.
#pragma once

#include "render/compiled_class.h"

typedef struct {
    Node node;
    uint32_t first_seed;
    uint32_t ticks;
    bool has_stepped;
    const CompiledClass *general;
    const CompiledClass *lean;     // NULL while it has none
    Specialization specialization; // a row that has once moved is never a constant again
    int ticks_unchanged;           // of that
} Instance;

typedef struct {
    const CompiledClass *compiled;
    const ParamValue *values;
    Canvas canvas;
    uint32_t seed;
    const Instance *earlier;    // the one that it replaces, if any
    const NodeSignals *signals; // must outlive it; NULL is silence
    bool is_in_world;
} InstancePlan;

// NULL, with a reason, if the GPU cannot hold it.
Instance *instance_create(InstancePlan plan, Reason *reason);
void instance_destroy(Instance *instance);

// True once its specialization has lasted long enough to be worth programs of its own.
bool instance_has_settled(const Instance *instance);
// It runs those until its specialization changes, or until it is given NULL.
void instance_use_lean(Instance *instance, const CompiledClass *lean);
// Says which effects follow it now. True if it has the programs for them, which `fusion` then has.
bool instance_fuse(Instance *instance, Fusion *fusion);

// One tick of the show, in which the node takes this many steps; a new one takes at least one.
void instance_tick(Instance *instance, const ParamValue *values, int steps);
void instance_draw(Instance *instance, const ParamValue *values, const NodeFrame *frame);
// In place of that, before its world draws it. `input` is the picture that an effect works on.
void instance_join_world(Instance *instance, const ParamValue *values, const Texture *input);
