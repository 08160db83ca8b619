#include "nodes/model/copies.h"

#include <string.h>

#include "base/maths.h"

const ParamChoice ARRANGEMENTS[] = {{.name = "grid"}, {.name = "ring"}, {.name = "tunnel"}, {0}};
const ParamChoice COPY_ORDERS[] = {{.name = "x"},       {.name = "y"},      {.name = "z"},
                                   {.name = "outward"}, {.name = "random"}, {0}};

const ProgramSpec COPIES_PROGRAM = {.compute = "model/copies.comp"};

// As in model/copies.comp. The ranks that stream past are the same ones again after a lap.
enum { TEXELS_A_COPY = 4, RANKS_A_LAP = 360, COPIES_BINDING = 1 };

void copies_init(ModelCopies *copies, Node *node) {
    int texels = MOST_MODEL_COPIES * TEXELS_A_COPY;
    copies->buffer = scope_buffer(&node->scope, (size_t)texels * sizeof(float[4]), NULL);
    copies->view = scope_buffer_view(&node->scope, copies->buffer, GL_RGBA32F, texels);
}

static void advance(CopyMotion *motion, const Node *node, double ticks) {
    double seconds = ticks * TICK_SECONDS;
    for (int axis = 0; axis < 3; axis++) {
        motion->spin[axis] =
            fraction(motion->spin[axis] + node_value(node, "spin")->part[axis] * seconds / 360);
        motion->copy_spin[axis] = fraction(
            motion->copy_spin[axis] + node_value(node, "copy_spin")->part[axis] * seconds / 360);
    }
    motion->wave = fraction(motion->wave + node_number(node, "wave_speed") * seconds);
    motion->travel = fraction(motion->travel + node_number(node, "travel") * seconds / RANKS_A_LAP);
}

void copies_step(ModelCopies *copies, const Node *node) {
    CopyMotion *motion = &copies->motion;
    advance(motion, node, 1);
    burst_step(&motion->burst, node);
    memmove(&motion->swells[1], motion->swells, sizeof motion->swells - sizeof(float));
    motion->swells[0] = motion->burst.swell;
}

Extent copies_within(const Node *node, int most) {
    Extent counts = {(int)node_number(node, "copies_x"), (int)node_number(node, "copies_y"),
                     (int)node_number(node, "copies_z")};
    most = (int)clamp((float)most, 1, MOST_MODEL_COPIES);
    while (extent_volume(counts) > most) {
        int *longest = counts.x > counts.y ? &counts.x : &counts.y;
        longest = *longest > counts.z ? longest : &counts.z;
        --*longest;
    }
    return counts;
}

static void send_turns(Pass pass, const char *name, const double turns[3]) {
    pass_floats(pass, name, (float[]){(float)turns[0], (float)turns[1], (float)turns[2]}, 3);
}

void copies_place(const ModelCopies *copies, const Node *node, const NodeFrame *frame,
                  Extent counts, const float *bands, float scale) {
    CopyMotion motion = copies->motion;
    advance(&motion, node, -frame->ticks_behind);
    // A lone rank stays in its place, wherever others had got to.
    double travelled = counts.z > 1 ? motion.travel * RANKS_A_LAP : 0;
    Pass pass = node_pass(node, &COPIES_PROGRAM);
    pass_extent(pass, "counts", counts);
    pass_float(pass, "scale", scale);
    send_turns(pass, "spun", motion.spin);
    send_turns(pass, "copy_spun", motion.copy_spin);
    pass_float(pass, "wave_phase", (float)motion.wave);
    pass_int(pass, "ranks_passed", (int)round(travelled));
    pass_float(pass, "rank_shift", (float)(travelled - round(travelled)));
    pass_vectors(pass, "swells", motion.swells, SWELLS_KEPT / 4);
    pass_float(pass, "swell_behind", node_slow_behind(node, frame));
    pass_numbers(pass, "bands", bands, ARRAY_LENGTH(node->signals->bands));
    bind_storage(0, copies->buffer);
    pass_dispatch(pass, (Size){extent_volume(counts), 1});
}

void copies_bind(const ModelCopies *copies) {
    bind_buffer_view(COPIES_BINDING, copies->view);
}
