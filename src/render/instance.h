// Hosts one living node: its programs, GPU objects, parameters and randomness.
#pragma once

#include "nodes/node.h"

// A class with its compiled programs, which all its instances share.
typedef struct {
    const NodeClass *class;
    const Program **programs;
} CompiledClass;

CompiledClass compiled_class_build(const NodeClass *class, Programs *programs, Problems *problems);
void compiled_class_free(CompiledClass *compiled);

typedef struct {
    Node node;
    uint32_t first_seed;
    uint32_t ticks;
    bool has_stepped;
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

// One tick of the show, in which the node takes this many steps; a new one takes at least one.
void instance_tick(Instance *instance, const ParamValue *values, int steps);
void instance_draw(Instance *instance, const ParamValue *values, const NodeFrame *frame);
// In place of that, before its world draws it. `input` is the picture that an effect works on.
void instance_join_world(Instance *instance, const ParamValue *values, const Texture *input);
