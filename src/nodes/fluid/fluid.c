// Ink in an incompressible fluid, after Jos Stam (1999), with the vorticity confinement of Fedkiw,
// Stam and Jensen (2001).
#include "nodes/fluid/fluid.h"

#include "base/hash.h"
#include "base/maths.h"

static const Param ROWS[] = {
    {"rows", PARAM_INT, "192", 32, 512, CURVE_LOG, .flags = PARAM_REALLOCATES,
     .help =
         "Cells across the frame's short side at full quality; the ink is as fine as the frame"},
    {"speed", PARAM_FLOAT, "1", 0, 3, CURVE_SQUARE, "x", .help = "How fast its time runs"},
    {"vorticity", PARAM_FLOAT, "6", 0, 40, CURVE_SQUARE, .help = "Keeps small eddies alive"},
    {"drag", PARAM_FLOAT, "0.5", 0.05f, 10, CURVE_LOG, "1/s", .help = "How fast it comes to rest"},
    {"walls", PARAM_BOOL, "on", .help = "Off, it flows in and out at the frame's edges"},
    {"rise", PARAM_FLOAT, "0", -300, 300, .unit = "%/s/s", .help = "Lifts bright ink, as if hot"},
    {"swirl", PARAM_FLOAT, "0", -100, 100, .unit = "%/s/s", .help = "Turns it round the centre"},
    {"turbulence", PARAM_FLOAT, "5", 0, 200, CURVE_SQUARE, "%/s/s", .help = "Stirs it everywhere"},
    {"turbulence_size", PARAM_FLOAT, "40", 5, 150, CURVE_LOG, "%", .help = "Of those eddies"},
    SPLAT_PARAMS,
    {"stir", PARAM_INPUT, "none", .help = "A layer whose movement drags the fluid along"},
    {"stir_force", PARAM_FLOAT, "1", 0, 8, CURVE_SQUARE, .help = "How strongly"},
    {"stir_swirl", PARAM_FLOAT, "0", -4, 4, .help = "Drives it round that layer's outlines too"},
    {"ink", PARAM_INPUT, "none", .help = "A layer whose colours bleed into it"},
    {"ink_rate", PARAM_FLOAT, "12", 0, 120, CURVE_SQUARE, "1/s", .help = "How quickly"},
    {"fade", PARAM_FLOAT, "0.25", 0.02f, 10, CURVE_LOG, "1/s", .help = "How fast the ink fades"},
    {"reseed", PARAM_TRIGGER, .help = "Clear and still"},
    PALETTE_PARAMS("dusk"),
    {"contrast", PARAM_FLOAT, "0.4", .help = "Darkens thin ink, so that the black stays deep"},
    {"shine", PARAM_FLOAT, "0.5", .help = "Lights its folds from one side"},
    REPEAT_PARAM,
};

static const ProgramSpec SURVEY = {.fragment = "fluid/survey.frag"};
static const ProgramSpec FORCES = {.fragment = "fluid/forces.frag"};
static const ProgramSpec CARRY = {.fragment = "fluid/carry.frag"};
static const ProgramSpec INK = {.fragment = "fluid/ink.frag"};
static const ProgramSpec PAINTS[] = {
    {.fragment = "fluid/paint.frag"},
    {.fragment = "fluid/paint.frag", .defines = {"BETWEEN_TICKS"}}};
static const ProgramSpec REWIND = {.fragment = "fluid/rewind.frag"};

static const float EDDIES_A_SECOND = 0.2f;
static const float THICK_INK_LIGHT = 0.55f;

static int whole_steps(float cells) {
    return PRESSURE_GRID_STEP * (int)fmaxf(roundf(cells / PRESSURE_GRID_STEP), 1);
}

static void init(Node *node) {
    Fluid *fluid = node->state;
    Scope *scope = &node->scope;
    Size frame = node->canvas.size;
    float fineness = sqrtf(fmaxf(node->canvas.density, 0.25f));
    float rows =
        fminf(node_number(node, "rows") * fineness, PRESSURE_LONGEST_GRID / size_elongation(frame));
    Size grid = size_with_short_side(frame, whole_steps(rows));
    fluid->grid = grid = (Size){whole_steps((float)grid.width), whole_steps((float)grid.height)};
    Size ink = {(int)ceilf((float)frame.width * fineness),
                (int)ceilf((float)frame.height * fineness)};
    for (int i = 0; i < 2; i++) {
        fluid->velocities[i] =
            scope_texture(scope, GL_RG32F, (Size){grid.width + 1, grid.height + 1});
        fluid->survey[i] = scope_texture(scope, GL_RGBA16F, grid);
        fluid->inks[i] = scope_texture(scope, GL_RGBA16F, ink);
    }
    fluid->forces = scope_texture(scope, GL_RG16F, grid);
    node->flow = scope_texture(scope, GL_RG16F, grid);
    pressure_init(&fluid->pressure, node, grid);
    palette_init(&fluid->palette, node);
    fluid->palette.is_washed = true;
    wash_init(&fluid->wash, node);
}

static void start(Node *node, const void *earlier_state) {
    Fluid *fluid = node->state;
    const Fluid *earlier = earlier_state;
    palette_follow(&fluid->palette, node);
    wash_follow(&fluid->wash, node);
    if (earlier) {
        texture_stretch(&earlier->velocities[0], &fluid->velocities[0]);
        texture_stretch(&earlier->inks[0], &fluid->inks[0]);
        fluid->splats = earlier->splats;
        fluid->dye = earlier->dye;
        fluid->noise_phase = earlier->noise_phase;
    } else {
        dye_settle(&fluid->dye, &fluid->palette);
        fluid->splats.phase = fluid->noise_phase = hash_to_unit(hash_mix(node->seed));
    }
}

