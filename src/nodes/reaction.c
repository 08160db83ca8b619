// Gray and Scott's reaction-diffusion: v feeds on u, and spreads half as fast.
#include "nodes/reaction.h"

#include "base/hash.h"
#include "base/maths.h"

// Add new ones at the end: knobs and messages reach them by number.
static const ParamChoice REGIMES[] = {
    {.name = "coral"},   {.name = "mitosis"},
    {.name = "maze"},    {.name = "worms"},
    {.name = "holes"},   {.name = "spots"},
    {.name = "chaos"},   {.name = "waves"},
    {.name = "gliders"}, {0},
};
// The feed and kill of each.
static const float RATES[][2] = {
    {0.0545f, 0.062f}, {0.0367f, 0.0645f}, {0.029f, 0.057f}, {0.05f, 0.064f},   {0.039f, 0.0586f},
    {0.03f, 0.062f},   {0.025f, 0.0538f},  {0.014f, 0.045f}, {0.016f, 0.0525f},
};
_Static_assert(ARRAY_LENGTH(RATES) == ARRAY_LENGTH(REGIMES) - 1, "each regime has its rates");

static const Param ROWS[] = {
    {"rows", PARAM_INT, "216", 36, 1080, CURVE_LOG, .flags = PARAM_REALLOCATES,
     .help = "Cells across the short side of any frame; more give a finer pattern"},
    {"regime", PARAM_CHOICE, "coral", .choices = REGIMES, .help = "The kind of pattern"},
    {"feed", PARAM_FLOAT, "0", -0.02f, 0.02f, .help = "Added to the regime's feed rate"},
    {"kill", PARAM_FLOAT, "0", -0.005f, 0.005f, .help = "Added to its kill rate: fat or thin"},
    {"speed", PARAM_FLOAT, "480", 0, 2400, CURVE_SQUARE, "steps/s", .help = "How fast it lives"},
    {"scale", PARAM_FLOAT, "0.8", 0.5f, 1, .unit = "times", .help = "The size of the pattern"},
    {"weather", PARAM_FLOAT, "0.4", .help = "Varies the rates, size and colour across the frame"},
    {"weather_size", PARAM_FLOAT, "45", 10, 200, CURVE_LOG, "%", .help = "Of those regions"},
    {"weather_change", PARAM_FLOAT, "0.12", 0, 2, CURVE_SQUARE, "1/s",
     .help = "How fast they move"},
    {"coverage", PARAM_FLOAT, "1", .flags = PARAM_FRAMES,
     .help = "How much of the dish is seeded at the start"},
    {"reseed", PARAM_TRIGGER, .help = "Start again"},
    {"sprinkle", PARAM_FLOAT, "2", 0, 60, CURVE_SQUARE, "1/s",
     .help = "New seeds at random places, so that it never dies out"},
    {"seeds", PARAM_INPUT, "none", .help = "A layer whose light seeds it"},
    {"seed_strength", PARAM_FLOAT, "0.3", -1, 1, .help = "How firmly; below 0, it wipes instead"},
    {"mask", PARAM_INPUT, "none", .help = "A layer in whose light the `masked_` values hold"},
    {"masked_regime", PARAM_CHOICE, "spots", .choices = REGIMES, .help = "In the mask"},
    {"masked_kill", PARAM_FLOAT, "0", -0.02f, 0.02f, .help = "In the mask; above 0.006, all dies"},
    {"masked_tone", PARAM_FLOAT, "0", -1, 1, .help = "Moves the mask along the palette"},
    CURRENT_PARAMS,
    PALETTE_PARAMS("lagoon"),
    {"level", PARAM_FLOAT, "0.19", 0.02f, 0.4f, .help = "The amount of v at the pattern's edge"},
    {"shine", PARAM_FLOAT, "0.7", .help = "Lights it from one side, as if it were wet"},
    {"backdrop", PARAM_FLOAT, "1", .flags = PARAM_FRAMES, .help = "Opacity of the ground between"},
};

static const ProgramSpec SEED = {.fragment = "reaction/seed.frag"};
static const ProgramSpec STIR = {.compute = "reaction/stir.comp"};
static const ProgramSpec REACT = {.compute = "reaction/react.comp"};
static const ProgramSpec SURFACES[] = {
    {.fragment = "reaction/surface.frag"},
    {.fragment = "reaction/surface.frag", .defines = {"BETWEEN_TICKS"}}};
static const ProgramSpec PAINT = {.fragment = "reaction/paint.frag"};

enum { CELLS_AT_ONCE = 4 }; // each way, as in reaction/react.comp
// A sudden change of regime can kill the whole dish.
static const float REGIME_SECONDS = 0.7f;

static void init(Node *node) {
    Reaction *reaction = node->state;
    Size grid = size_with_short_side(node->canvas.size, (int)node_number(node, "rows"));
    for (int i = 0; i < 2; i++) {
        reaction->dish[i] = scope_texture(&node->scope, GL_RG32F, grid);
    }
    reaction->last_dish = scope_texture(&node->scope, GL_RG32F, grid);
    reaction->climate = scope_texture(&node->scope, GL_RGBA16F, grid);
    reaction->surface = scope_texture(&node->scope, GL_RGBA16F, grid);
    current_init(&reaction->current, node);
    palette_init(&reaction->palette, node);
}

static Pass begin(const Node *node, const ProgramSpec *spec) {
    const Reaction *reaction = node->state;
    Pass pass = node_pass(node, spec);
    pass_size(pass, "grid", reaction->dish[0].size);
    return pass;
}

