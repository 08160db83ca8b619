// Slime mould after Jeff Jones (2010), with Sage Jenson's idea that an agent's rule depends on the
// trail under it. Agents only count themselves into an integer image and draw their randomness
// from their own state, so their order in memory never shows in the result.
#include "nodes/physarum.h"

#include "base/maths.h"
#include "gpu/prefix_sum.h"

static const ParamChoice SPAWNS[] = {
    {.name = "field"}, {.name = "disc"}, {.name = "ring"}, {.name = "line"}, {.name = "spots"}, {0},
};
static const ParamChoice HEADINGS[] = {
    {.name = "random"}, {.name = "outward"}, {.name = "inward"}, {.name = "around"}, {0},
};

// clang-format off
#define DENSITY_PARAMS(name, dense, curve)                                                         \
    {name "_dense", PARAM_FLOAT, dense, 0.05f, 100, CURVE_LOG, "times",                            \
     .help = "Its multiple on a dense trail"},                                                     \
    {name "_curve", PARAM_FLOAT, curve, 0.25f, 8, CURVE_LOG,                                       \
     .help = "Higher keeps the plain value until the trail is denser"}
// clang-format on

enum { MOST_AGENTS = 1 << 24 };

static const Param ROWS[] = {
    {"count", PARAM_INT, "4000000", 10000, MOST_AGENTS, CURVE_LOG, .flags = PARAM_REALLOCATES,
     .help = "Agents at 1920x1080 and full quality; other sizes keep the same density"},
    {"sensor_distance", PARAM_FLOAT, "2.65", 0.2f, 20, CURVE_LOG, "%",
     .help = "How far ahead an agent smells: the size of the cells"},
    DENSITY_PARAMS("sensor_distance", "3.75", "2"),
    {"sensor_angle", PARAM_FLOAT, "28", 2, 150, CURVE_SQUARE, "degrees",
     .help = "How far to each side it smells: strands or webs"},
    DENSITY_PARAMS("sensor_angle", "2.2", "2"),
    {"turn_angle", PARAM_FLOAT, "52", 2, 120, CURVE_SQUARE, "degrees",
     .help = "How sharply it turns in a step: loose or tight"},
    DENSITY_PARAMS("turn_angle", "0.7", "3"),
    {"step_size", PARAM_FLOAT, "0.33", 0.03f, 3, CURVE_LOG, "%",
     .help = "How far it moves in each of 60 steps a second"},
    DENSITY_PARAMS("step_size", "4.2", "3"),
    {"step_spread", PARAM_FLOAT, "0.4",
     .help = "Varies each step's length; at 0, fast veins form beads"},
    {"deposit", PARAM_FLOAT, "1", 0.2f, 3, CURVE_LOG,
     .help = "How much trail it lays: more brings out the dense behaviour"},
    {"decay", PARAM_FLOAT, "13.4", 1, 60, CURVE_LOG, "1/s",
     .help = "How fast the trail fades: settled or restless"},
    {"scale", PARAM_FLOAT, "1", 0.2f, 5, CURVE_LOG, "times",
     .help = "All lengths of the rule at once"},
    {"respawn", PARAM_FLOAT, "0.12", 0, 4, CURVE_SQUARE, "1/s",
     .help = "Share of the agents that start again from the spawn shape"},
    {"spawn", PARAM_CHOICE, "field", .choices = SPAWNS, .help = "Where agents are born"},
    {"spawn_size", PARAM_FLOAT, "30", 1, 100, CURVE_SQUARE, "%", .help = "Radius of that shape"},
    {"spawn_heading", PARAM_CHOICE, "random", .choices = HEADINGS,
     .help = "Which way they set off; in a field, outward is up"},
    {"reseed", PARAM_TRIGGER, .help = "Start all agents again from the spawn shape"},
    {"attractor", PARAM_VEC2, "0 0", -100, 100, .unit = "%",
     .help = "From the centre, y up; spawn shapes and bursts centre on it too"},
    {"attractor_size", PARAM_FLOAT, "40", 5, 150, CURVE_LOG, "%", .help = "How far it reaches"},
    {"attraction", PARAM_FLOAT, "0", -60, 60, .unit = "%/s",
     .help = "Draws the mould in; below 0, pushes it away"},
    {"swirl", PARAM_FLOAT, "0", -60, 60, .unit = "%/s", .help = "Carries it round the attractor"},
    {"drift", PARAM_VEC2, "0 0", -30, 30, .unit = "%/s", .help = "Carries it across the frame"},
    {"burst", PARAM_TRIGGER, .help = "Send a shock wave out from the attractor"},
    {"burst_force", PARAM_FLOAT, "2", 0, 20, CURVE_SQUARE, "%", .help = "How far it shoves agents"},
    {"burst_speed", PARAM_FLOAT, "220", 40, 800, CURVE_LOG, "%/s", .help = "How fast it travels"},
    {"burst_glow", PARAM_FLOAT, "2", 0, 10, CURVE_SQUARE,
     .help = "How brightly it lights the veins"},
    PALETTE_PARAMS("gold"),
    {"exposure", PARAM_FLOAT, "1", 0.1f, 10, CURVE_LOG,
     .help = "Higher brings out the faint veins"},
    {"shine", PARAM_FLOAT, "0.5", .help = "Lights the veins from one side, so that they stand out"},
    {"growth", PARAM_FLOAT, "0", .help = "Tints the places that agents are moving into"},
    {"growth_color", PARAM_COLOR, "#20c8ff", .help = "The colour of that tint"},
    {"edge_fade", PARAM_FLOAT, "0", 0, 50, .unit = "%",
     .help = "Fades the mould out over this distance from the frame's edges"},
    {"backdrop", PARAM_FLOAT, "1", .help = "Opacity of the ground between the veins"},
    {"sort", PARAM_BOOL, "on",
     .help = "Keep neighbours close in memory; changes the speed, never the picture"},
};

