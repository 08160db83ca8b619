// A picture as a landscape: the lighter, the higher.
#include "base/maths.h"
#include "nodes/parts/brand_colors.h"
#include "nodes/parts/brightness.h"
#include "nodes/parts/burst.h"
#include "nodes/parts/camera.h"
#include "nodes/parts/viewport.h"

enum { SHAPE_PLAIN, SHAPE_GLOBE, SHAPE_TUNNEL };
static const ParamChoice SHAPES[] = {{.name = "plain"}, {.name = "globe"}, {.name = "tunnel"}, {0}};

enum { TILING_NONE, TILING_REPEAT, TILING_MIRROR };
static const ParamChoice TILINGS[] = {
    {.name = "none"}, {.name = "repeat"}, {.name = "mirror"}, {0}};

static const Param ROWS[] = {
    {"shape", PARAM_CHOICE, "plain", .choices = SHAPES, .help = "What the picture is laid on"},
    {"heights", PARAM_INPUT, "none",
     .help = "A layer that gives the heights, in the picture's place"},
    {"height", PARAM_FLOAT, "0.16", -1, 1, .unit = "units",
     .help = "Of full light; the picture is 2 units deep"},
    {"smoothing", PARAM_FLOAT, "0.6", 0.1f, 8, CURVE_LOG, "%", .help = "Rounds the heights off"},
    {"tiling", PARAM_CHOICE, "repeat", .choices = TILINGS,
     .help = "A plain is one slab, or goes on; mirror suits a picture whose edges do not wrap"},
    {"extent", PARAM_FLOAT, "6", 1, 20, CURVE_LOG, "units", .flags = PARAM_FRAMES,
     .help = "How far it goes on"},
    {"travel", PARAM_VEC2, "0 0", -4, 4, .unit = "units/s", .help = "Flies over the picture"},
    BURST_PARAMS("60"),
    {"light_angle", PARAM_FLOAT, "130", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,
     .help = "Where the sun stands: 90 is the picture's top"},
    {"light_height", PARAM_FLOAT, "28", 5, 89, .unit = "degrees", .help = "Above the horizon"},
    {"light_color", PARAM_COLOR, "#fff0dc", .help = "Of the sun"},
    {"rim_color", PARAM_COLOR, "#3060c0", .help = "Of the sheen on the slopes"},
    {"ground_color", PARAM_COLOR, "#0c0c14", .help = "Of the land where the picture is black"},
    {"shadows", PARAM_FLOAT, "0.9", .help = "How dark they are"},
    {"gloss", PARAM_FLOAT, "0.6", .help = "Highlights and sheen"},
    {"glow", PARAM_FLOAT, "0.2", 0, 4, CURVE_SQUARE, .help = "The picture's own light"},
    FOG_PARAM("0.3"),
    BRIGHTNESS_PARAM("1"),
    CAMERA_PARAMS_FROM("35", "2.2"),
};

static const ProgramSpec LAND = {.fragment = "relief/land.frag"};
static const ProgramSpec TERRAIN = {.fragment = "relief/terrain.frag"};
static const ProgramSpec MESH = {.vertex = "relief/relief.vert", .fragment = "relief/relief.frag"};
static const ProgramSpec SHADOW = {.vertex = "relief/relief.vert", .fragment = "lib/nothing.frag"};

enum { MOST_TERRAIN_ROWS = 720 };

typedef struct {
    Texture land;
    Texture terrain;
    int quads; // along each side of the mesh
    Viewport viewport;
    Camera camera;
    Burst burst;
    BrandColors brand;
    double travelled[2]; // 0..1, over two pictures, after which a mirrored one repeats
} Relief;

static void init(Node *node) {
    Relief *relief = node->state;
    Size frame = node->canvas.size;
    float fineness = sqrtf(fmaxf(node->canvas.density, 0.25f));
    int rows = (int)clamp((float)size_short_side(frame) * fineness, 4, MOST_TERRAIN_ROWS);
    relief->land = scope_mipmapped_texture(&node->scope, GL_RGBA16F, frame);
    relief->terrain =
        scope_mipmapped_texture(&node->scope, GL_RGBA16F, size_with_short_side(frame, rows));
    relief->quads = rows < 64 ? 64 : rows;
    viewport_init(&relief->viewport, node, EDGES_SMOOTH);
}

static void start(Node *node, const void *earlier_state) {
    Relief *relief = node->state;
    const Relief *earlier = earlier_state;
    if (earlier) {
        relief->camera = earlier->camera;
        relief->burst = earlier->burst;
        relief->travelled[0] = earlier->travelled[0];
        relief->travelled[1] = earlier->travelled[1];
    }
}

static Framing framing_of(const Node *node) {
    int shape = (int)node_number(node, "shape");
    bool is_slab = shape == SHAPE_PLAIN && node_number(node, "tiling") == TILING_NONE;
    return shape == SHAPE_GLOBE ? FRAMING_SUBJECT : is_slab ? FRAMING_PICTURE : FRAMING_WORLD;
}

// The share of the picture's width that becomes land. A whole strip would be too fine on a globe,
// and a mirrored picture can be cut anywhere without a seam.
static float used_width(const Node *node) {
    bool is_cut =
        node_number(node, "shape") == SHAPE_GLOBE && node_number(node, "tiling") == TILING_MIRROR;
    return is_cut ? fminf(1 / shape_stretch(node), 1) : 1;
}

