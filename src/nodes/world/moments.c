#include "nodes/world/moments.h"

#include "base/maths.h"

enum { FROM_LIGHT, FROM_CAMERA, BLUR };
const ProgramSpec MOMENT_PASSES[] = {
    [FROM_LIGHT] = {.fragment = "world/moments.frag"},
    [FROM_CAMERA] = {.fragment = "world/moments.frag", .defines = {"PERSPECTIVE"}},
    [BLUR] = {.fragment = "world/blur.frag"},
};

void moments_init(Moments *moments, Node *node, Size depth_size, int cell) {
    Size size = {divide_up(depth_size.width, cell), divide_up(depth_size.height, cell)};
    moments->map = scope_texture(&node->scope, GL_RGBA32F, size);
    moments->spare = scope_texture(&node->scope, GL_RGBA32F, size);
    moments->cell = cell;
}

void moments_from_depth(const Moments *moments, const Node *node, const Texture *depth,
                        const float *projection) {
    Pass pass = node_pass(node, &MOMENT_PASSES[projection ? FROM_CAMERA : FROM_LIGHT]);
    if (projection) {
        pass_floats(pass, "projection", projection, 16);
    }
    pass_int(pass, "cell", moments->cell);
    bind_sampler(0, depth);
    cover(&moments->map);
}

void moments_blur(const Moments *moments, const Node *node, float spacing) {
    Size size = moments->map.size;
    const Texture *sides[] = {&moments->map, &moments->spare};
    for (int axis = 0; axis < 2; axis++) {
        float stride[2] = {0};
        stride[axis] = spacing / (float)(axis == 0 ? size.width : size.height);
        pass_floats(node_pass(node, &MOMENT_PASSES[BLUR]), "stride", stride, 2);
        bind_sampler(0, sides[axis]);
        cover(sides[1 - axis]);
    }
}