static const ProgramSpec SEED = {.compute = "physarum/seed.comp"};
static const ProgramSpec INHERIT = {.compute = "physarum/seed.comp", .defines = {"INHERIT"}};
static const ProgramSpec MOVES[2][2] = {
    // by whether the rule is only Jones's, and whether it sorts
    {{.compute = "physarum/move.comp"}, {.compute = "physarum/move.comp", .defines = {"SORT"}}},
    {{.compute = "physarum/move.comp", .defines = {"JONES_ONLY"}},
     {.compute = "physarum/move.comp", .defines = {"JONES_ONLY", "SORT"}}},
};
static const ProgramSpec COUNT_TILES = {.compute = "physarum/count_tiles.comp"};
static const ProgramSpec TRAIL = {.compute = "physarum/trail.comp"};
static const ProgramSpec PAINT = {.vertex = "physarum/paint.vert",
                                  .fragment = "physarum/paint.frag"};

// physarum/grid.glsl has the same.
enum { AGENTS_A_ROW = 1024, AGENTS_AT_ONCE = 4 };
static const Size TILE_CELLS = {32, 8};
static const Size CELLS_AT_ONCE = {4, 4};

enum { TICKS_BETWEEN_SORTS = 16 };
static const double REFERENCE_CELLS = 1920 * 1080;
static const float WAVE_FADE_PER_HEIGHT = 0.9f;

static Size blocks_in(Size grid, Size block) {
    return (Size){divide_up(grid.width, block.width), divide_up(grid.height, block.height)};
}

static Pass begin(const Node *node, const ProgramSpec *spec) {
    const Physarum *mould = node->state;
    Size grid = node->canvas.size;
    Pass pass = node_pass(node, spec);
    pass_floats(pass, "grid", (float[]){(float)grid.width, (float)grid.height}, 2);
    pass_floats(pass, "wave_radius", mould->wave_radius, PHYSARUM_WAVES);
    pass_floats(pass, "wave_strength", mould->wave_strength, PHYSARUM_WAVES);
    return pass;
}

static void init(Node *node) {
    Physarum *mould = node->state;
    Scope *scope = &node->scope;
    Size grid = node->canvas.size;
    double count =
        node_number(node, "count") * node->canvas.density * size_area(grid) / REFERENCE_CELLS;
    // Whole rows, so that no shader needs a test for the end.
    int rows = (int)ceil(fmin(count, MOST_AGENTS) / AGENTS_A_ROW);
    mould->count = rows * AGENTS_A_ROW;
    for (int i = 0; i < 2; i++) {
        mould->agents[i] = scope_texture(scope, GL_RG32UI, (Size){AGENTS_A_ROW, rows});
        mould->trails[i] = scope_texture(scope, GL_R32UI, grid);
    }
    mould->counts = scope_texture(scope, GL_R32UI, grid);
    mould->tile_starts = prefix_sum_buffer(scope, (int)size_area(blocks_in(grid, TILE_CELLS)));
    palette_init(&mould->palette, node);
}

static void place_agents(Physarum *mould, Pass pass) {
    texture_clear(&mould->counts);
    bind_image(0, &mould->agents[0], GL_WRITE_ONLY);
    bind_image(1, &mould->counts, GL_READ_WRITE);
    pass_dispatch(pass, mould->agents[0].size);
}