static float land_aspect(const Node *node) {
    return size_aspect(node->canvas.size) * used_width(node);
}

// Pairs of pictures round a globe or a tunnel: more of a narrow one, whose pattern would be coarse.
static float laps_of(const Node *node) {
    return fmaxf(roundf(shape_short_side(node) / shape_stretch(node)), 1);
}

static float pictures_a_tick(const Node *node, int axis) {
    float side = axis == 0 ? 2 * land_aspect(node) : 2;
    return node_value(node, "travel")->part[axis] * TICK_SECONDS / side;
}

static void follow(Node *node) {
    Relief *relief = node->state;
    brand_colors_follow(&relief->brand, node);
}

static void step(Node *node) {
    Relief *relief = node->state;
    camera_step(&relief->camera, node);
    burst_step(&relief->burst, node);
    for (int axis = 0; axis < 2; axis++) {
        relief->travelled[axis] =
            fraction(relief->travelled[axis] + pictures_a_tick(node, axis) / 2);
    }
}

static void bind_tiling(const Node *node, int binding, const Texture *texture) {
    GLint wrap = node_number(node, "tiling") == TILING_MIRROR ? GL_MIRRORED_REPEAT : GL_REPEAT;
    bind_sampler(binding, texture);
    bound_texture_wrap(GL_TEXTURE_2D, wrap);
}

static void survey(const Node *node, const Texture *picture) {
    const Relief *relief = node->state;
    const NodeInput *heights = node_input(node, "heights");
    node_pass(node, &LAND);
    bind_sampler(0, picture);
    bind_sampler(1, heights ? &heights->texture : picture);
    cover(&relief->land);
    texture_update_mipmaps(&relief->land);

    float rows = (float)relief->land.size.height;
    float reach = fmaxf(node_number(node, "smoothing") / 100, 1 / rows);
    Pass pass = node_pass(node, &TERRAIN);
    pass_float(pass, "aspect", size_aspect(node->canvas.size));
    float bearing = radians(node_number(node, "light_angle"));
    pass_floats(pass, "to_sun", (float[]){cosf(bearing), sinf(bearing)}, 2);
    pass_float(pass, "climb", tanf(radians(node_number(node, "light_height"))));
    pass_float(pass, "level", log2f(reach * rows));
    pass_float(pass, "reach", 0.6f * reach);
    bind_tiling(node, 0, &relief->land);
    cover(&relief->terrain);
    texture_update_mipmaps(&relief->terrain);
}

static void draw_land(const Node *node, const NodeFrame *frame, const ProgramSpec *spec) {
    const Relief *relief = node->state;
    float travelled[2];
    for (int axis = 0; axis < 2; axis++) {
        travelled[axis] =
            2 * (float)relief->travelled[axis] - pictures_a_tick(node, axis) * frame->ticks_behind;
    }
    Pass pass = node_pass(node, spec);
    pass_size(pass, "quads", (Size){relief->quads, relief->quads});
    pass_floats(pass, "travelled", travelled, 2);
    pass_float(pass, "aspect", land_aspect(node));
    pass_float(pass, "used_width", used_width(node));
    pass_float(pass, "laps", laps_of(node));
    pass_float(pass, "swell", 1 + burst_swell(&relief->burst, node, frame));
    float bearing = radians(node_number(node, "light_angle"));
    float height = radians(node_number(node, "light_height"));
    pass_floats(pass, "to_own_sun",
                (float[]){cosf(bearing) * cosf(height), sinf(bearing) * cosf(height), sinf(height)},
                3);
    brand_send_color(&relief->brand, node, pass, "light_color");
    brand_send_color(&relief->brand, node, pass, "rim_color");
    brand_send_color(&relief->brand, node, pass, "ground_color");
    bind_tiling(node, 0, &relief->land);
    bind_tiling(node, 1, &relief->terrain);
    Shot shot = {&relief->camera, framing_of(node), 0};
    if (frame->view) { // where the land fades away, the others must show through
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glEnable(GL_BLEND);
        glEnable(GL_CLIP_DISTANCE0);
    }
    for (; shot.copy < camera_copies(node, frame, shot.framing); shot.copy++) {
        camera_send(shot, node, frame, pass);
        draw_arrays(GL_TRIANGLE_STRIP, 2 * (relief->quads + 1), relief->quads);
    }
    glDisable(GL_CLIP_DISTANCE0);
    glDisable(GL_BLEND);
}

static const Camera *camera_of(const Node *node) {
    const Relief *relief = node->state;
    return &relief->camera;
}

// A tunnel would shut the light out.
static bool cast_shadow(const Node *node, const NodeFrame *frame, ShadowKind kind) {
    bool casts = kind == SHADOW_OF_SURFACES && node_number(node, "shape") != SHAPE_TUNNEL;
    if (casts) {
        draw_land(node, frame, &SHADOW);
    }
    return casts;
}

static void draw_body(const Node *node, const NodeFrame *frame) {
    draw_land(node, frame, &MESH);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Relief *relief = node->state;
    viewport_draw(&relief->viewport, node, frame);
}

const NodeClass RELIEF_NODE = {
    .spec = {"relief", NODE_EFFECT, "The picture as a lit landscape, globe or tunnel, in 3D",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(LAND), ONE(TERRAIN), ONE(MESH), ONE(SHADOW)),
    .state_size = sizeof(Relief),
    .body = &(Body){camera_of, .take_input = survey, .cast_shadow = cast_shadow, .draw = draw_body},
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
