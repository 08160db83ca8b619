// Hard-edged lines that step on the beat. A shader works out how much of each pixel they cover.
#include "base/maths.h"
#include "nodes/parts/palette.h"
#include "nodes/parts/shape.h"
#include "nodes/parts/stepper.h"

static const ParamChoice SHAPES[] = {{.name = "bars"},
                                     {.name = "grid"},
                                     {.name = "rings"},
                                     {.name = "tunnel"},
                                     {.name = "rays"},
                                     {.name = "scan"},
                                     {0}};

static const ParamChoice LIGHTINGS[] = {
    {.name = "all"}, {.name = "random"}, {.name = "chase"}, {.name = "spectrum"}, {0}};

static const Param ROWS[] = {
    {"shape", PARAM_CHOICE, "bars", .choices = SHAPES, .help = "How the lines are laid out"},
    {"spacing", PARAM_FLOAT, "8", 0.2f, 100, CURVE_LOG, "%", .help = "From each line to the next"},
    {"width", PARAM_FLOAT, "0.25", 0, 1, CURVE_SQUARE, .help = "Of a line, against the spacing"},
    {"variety", PARAM_FLOAT, "0", .help = "Makes some lines thinner than others"},
    {"segments", PARAM_INT, "0", 0, 256, CURVE_SQUARE,
     .help = "Cuts each line into this many, across the frame's short side or round a ring"},
    {"gap", PARAM_FLOAT, "0.2", .help = "Between segments, against their length"},
    {"sides", PARAM_INT, "4", 2, 12, .help = "Of the polygon that rings and a tunnel can be"},
    {"corners", PARAM_FLOAT, "0", .help = "From round to that polygon"},
    {"twist", PARAM_FLOAT, "0", -360, 360, .unit = "degrees",
     .help = "Turns rings, a tunnel and rays by more, the further out they are"},
    {"wave", PARAM_FLOAT, "0", 0, 25, CURVE_SQUARE, "%", .help = "Makes the lines wavy"},
    {"wavelength", PARAM_FLOAT, "40", 4, 200, CURVE_LOG, "%", .help = "From crest to crest"},
    {"position", PARAM_VEC2, "0 0", -150, 150, .unit = "%", .help = "Of its centre; y up"},
    {"rotation", PARAM_FLOAT, "0", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,
     .help = "Anticlockwise"},
    STEPPER_PARAMS,
    {"stride", PARAM_FLOAT, "1", -4, 4, .unit = "lines", .help = "How far a step moves the lines"},
    {"turn", PARAM_FLOAT, "0", -90, 90, .unit = "degrees", .help = "How far a step turns them"},
    {"speed", PARAM_FLOAT, "0", -16, 16, .unit = "lines/s", .help = "Moves them between steps too"},
    {"spin", PARAM_FLOAT, "0", -180, 180, .unit = "degrees/s", .help = "And turns them"},
    {"slide", PARAM_FLOAT, "0", -100, 100, .unit = "%/s",
     .help = "Runs waves along the lines, and segments, each line's at its own pace"},
    {"lit", PARAM_CHOICE, "all", .choices = LIGHTINGS,
     .help = "Which lines or segments are on; a step picks anew, or moves a chase on"},
    {"share", PARAM_FLOAT, "0.5",
     .help = "How many are picked, how long a chase's tail is, or how high a spectrum reaches"},
    {"group", PARAM_INT, "8", 2, 64, .help = "The lines that one chase or spectrum spans"},
    {"unlit", PARAM_FLOAT, "0", 0, 1, CURVE_SQUARE, .help = "The light left to those that are off"},
    {"taper", PARAM_FLOAT, "1", .help = "At 1 a line goes off by thinning, and at 0 by fading"},
    {"bend", PARAM_INPUT, "none", .help = "A layer whose light pushes the lines aside"},
    {"bend_strength", PARAM_FLOAT, "10", 0, 50, CURVE_SQUARE, "%", .help = "How far"},
    {"thicken", PARAM_INPUT, "none", .help = "A layer whose light widens them"},
    {"thicken_strength", PARAM_FLOAT, "0.6", -1, 1, .help = "Added to `width` in full light"},
    {"light", PARAM_INPUT, "none", .help = "A layer whose light is where they show"},
    {"light_strength", PARAM_FLOAT, "1", -1, 1,
     .help = "How dark they are elsewhere; below 0, it hides them instead"},
    {"fog", PARAM_FLOAT, "0", .help = "Dims a tunnel's far end, and other shapes' outskirts"},
    PALETTE_PARAMS("white"),
    {"color_spread", PARAM_FLOAT, "0", .help = "How far down the palette each line may stray"},
    {"backdrop", PARAM_FLOAT, "0", .help = "Opacity of the ground, in the palette's first colour"},
};