static void stretch(const Texture *from, const Texture *to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(0, 0, from->size.width, from->size.height, 0, 0, to->size.width,
                      to->size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static void start(Node *node, const void *earlier_state) {
    Physarum *mould = node->state;
    const Physarum *earlier = earlier_state;
    palette_start(&mould->palette, node);
    if (!earlier) {
        place_agents(mould, begin(node, &SEED));
        return;
    }
    stretch(&earlier->trails[0], &mould->trails[0]);
    Pass pass = begin(node, &INHERIT);
    pass_int(pass, "earlier_count", earlier->count);
    bind_image(2, &earlier->agents[0], GL_READ_ONLY);
    place_agents(mould, pass);
}

static void advance_waves(Physarum *mould, const Node *node) {
    float travel = node_number(node, "burst_speed") / 100 * TICK_SECONDS;
    for (int i = 0; i < PHYSARUM_WAVES; i++) {
        bool is_alive = mould->wave_strength[i] > 0.01f;
        mould->wave_radius[i] = is_alive ? mould->wave_radius[i] + travel : 0;
        mould->wave_strength[i] *= is_alive ? expf(-WAVE_FADE_PER_HEIGHT * travel) : 0;
    }
    if (node_number(node, "burst") > 0) {
        mould->wave_radius[mould->next_wave] = 0;
        mould->wave_strength[mould->next_wave] = node_number(node, "burst");
        mould->next_wave = (mould->next_wave + 1) % PHYSARUM_WAVES;
    }
}

// The counts already say how many agents each tile holds, so a counting sort costs only this and
// one more atomic for each agent as it moves.
static void find_tile_starts(Physarum *mould, const Node *node) {
    Size tiles = blocks_in(node->canvas.size, TILE_CELLS);
    Pass pass = begin(node, &COUNT_TILES);
    bind_image(1, &mould->counts, GL_READ_ONLY);
    bind_storage(0, mould->tile_starts);
    pass_dispatch(pass, tiles);
    prefix_sum(node_program(node, &PREFIX_SUM_PROGRAM), mould->tile_starts, (int)size_area(tiles));
}

static bool is_jones_only(const Physarum *mould, const Node *node) {
    static const char *const MULTIPLES[] = {"sensor_distance_dense", "sensor_angle_dense",
                                            "turn_angle_dense", "step_size_dense"};
    static const char *const EXTRAS[] = {"step_spread", "respawn", "attraction", "swirl", "drift"};
    bool is_plain = true;
    for (int i = 0; i < ARRAY_LENGTH(MULTIPLES); i++) {
        is_plain = is_plain && node_number(node, MULTIPLES[i]) == 1;
    }
    for (int i = 0; i < ARRAY_LENGTH(EXTRAS); i++) {
        is_plain = is_plain && param_values_equal(node_value(node, EXTRAS[i]), &(ParamValue){0});
    }
    for (int i = 0; i < PHYSARUM_WAVES; i++) {
        is_plain = is_plain && mould->wave_strength[i] == 0;
    }
    return is_plain;
}

static void move_agents(Physarum *mould, const Node *node) {
    bool sorts = node_number(node, "sort") != 0 && mould->ticks_since_sort == 0;
    mould->ticks_since_sort = (mould->ticks_since_sort + 1) % TICKS_BETWEEN_SORTS;
    if (sorts) {
        find_tile_starts(mould, node);
        bind_image(2, &mould->agents[1], GL_WRITE_ONLY);
    }
    texture_clear(&mould->counts);
    Pass pass = begin(node, &MOVES[is_jones_only(mould, node)][sorts]);
    bind_image(0, &mould->agents[0], GL_READ_WRITE);
    bind_image(1, &mould->counts, GL_READ_WRITE);
    bind_image(3, &mould->trails[0], GL_READ_ONLY);
    pass_dispatch(pass, (Size){AGENTS_A_ROW / AGENTS_AT_ONCE, mould->agents[0].size.height});
    if (sorts) {
        textures_swap(mould->agents);
    }
}

static void update_trail(Physarum *mould, const Node *node) {
    Size grid = node->canvas.size;
    Pass pass = begin(node, &TRAIL);
    pass_float(pass, "per_mean_count", (float)(size_area(grid) / mould->count));
    pass_float(pass, "keep", expf(-node_number(node, "decay") * TICK_SECONDS));
    bind_image(3, &mould->trails[0], GL_READ_ONLY);
    bind_image(1, &mould->counts, GL_READ_ONLY);
    bind_image(0, &mould->trails[1], GL_WRITE_ONLY);
    pass_dispatch(pass, blocks_in(grid, CELLS_AT_ONCE));
    textures_swap(mould->trails);
}

static void step(Node *node) {
    Physarum *mould = node->state;
    palette_step(&mould->palette, node);
    advance_waves(mould, node);
    if (node_number(node, "reseed") > 0) {
        texture_clear(&mould->trails[0]);
        place_agents(mould, begin(node, &SEED));
    } else {
        move_agents(mould, node);
    }
    update_trail(mould, node);
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Physarum *mould = node->state;
    begin(node, &PAINT);
    bind_image(3, &mould->trails[0], GL_READ_ONLY);
    palette_bind(&mould->palette);
    cover(frame->output);
}

const NodeClass PHYSARUM_NODE = {
    .spec = {"physarum", NODE_GENERATOR,
             "Slime mould: millions of agents that follow each other's trails",
             .params = PARAM_TABLE(ROWS)},
    .programs = (const ProgramSpec *const[]){&SEED, &INHERIT, &MOVES[0][0], &MOVES[0][1],
                                             &MOVES[1][0], &MOVES[1][1], &COUNT_TILES,
                                             &PREFIX_SUM_PROGRAM, &TRAIL, &PAINT, NULL},
    .state_size = sizeof(Physarum),
    .init = init,
    .start = start,
    .step = step,
    .draw = draw,
};
