// A glow round what is bright, from a pyramid of ever smaller copies of the picture.
#include "base/maths.h"
#include "nodes/node.h"

static const Param ROWS[] = {
    {"amount", PARAM_FLOAT, "0.3", 0, 3, CURVE_SQUARE, .help = "At 0 it is off and costs nothing",
     .flags = PARAM_BYPASSES},
    {"threshold", PARAM_FLOAT, "0.25", 0, 2, CURVE_SQUARE, .help = "Darker light glows less"},
    {"radius", PARAM_FLOAT, "0.6", .help = "From a tight halo to a wide haze"},
};

static const ProgramSpec GATHER = {.fragment = "bloom/gather.frag"};
static const ProgramSpec FIRST = {.fragment = "bloom/shrink.frag", .defines = {"FROM_CORNERS"}};
static const ProgramSpec SHRINK = {.fragment = "bloom/shrink.frag"};
static const ProgramSpec SPREAD = {.fragment = "bloom/spread.frag"};
static const ProgramSpec ADD = {.fragment = "bloom/add.frag"};

// Fixed heights give the same glow at any frame size.
static const int LEVEL_HEIGHTS[] = {180, 90, 45, 22, 11};
enum { MOST_LEVELS = ARRAY_LENGTH(LEVEL_HEIGHTS) };

typedef struct {
    Texture corners; // of the first level's texels, so that the frame is read only once
    Texture levels[MOST_LEVELS];
    int count;
} Bloom;

static void init(Node *node) {
    Bloom *bloom = node->state;
    Size frame = node->canvas.size;
    for (int i = 0; i < MOST_LEVELS; i++) {
        int height = LEVEL_HEIGHTS[i];
        if (height < frame.height || i == MOST_LEVELS - 1) {
            int width = (int)clamp((float)height * size_aspect(frame), 1, (float)frame.width);
            bloom->levels[bloom->count++] =
                scope_texture(&node->scope, GL_RGBA16F, (Size){width, height});
        }
    }
    Size first = bloom->levels[0].size;
    bloom->corners =
        scope_texture(&node->scope, GL_RGBA16F, (Size){first.width + 1, first.height + 1});
}

static void send_texel(Pass pass, Size level) {
    pass_floats(pass, "texel", (float[]){1.0f / (float)level.width, 1.0f / (float)level.height}, 2);
}

static void filter(Pass pass, const Texture *from, const Texture *to) {
    send_texel(pass, to->size);
    bind_sampler(0, from);
    cover(to);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Bloom *bloom = node->state;
    const Texture *levels = bloom->levels;
    Pass gather = node_pass(node, &GATHER);
    pass_int(gather, "taps", divide_up(frame->input->size.height, 2 * levels[0].size.height));
    send_texel(gather, levels[0].size);
    bind_sampler(0, frame->input);
    cover(&bloom->corners);
    filter(node_pass(node, &FIRST), &bloom->corners, &levels[0]);
    for (int i = 1; i < bloom->count; i++) {
        filter(node_pass(node, &SHRINK), &levels[i - 1], &levels[i]);
    }

    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = bloom->count - 1; i > 0; i--) {
        filter(node_pass(node, &SPREAD), &levels[i], &levels[i - 1]);
    }
    glDisable(GL_BLEND);

    if (frame->glow) {
        *frame->glow = (Glow){&levels[0], node_number(node, "amount")};
    } else {
        Pass add = node_pass(node, &ADD);
        bind_sampler(1, &levels[0]);
        filter(add, frame->input, frame->output);
    }
}

const NodeClass BLOOM_NODE = {
    .spec = {"bloom", NODE_EFFECT, "A glow round what is bright", .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(GATHER), ONE(FIRST), ONE(SHRINK), ONE(SPREAD), ONE(ADD)),
    .state_size = sizeof(Bloom),
    .init = init,
    .draw = draw,
};
