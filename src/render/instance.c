#include "render/instance.h"

#include <assert.h>

#include "base/hash.h"

// Long enough for the first kick to have moved what it moves.
enum { TICKS_TO_SETTLE = 60 };

static const NodeSignals SILENCE = {.bpm = 120, .brand = {"", "", .palette = {.text = ""}}};

bool instance_has_settled(const Instance *instance) {
    return (instance->node.knob_buffer || instance->specialization.effects[0]) &&
           instance->ticks_unchanged >= TICKS_TO_SETTLE;
}

void instance_use_lean(Instance *instance, const CompiledClass *lean) {
    instance->lean = lean;
    instance->node.programs = (lean ? lean : instance->general)->programs;
}

static void unsettle(Instance *instance) {
    instance->ticks_unchanged = 0;
    instance_use_lean(instance, NULL);
}

static void take_values(Instance *instance, const ParamValue *values) {
    instance->node.values = values;
    if (specialization_narrow(&instance->specialization, &instance->node)) {
        unsettle(instance);
    }
}

bool instance_fuse(Instance *instance, Fusion *fusion) {
    if (specialization_fuse(&instance->specialization, fusion)) {
        unsettle(instance);
    }
    fusion->programs = instance->node.programs;
    return instance->lean && fusion->count > 0;
}

static void send_values(Instance *instance, const ParamValue *values) {
    take_values(instance, values);
    if (instance->node.knob_buffer) {
        knob_block_send(instance->node.knob_buffer, instance->node.class->spec.params, values);
    }
}

Instance *instance_create(InstancePlan plan, Reason *reason) {
    const NodeClass *class = plan.compiled->class;
    Instance *instance = memory_zeroed(1, sizeof *instance);
    Node *node = &instance->node;
    *node = (Node){
        .class = class,
        .state = memory_zeroed(1, class->state_size),
        .canvas = plan.canvas,
        .seed = plan.seed,
        .speed = 1,
        .is_in_world = plan.is_in_world,
        .values = plan.values,
        .signals = plan.signals ? plan.signals : &SILENCE,
        .programs = plan.compiled->programs,
        .inputs = memory_zeroed((size_t) class->spec.params.count, sizeof(NodeInput)),
    };
    instance->first_seed = plan.seed;
    instance->ticks = plan.earlier ? plan.earlier->ticks : 0;
    node->knob_buffer =
        class_has_knob_block(class) ? knob_block_create(&node->scope, class->spec.params) : 0;
    instance->general = plan.compiled;
    bool continues = plan.earlier && plan.earlier->node.class == class;
    instance->specialization = continues ? plan.earlier->specialization : specialization_of(node);
    instance->ticks_unchanged = continues ? plan.earlier->ticks_unchanged : 0;
    if (class->init) {
        class->init(node);
    }
    if (node->scope.failed) {
        *reason = node->scope.reason;
        instance_destroy(instance);
        return NULL;
    }
    if (class->start) {
        send_values(instance, plan.values);
        class->start(node, plan.earlier ? plan.earlier->node.state : NULL);
    }
    return instance;
}

void instance_destroy(Instance *instance) {
    if (instance) {
        scope_free(&instance->node.scope);
        free(instance->node.state);
        free(instance->node.inputs);
        free(instance);
    }
}

static const ParamValue *without_triggers(ParamTable table, const ParamValue *values,
                                          ParamValue copy[MOST_KNOB_ROWS]) {
    assert(table.count <= MOST_KNOB_ROWS);
    for (int i = 0; i < table.count; i++) {
        copy[i] = values[i];
        copy[i].part[0] = table.rows[i].type == PARAM_TRIGGER ? 0 : values[i].part[0];
    }
    return copy;
}

void instance_tick(Instance *instance, const ParamValue *values, int steps) {
    Node *node = &instance->node;
    take_values(instance, values);
    instance->ticks_unchanged += instance->ticks_unchanged < TICKS_TO_SETTLE;
    if (node->class->follow) {
        node->class->follow(node);
    }
    steps = steps > 0 ? steps : !instance->has_stepped;
    instance->has_stepped = true;
    ParamValue copy[MOST_KNOB_ROWS];
    for (int step = 0; node->class->step && step < steps; step++) {
        node->seed = hash_pair(instance->first_seed, ++instance->ticks);
        bool is_extra = step > 0 && node->speed > 1; // a trigger must not fire twice
        send_values(instance,
                    is_extra ? without_triggers(node->class->spec.params, values, copy) : values);
        node->class->step(node);
    }
    node->values = values;
}

void instance_draw(Instance *instance, const ParamValue *values, const NodeFrame *frame) {
    send_values(instance, values);
    NodeFrame own = *frame;
    own.fusion = instance->lean ? frame->fusion : NULL;
    // Its lean programs may have the effects, so only `node_last_pass` may run one.
    Node node = instance->node;
    node.programs =
        instance->specialization.effects[0] ? instance->general->programs : node.programs;
    node.class->draw(&node, &own);
}

void instance_join_world(Instance *instance, const ParamValue *values, const Texture *input) {
    send_values(instance, values);
    if (instance->node.class->body->take_input) {
        instance->node.class->body->take_input(&instance->node, input);
    }
}
