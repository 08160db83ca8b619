// A colour or a gradient, over the whole frame or a part of it.
#include "base/maths.h"
#include "nodes/parts/anchor.h"
#include "nodes/parts/brightness.h"
#include "nodes/parts/when.h"
#include "param/palettes.h"
#include "param/value_text.h"

static const ParamChoice GRADIENTS[] = {
    {.name = "none"}, {.name = "linear"}, {.name = "radial"}, {0}};

static const Param ROWS[] = {
    {"color", PARAM_RGBA, "#ffffff", .help = "With its opacity, as in #ff2a0080"},
    {"gradient", PARAM_CHOICE, "none", .choices = GRADIENTS,
     .help = "To `end_color`, from side to side or from the middle outwards"},
    {"end_color", PARAM_RGBA, "#000000", .help = "Where a gradient ends"},
    {"angle", PARAM_FLOAT, "0", -180, 180, .unit = "degrees", .flags = PARAM_FRAMES | PARAM_WRAPS,
     .help = "Of a linear gradient: 0 runs to the right, and 90 upwards"},
    {"branded", PARAM_BOOL, "off",
     .help = "Takes both colours from the brand's palette, and keeps their opacity"},
    {"shade", PARAM_FLOAT, "0.5", 0, 1, .flags = PARAM_FRAMES,
     .help = "Where `color` is in that palette, from its dark end"},
    {"end_shade", PARAM_FLOAT, "0", 0, 1, .flags = PARAM_FRAMES,
     .help = "The same, for `end_color`"},
    BRIGHTNESS_PARAM("1"),
    {"size", PARAM_VEC2, "100 100", 0, 400, .unit = "%", .help = "Of the frame's width and height"},
    {"softness", PARAM_FLOAT, "0", 0, 50, CURVE_SQUARE, "%", .flags = PARAM_FRAMES,
     .help = "How far its edges fade inwards, against the frame's height"},
    PLACE_PARAMS,
    ANCHOR_PARAMS("0"),
    WHEN_PARAM,
    {"fade", PARAM_FLOAT, "0.3", 0, 10, CURVE_SQUARE, "s", .flags = PARAM_FRAMES,
     .help = "How long it takes to follow a change of the brand"},
};

static const ProgramSpec PAINT = {.fragment = "solid/paint.frag"};

static const char *const COLOR_ROWS[] = {"color", "end_color"};
static const char *const SHADE_ROWS[] = {"shade", "end_shade"};
static const float LAGS_A_FADE = 4;

typedef struct {
    float brand_colors[2][3]; // sRGB
    float presence;           // 0..1
    bool has_followed;
} Solid;

static void start(Node *node, const void *earlier) {
    if (earlier) {
        *(Solid *)node->state = *(const Solid *)earlier;
    }
}

static void follow(Node *node) {
    Solid *solid = node->state;
    float fade = solid->has_followed ? node_number(node, "fade") : 0;
    solid->has_followed = true;
    float stride = TICK_SECONDS / fmaxf(fade, TICK_SECONDS);
    solid->presence = clamp(solid->presence + (when_holds(node) ? stride : -stride), 0, 1);

    float palette[PALETTE_MOST_COLORS][3];
    int count =
        palette_colors(&(Param){.choices = PALETTES}, &node->signals->brand.palette, palette);
    float share = follow_share(TICK_SECONDS, fade / LAGS_A_FADE);
    for (int end = 0; end < 2; end++) {
        float wanted[3];
        float *shown = solid->brand_colors[end];
        colors_sample(palette, count, node_number(node, SHADE_ROWS[end]), wanted);
        for (int channel = 0; channel < 3; channel++) {
            shown[channel] = mix(shown[channel], wanted[channel], share);
        }
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Solid *solid = node->state;
    bool is_branded = node_number(node, "branded") != 0;
    float ends[2][4];
    for (int end = 0; end < 2; end++) {
        const float *own = node_value(node, COLOR_ROWS[end])->part;
        const float *color = is_branded ? solid->brand_colors[end] : own;
        for (int channel = 0; channel < 3; channel++) {
            ends[end][channel] = color[channel] * own[3];
        }
        ends[end][3] = own[3];
    }
    const float *size = node_value(node, "size")->part;
    float box[4] = {size[0] / 100 * size_aspect(frame->output->size), size[1] / 100};
    anchor_shift(node, box[0], box[1], &box[2]);

    Pass pass = node_pass(node, &PAINT);
    pass_vectors(pass, "ends", ends[0], 2);
    pass_floats(pass, "box", box, 4);
    pass_float(pass, "presence", solid->presence);
    pass_size(pass, "frame", frame->output->size);
    cover(frame->output);
}

const NodeClass SOLID_NODE = {
    .spec = {"solid", NODE_GENERATOR, "A colour or a gradient, as a backdrop, a band or a bar",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(PAINT)),
    .state_size = sizeof(Solid),
    .start = start,
    .follow = follow,
    .draw = draw,
};
