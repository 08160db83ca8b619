#include "nodes/world/lens.h"

enum { SHRINK, GATHER, FINISH, FINISH_BLURRED };
const ProgramSpec LENS_PASSES[] = {
    [SHRINK] = {.vertex = "world/tiles.vert", .fragment = "world/shrink.frag"},
    [GATHER] = {.vertex = "world/tiles.vert", .fragment = "world/gather.frag"},
    [FINISH] = {.vertex = "world/tiles.vert", .fragment = "world/finish.frag"},
    [FINISH_BLURRED] = {.vertex = "world/tiles.vert",
                        .fragment = "world/finish.frag",
                        .defines = {"BLURRED"}},
};

// The widest blur is as many texels of the small picture as world/gather.frag reaches. Tiles reach
// a little further than that round a subject.
static const float SMALL_ROWS = 360, WIDEST_BLUR = 3;

void lens_init(WorldLens *lens, Node *node) {
    Size size = node->canvas.size;
    int rows = (int)fminf((float)size_short_side(size) / 2, SMALL_ROWS);
    Size small = size_with_short_side(size, rows);
    *lens = (WorldLens){
        .sharp = scope_texture(&node->scope, GL_RGBA16F, size),
        .small = scope_texture(&node->scope, GL_RGBA32UI, small),
        .blurred = scope_texture(&node->scope, GL_RGBA16F, small),
        .share = scope_texture(&node->scope, GL_R8, small),
    };
}

void lens_start(const WorldLens *lens) {
    target_add_second(&lens->blurred, &lens->share);
}

static void blur(const WorldLens *lens, const Node *node, LitPicture lit) {
    float widest = WIDEST_BLUR * (float)size_short_side(lens->small.size) / SMALL_ROWS;
    texture_clear(&lens->small);
    Pass pass = node_pass(node, &LENS_PASSES[SHRINK]);
    pass_floats(pass, "projection", lit.view->projection[0], 16);
    pass_float(pass, "sharp_distance", lit.target_distance * node_number(node, "focus"));
    pass_float(pass, "widest", widest);
    pass_size(pass, "small_size", lens->small.size);
    bind_sampler(1, lit.picture);
    bind_sampler(2, lit.depth);
    tiles_cover(lit.tiles, TILES_NEAR, pass, &lens->small);

    target_bind(&lens->blurred);
    target_clear(GL_COLOR_BUFFER_BIT);
    pass = node_pass(node, &LENS_PASSES[GATHER]);
    bind_sampler(1, &lens->small);
    tiles_cover(lit.tiles, TILES_NEAR, pass, &lens->blurred);
}

void lens_draw(const WorldLens *lens, const Node *node, LitPicture lit) {
    if (lit.blurs) {
        blur(lens, node, lit);
    }
    texture_stretch(lit.picture, &lens->sharp);
    Pass pass = node_pass(node, &LENS_PASSES[lit.blurs ? FINISH_BLURRED : FINISH]);
    bind_sampler(1, &lens->sharp);
    bind_sampler(2, &lens->blurred);
    bind_sampler(3, &lens->share);
    tiles_cover(lit.tiles, TILES_NEAR, pass, lit.picture);
}
