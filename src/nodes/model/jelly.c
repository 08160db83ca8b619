#include "nodes/model/jelly.h"

#include "base/hash.h"

enum { STEP, SHOW };
const ProgramSpec JELLY_PASSES[] = {
    [STEP] = {.compute = "model/jelly.comp"},
    [SHOW] = {.compute = "model/show_jelly.comp"},
};

enum { SHOWN_BINDING = 2 };
static const Extent LATTICE = {JELLY_SIDE, JELLY_SIDE, JELLY_SIDE};
static const size_t BYTES = JELLY_MASSES * sizeof(JellyMass);

void jelly_init(Jelly *jelly, Node *node) {
    for (int i = 0; i < 2; i++) {
        jelly->masses[i] = scope_buffer(&node->scope, BYTES, NULL);
    }
    jelly->shown = scope_volume(&node->scope, GL_RGBA16F, LATTICE);
}

void jelly_start(Jelly *jelly, const Jelly *earlier) {
    if (earlier && earlier->is_awake) {
        buffer_copy(earlier->masses[0], jelly->masses[0], BYTES);
        jelly->is_awake = true;
    }
}

static void aim(Jelly *jelly, const Node *node) {
    for (int axis = 0; axis < 2; axis++) {
        float stray = hash_to_signed(hash_pair(node->seed, (uint32_t)axis));
        // Most models are wider than they are high.
        jelly->fist[axis] = node_value(node, "punch_position")->part[axis] +
                            stray * node_number(node, "punch_scatter") / (float)(1 + axis);
    }
}

void jelly_step(Jelly *jelly, const Node *node) {
    bool is_punched = node_number(node, "punch") > 0;
    if (node_number(node, "jelly") == 0 || !(jelly->is_awake || is_punched)) {
        jelly->is_awake = false;
        return;
    }
    if (!jelly->is_awake) {
        buffer_clear(jelly->masses[0]);
        jelly->is_awake = true;
    }
    if (is_punched) {
        aim(jelly, node);
    }
    for (int half = 0; half < 2; half++) {
        Pass pass = node_pass(node, &JELLY_PASSES[STEP]);
        pass_int(pass, "is_first_half", half == 0);
        pass_floats(pass, "fist", jelly->fist, 2);
        bind_storage(0, jelly->masses[half]);
        bind_storage(1, jelly->masses[!half]);
        pass_dispatch_volume(pass, LATTICE);
    }
}

void jelly_show(const Jelly *jelly, const Node *node, const NodeFrame *frame) {
    if (jelly->is_awake) {
        Pass pass = node_pass(node, &JELLY_PASSES[SHOW]);
        pass_float(pass, "ticks_behind", frame->ticks_behind);
        bind_storage(0, jelly->masses[0]);
        bind_volume_image(0, &jelly->shown, GL_WRITE_ONLY);
        pass_dispatch_volume(pass, LATTICE);
    }
}

void jelly_send(const Jelly *jelly, const Node *node, Pass pass) {
    pass_float(pass, "jelly", jelly->is_awake ? node_number(node, "jelly") : 0);
    bind_volume_sampler(SHOWN_BINDING, &jelly->shown);
}