static Pass send_fluid(const Node *node, Pass pass) {
    const Fluid *fluid = node->state;
    pass_size(pass, "grid", fluid->grid);
    pass_size(pass, "ink_cells", fluid->inks[0].size);
    pass_float(pass, "seconds", node_number(node, "speed") * TICK_SECONDS);
    bind_sampler(0, &node->flow);
    return pass;
}

static Pass begin(const Node *node, const ProgramSpec *spec) {
    return send_fluid(node, node_pass(node, spec));
}

static void gather_forces(Fluid *fluid, const Node *node) {
    begin(node, &SURVEY);
    bind_sampler(1, &fluid->survey[0]);
    node_bind_input(node, "stir", 2);
    cover(&fluid->survey[1]);
    textures_swap(fluid->survey);

    pass_float(begin(node, &FORCES), "noise_shift", (float)(fluid->noise_phase * CURL_PERIOD));
    bind_sampler(1, &fluid->survey[0]);
    bind_sampler(2, &fluid->inks[0]);
    cover(&fluid->forces);
}

static void move_fluid(Fluid *fluid, const Node *node) {
    begin(node, &CARRY);
    bind_sampler(1, &fluid->velocities[0]);
    bind_sampler(2, &fluid->forces);
    cover(&fluid->velocities[1]);
    splats_draw(&fluid->splats, node, &fluid->palette, SPLAT_VELOCITY, &fluid->velocities[1]);
    pressure_project(&fluid->pressure, node, &fluid->velocities[1], &fluid->velocities[0]);
}

static void rewind_ink(const Fluid *fluid, const Node *node, float ticks_behind,
                       const Texture *into) {
    Pass pass = begin(node, &REWIND);
    pass_float(pass, "ticks_behind", ticks_behind);
    pass_floats(pass, "dye", fluid->dye.change[0], 16);
    bind_sampler(1, &fluid->inks[0]);
    bind_sampler(2, &fluid->inks[ticks_behind > 0]);
    cover(into);
}

// At the thaw, the ink keeps the colours that it was given while frozen.
static void keep_dye(Fluid *fluid, const Node *node) {
    if (fluid->dye.has_changed) {
        rewind_ink(fluid, node, 0, &fluid->inks[1]);
        textures_swap(fluid->inks);
    }
    dye_settle(&fluid->dye, &fluid->palette);
}

static void move_ink(Fluid *fluid, const Node *node) {
    begin(node, &INK);
    bind_sampler(1, &fluid->inks[0]);
    node_bind_input(node, "ink", 2);
    cover(&fluid->inks[1]);
    textures_swap(fluid->inks);
    splats_draw(&fluid->splats, node, &fluid->palette, SPLAT_INK, &fluid->inks[0]);
}

static void follow(Node *node) {
    Fluid *fluid = node->state;
    if (palette_follow(&fluid->palette, node) && node->speed == 0) {
        dye_fit(&fluid->dye, &fluid->palette);
    }
    if (node->speed != 1 && !fluid->rewound.id) {
        fluid->rewound = scope_texture(&node->scope, GL_RGBA16F, fluid->inks[0].size);
    }
    if (node->speed == 0) {
        splats_track_pointer(&fluid->splats, node);
    }
    wash_follow(&fluid->wash, node);
}

static void step(Node *node) {
    Fluid *fluid = node->state;
    if (node_number(node, "reseed") > 0) {
        texture_clear(&fluid->velocities[0]);
        texture_clear(&fluid->inks[0]);
        texture_clear(&node->flow);
    }
    fluid->noise_phase =
        fraction(fluid->noise_phase + EDDIES_A_SECOND * TICK_SECONDS / CURL_PERIOD);
    keep_dye(fluid, node);
    splats_step(&fluid->splats, node);
    gather_forces(fluid, node);
    move_fluid(fluid, node);
    move_ink(fluid, node);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Fluid *fluid = node->state;
    bool is_rewound = node->speed != 1 && fluid->rewound.framebuffer;
    if (is_rewound) {
        rewind_ink(fluid, node, frame->ticks_behind, &fluid->rewound);
    }
    float behind = is_rewound ? 0 : frame->ticks_behind;
    const ProgramSpec *spec = &PAINTS[behind > 0];
    bool is_washed = fluid->wash.brand.amount > 0;
    Pass paint = is_washed ? node_pass(node, spec) : node_last_pass(node, frame, spec);
    pass_float(send_fluid(node, paint), "ticks_behind", behind);
    bind_sampler(1, is_rewound ? &fluid->rewound : &fluid->inks[0]);
    cover(frame->output);
    wash_picture(&fluid->wash, node, frame->output, node_number(node, "brightness"),
                 THICK_INK_LIGHT);
}

static void state_buffers(const Node *node, StateBuffer state_buffers[MOST_STATE_BUFFERS]) {
    const Fluid *fluid = node->state;
    state_buffers[0].field = fluid->velocities[0];
    state_buffers[1].field = fluid->inks[0];
}

const NodeClass FLUID_NODE = {
    .spec = {"fluid", NODE_GENERATOR, "Ink in a swirling fluid, which can carry other layers too",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(SURVEY), ONE(FORCES), ONE(CARRY), ONE(INK), ALL_OF(PAINTS),
                         ONE(REWIND), ONE(SPLAT_PROGRAM), PRESSURE_PROGRAMS, ONE(WASH_PROGRAM)),
    .state_size = sizeof(Fluid),
    .fuses_effects = true,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .state_buffers = state_buffers,
    .draw = draw,
};