static void seed(const Reaction *reaction, const Node *node) {
    begin(node, &SEED);
    cover(&reaction->dish[0]);
}

static void glide_rates(Reaction *reaction, const Node *node, float share) {
    for (int masked = 0; masked < 2; masked++) {
        const float *rates = RATES[(int)node_number(node, masked ? "masked_regime" : "regime")];
        for (int i = 0; i < 2; i++) {
            reaction->rates[masked][i] = mix(reaction->rates[masked][i], rates[i], share);
        }
    }
}

static void start(Node *node, const void *earlier_state) {
    Reaction *reaction = node->state;
    const Reaction *earlier = earlier_state;
    palette_follow(&reaction->palette, node);
    glide_rates(reaction, node, 1);
    reaction->noise_phase = earlier ? earlier->noise_phase : hash_to_unit(hash_mix(node->seed));
    if (earlier) {
        texture_stretch(&earlier->dish[0], &reaction->dish[0]);
        reaction->current.waves = earlier->current.waves;
    } else {
        seed(reaction, node);
    }
}

// Carries the dish along, seeds it, and works out this tick's climate.
static void stir(Reaction *reaction, const Node *node) {
    Pass pass = begin(node, &STIR);
    uint32_t chance = hash_mix(node->seed);
    bool sprinkles = hash_to_unit(chance) < node_number(node, "sprinkle") * TICK_SECONDS;
    pass_floats(
        pass, "sprinkle",
        (float[]){hash_to_unit(hash_mix(chance)), hash_to_unit(hash_mix(~chance)), sprinkles}, 3);
    pass_floats(pass, "to_masked",
                (float[]){reaction->rates[1][0] - reaction->rates[0][0],
                          reaction->rates[1][1] - reaction->rates[0][1]},
                2);
    pass_float(pass, "noise_shift", (float)(reaction->noise_phase * CURL_PERIOD));
    current_send(&reaction->current, node, pass);
    bind_wrapping_sampler(0, &reaction->dish[0]);
    node_bind_input(node, "seeds", 1);
    node_bind_input(node, "mask", 2);
    bind_image(0, &reaction->dish[1], GL_WRITE_ONLY);
    bind_image(2, &reaction->climate, GL_WRITE_ONLY);
    pass_dispatch(pass, reaction->dish[0].size);
    Texture spare = reaction->last_dish;
    reaction->last_dish = reaction->dish[0];
    reaction->dish[0] = reaction->dish[1];
    reaction->dish[1] = spare;
}

static void react(Reaction *reaction, const Node *node) {
    Size grid = reaction->dish[0].size;
    Pass pass = begin(node, &REACT);
    pass_floats(pass, "rates",
                (float[]){reaction->rates[0][0] + node_number(node, "feed"),
                          reaction->rates[0][1] + node_number(node, "kill")},
                2);
    bind_image(2, &reaction->climate, GL_READ_ONLY);
    reaction->steps_due += (double)node_number(node, "speed") / TICKS_PER_SECOND;
    int steps = (int)reaction->steps_due;
    reaction->steps_due -= steps;
    for (int i = 0; i < steps; i++) {
        bind_image(0, &reaction->dish[1], GL_WRITE_ONLY);
        bind_image(1, &reaction->dish[0], GL_READ_ONLY);
        pass_dispatch(pass, (Size){divide_up(grid.width, CELLS_AT_ONCE),
                                   divide_up(grid.height, CELLS_AT_ONCE)});
        textures_swap(reaction->dish);
    }
}

static void follow(Node *node) {
    Reaction *reaction = node->state;
    palette_follow(&reaction->palette, node);
}

static void step(Node *node) {
    Reaction *reaction = node->state;
    current_step(&reaction->current, node);
    glide_rates(reaction, node, follow_share(TICK_SECONDS, REGIME_SECONDS));
    reaction->noise_phase = fraction(reaction->noise_phase + node_number(node, "weather_change") *
                                                                 TICK_SECONDS / CURL_PERIOD);
    if (node_number(node, "reseed") > 0) {
        seed(reaction, node);
    }
    stir(reaction, node);
    react(reaction, node);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Reaction *reaction = node->state;
    pass_float(begin(node, &SURFACES[frame->ticks_behind > 0]), "ticks_behind",
               frame->ticks_behind);
    bind_wrapping_sampler(0, &reaction->dish[0]);
    bind_sampler(1, &reaction->climate);
    bind_wrapping_sampler(2, &reaction->last_dish);
    cover(&reaction->surface);

    Pass paint = node_last_pass(node, frame, &PAINT);
    pass_size(paint, "grid", reaction->dish[0].size);
    current_send_drawn(&reaction->current, node, frame, paint);
    bind_wrapping_sampler(0, &reaction->surface);
    palette_bind(&reaction->palette);
    cover(frame->output);
}

static void state_buffers(const Node *node, StateBuffer state_buffers[MOST_STATE_BUFFERS]) {
    const Reaction *reaction = node->state;
    state_buffers[0].field = reaction->dish[0];
}

const NodeClass REACTION_NODE = {
    .spec = {"reaction", NODE_GENERATOR, "Reaction-diffusion: corals, mazes and dividing spots",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(SEED), ONE(STIR), ONE(REACT), ALL_OF(SURFACES), ONE(PAINT),
                         ONE(CURRENT_PROGRAM)),
    .state_size = sizeof(Reaction),
    .fuses_effects = true,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .state_buffers = state_buffers,
    .draw = draw,
};