static const ProgramSpec PAINTS[] = {{.fragment = "pattern/lines.frag"},
                                     {.fragment = "pattern/scan.frag"}};
enum { SHAPE_SCAN = 5 };

enum { BANDS = ARRAY_LENGTH(((NodeSignals *)0)->bands) };
enum { SLIDE_PERIOD = 16 };           // as in pattern/element.glsl
static const float BAND_FALL = 0.15f; // seconds

// Speeds are summed, so that turning one makes no jump.
typedef struct {
    double travel; // in lines
    double angle;  // in turns
    double slid;   // in short sides
} Pose;

typedef struct {
    Stepper stepper;
    Pose pose;
    float bands[BANDS];
} Motion;

typedef struct {
    Palette palette;
    Motion motion;
} Pattern;

static void init(Node *node) {
    Pattern *pattern = node->state;
    palette_init(&pattern->palette, node);
}

static void start(Node *node, const void *earlier) {
    Pattern *pattern = node->state;
    if (earlier) {
        pattern->motion = ((const Pattern *)earlier)->motion;
    }
    palette_follow(&pattern->palette, node);
}

static void follow(Node *node) {
    Pattern *pattern = node->state;
    palette_follow(&pattern->palette, node);
    stepper_follow(&pattern->motion.stepper, node);
}

static Pose moved_on(Pose pose, const Node *node, double steps, double ticks) {
    double seconds = ticks / TICKS_PER_SECOND;
    double degrees = steps * node_number(node, "turn") + seconds * node_number(node, "spin");
    return (Pose){
        pose.travel + steps * node_number(node, "stride") + seconds * node_number(node, "speed"),
        fraction(pose.angle + degrees / 360),
        modulo(pose.slid + seconds * node_number(node, "slide") / 100, SLIDE_PERIOD),
    };
}

static void step(Node *node) {
    Motion *motion = &((Pattern *)node->state)->motion;
    motion->pose = moved_on(motion->pose, node, stepper_step(&motion->stepper, node), 1);
    for (int band = 0; band < BANDS; band++) {
        float heard = node->signals->bands[band];
        float fallen = mix(motion->bands[band], heard, follow_share(TICK_SECONDS, BAND_FALL));
        motion->bands[band] = fmaxf(heard, fallen);
    }
}

// In two parts, as one float would be too coarse by the end of a night.
static void send_count(Pass pass, const char *whole, const char *part, double count) {
    pass_uint(pass, whole, (uint32_t)(int64_t)floor(count));
    pass_float(pass, part, (float)fraction(count));
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Pattern *pattern = node->state;
    const Motion *motion = &pattern->motion;
    float steps_behind = stepper_behind(&motion->stepper, frame);
    Pose pose = moved_on(motion->pose, node, -steps_behind, -frame->ticks_behind);
    const float *position = node_value(node, "position")->part;
    float center[2] = {position[0] / 100 * shape_stretch(node), position[1] / 100};

    Pass pass = node_last_pass(node, frame, &PAINTS[node_number(node, "shape") == SHAPE_SCAN]);
    send_count(pass, "lines_passed", "line_part", pose.travel);
    send_count(pass, "steps_made", "step_part",
               (double)motion->stepper.begun - motion->stepper.owed - steps_behind);
    pass_float(pass, "angle", (float)(pose.angle * TAU) + radians(node_number(node, "rotation")));
    pass_float(pass, "slid", (float)pose.slid);
    pass_floats(pass, "center", center, 2);
    pass_size(pass, "frame", frame->output->size);
    pass_numbers(pass, "bands", motion->bands, BANDS);
    pass_float(pass, "lighting",
               node_input(node, "light") ? node_number(node, "light_strength") : 0);
    node_bind_input(node, "bend", 0);
    node_bind_input(node, "thicken", 1);
    node_bind_input(node, "light", 2);
    palette_bind(&pattern->palette);
    cover(frame->output);
}

const NodeClass PATTERN_NODE = {
    .spec = {"pattern", NODE_GENERATOR,
             "Bars, grids, rings, tunnels, rays and scan lines that step on the beat",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ALL_OF(PAINTS)),
    .state_size = sizeof(Pattern),
    .fuses_effects = true,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
