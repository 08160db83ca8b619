// Slime mould after Jeff Jones (2010), with Sage Jenson's idea that an agent's rule depends on the
// trail under it. Agents only count themselves into an integer image and draw their randomness
// from their own state, so their order in memory never shows in the result.
#include "nodes/physarum/state.h"

#include "base/maths.h"
#include "nodes/physarum/paint.h"

static const ParamChoice SPAWNS[] = {
    {.name = "field"}, {.name = "disc"}, {.name = "ring"}, {.name = "line"}, {.name = "spots"}, {0},
};
static const ParamChoice HEADINGS[] = {
    {.name = "random"}, {.name = "outward"}, {.name = "inward"}, {.name = "around"}, {0},
};
static const ParamChoice STEERINGS[] = {{.name = "jones"}, {.name = "threshold"}, {0}};
static const ParamChoice WALL_SIDES[] = {{.name = "light"}, {.name = "dark"}, {0}};

// clang-format off
#define SPECIES_PARAMS(n, color, scale)                                                            \
    {"color_" #n, PARAM_COLOR, color, .help = "Its colour, when there are several species"},       \
    {"scale_" #n, PARAM_FLOAT, scale, 0.25f, 4, CURVE_LOG, "times", .help = "Its own `scale`"},    \
    {"affinity_" #n, PARAM_FLOAT, "0", -2, 2, .help = "Adds to `affinity`, for its own feelings"}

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
    {"steering", PARAM_CHOICE, "jones", .choices = STEERINGS,
     .help = "Turn to the stronger side, or only from a faint side to a strong one"},
    {"threshold_low", PARAM_FLOAT, "0.15", 0, 1, CURVE_SQUARE,
     .help = "A trail below this is faint"},
    {"threshold_high", PARAM_FLOAT, "0.25", 0, 1, CURVE_SQUARE,
     .help = "From this on it is strong"},
    {"inertia", PARAM_FLOAT, "0", 0, 0.5f, CURVE_SQUARE, "s",
     .help = "How long an agent's velocity takes to follow its heading; it overshoots and loops"},
    {"food", PARAM_INPUT, "none", .help = "A layer whose light smells like a trail"},
    {"food_strength", PARAM_FLOAT, "0.5", -2, 2, .help = "How strongly; below 0, it repels"},
    {"wall", PARAM_INPUT, "none", .help = "A layer that agents cannot enter"},
    {"wall_side", PARAM_CHOICE, "light", .choices = WALL_SIDES,
     .help = "Which part of it is solid"},
    NURSERY_PARAMS,
    {"mask", PARAM_INPUT, "none", .help = "A layer in whose light the `masked_` values hold"},
    {"masked_sensor_distance", PARAM_FLOAT, "0.8", 0.2f, 20, CURVE_LOG, "%", .help = "In the mask"},
    {"masked_sensor_angle", PARAM_FLOAT, "45", 2, 150, CURVE_SQUARE, "degrees",
     .help = "In the mask"},
    {"masked_turn_angle", PARAM_FLOAT, "45", 2, 120, CURVE_SQUARE, "degrees",
     .help = "In the mask"},
    {"masked_step_size", PARAM_FLOAT, "0.12", 0.03f, 3, CURVE_LOG, "%", .help = "In the mask"},
    CURRENT_PARAMS,
    {"species", PARAM_INT, "1", 1, MOST_MOULDS, .flags = PARAM_REALLOCATES,
     .help = "How many share the agents, each with a trail of its own"},
    {"affinity", PARAM_FLOAT, "-0.7", -2, 2,
     .help = "How the others' trails smell to each, against its own; below 0 they repel"},
    {"chase", PARAM_FLOAT, "0", -2, 2, .help = "Each hunts the next species, and flees the last"},
    SPECIES_PARAMS(1, "#ff2d6a", "1"),
    SPECIES_PARAMS(2, "#10b8ff", "1"),
    SPECIES_PARAMS(3, "#ffb020", "1"),
    SPECIES_PARAMS(4, "#7a3cff", "1"),
    PALETTE_PARAMS("gold"),
    PAINT_PARAMS,
    {"sort", PARAM_BOOL, "on",
     .help = "Keep neighbours close in memory; changes the speed, never the picture"},
    REPEAT_PARAM,
    {"detail", PARAM_FLOAT, "0", .flags = PARAM_FRAMES,
     .help = "Grows fine veins in the gaps, and ribbed trunks where it is dense"},
    {"subpixel", PARAM_BOOL, "off",
     .help = "Keeps short sensors from lining up with the grid, at a cost; `detail` turns it on"},
    {"contrast", PARAM_FLOAT, "0", 0, 4, CURVE_SQUARE, .flags = PARAM_FRAMES,
     .help = "Lifts the veins up the palette, and leaves the haze between them dark"},
    {"grain", PARAM_FLOAT, "0.4", 0.1f, 1, CURVE_LOG, .flags = PARAM_FRAMES,
     .help = "The newest step's share of the picture; lower is smoother, and needs fewer agents"},
};

static const ProgramSpec GROUND = {.compute = "physarum/ground.comp"};

static const double REFERENCE_CELLS = 1920 * 1080;

static void init(Node *node) {
    Physarum *mould = node->state;
    double count = node_number(node, "count") * node->canvas.density *
                   size_area(node->canvas.size) / REFERENCE_CELLS;
    mould->species = (int)node_number(node, "species");
    for (int i = 0; i < mould->species; i++) {
        colony_init(&mould->colonies[i], node, i, fmin(count, MOST_AGENTS) / mould->species);
    }
    current_init(&mould->current, node);
    nursery_init(&mould->nursery, node);
    palette_init(&mould->palette, node);
}

static void start(Node *node, const void *earlier_state) {
    Physarum *mould = node->state;
    const Physarum *earlier = earlier_state;
    palette_follow(&mould->palette, node);
    if (earlier) {
        mould->current.waves = earlier->current.waves;
    }
    for (int i = 0; i < mould->species; i++) {
        if (earlier) {
            colony_inherit(&mould->colonies[i], node, &earlier->colonies[i % earlier->species],
                           paint_shows_points(node) ? paint_points_of_each(node) : 0);
        } else {
            colony_seed(&mould->colonies[i], node, &mould->nursery);
        }
    }
}

static Gait gait_of(const Physarum *mould, const Node *node) {
    static const char *const INPUTS[] = {"food", "wall", "mask"};
    bool reads_ground = mould->species > 1;
    for (int i = 0; i < ARRAY_LENGTH(INPUTS); i++) {
        reads_ground |= node_input(node, INPUTS[i]) != NULL;
    }
    return node_number(node, "inertia") > 0 ? GAIT_HEAVY
           : reads_ground                   ? GAIT_GROUNDED
                                            : GAIT_PLAIN;
}

// How the trail of species `other` smells to species `own`.
static float liking(const Physarum *mould, const Node *node, int own, int other) {
    if (own == other) {
        return 1;
    }
    int ahead = (other - own + mould->species) % mould->species;
    int hunts = mould->species == 2 ? other - own : (ahead == 1) - (ahead == mould->species - 1);
    return node_number(node, "affinity") + node_member(node, "affinity", own)->part[0] +
           (float)hunts * node_number(node, "chase");
}

static void survey_ground(const Physarum *mould, const Node *node) {
    Pass pass = node_pass(node, &GROUND);
    float likings[MOST_MOULDS][MOST_MOULDS] = {0};
    for (int own = 0; own < mould->species; own++) {
        for (int other = 0; other < mould->species; other++) {
            likings[own][other] = liking(mould, node, own, other);
        }
    }
    for (int i = 0; i < MOST_MOULDS; i++) { // the shader declares all, and uses those that live
        const Colony *colony = &mould->colonies[i % mould->species];
        bind_image(i, &colony->trails[0], GL_READ_ONLY);
        bind_image(MOST_MOULDS + i, &colony->ground, GL_WRITE_ONLY);
    }
    pass_vectors(pass, "likings", likings[0], MOST_MOULDS);
    pass_size(pass, "grid", node->canvas.size);
    pass_int(pass, "species", mould->species);
    pass_int(pass, "has_food", node_input(node, "food") != NULL);
    pass_int(pass, "has_mask", node_input(node, "mask") != NULL);
    pass_int(pass, "has_wall", node_input(node, "wall") != NULL);
    node_bind_input(node, "food", 0);
    node_bind_input(node, "wall", 1);
    node_bind_input(node, "mask", 2);
    pass_dispatch(pass, node->canvas.size);
}

static void follow(Node *node) {
    Physarum *mould = node->state;
    palette_follow(&mould->palette, node);
    mould->current.copies = colony_spawn_copies(node);
}

static void step(Node *node) {
    Physarum *mould = node->state;
    current_step(&mould->current, node);
    nursery_step(&mould->nursery, node);
    Gait gait = gait_of(mould, node);
    if (gait != GAIT_PLAIN) {
        survey_ground(mould, node);
    }
    // Points are told apart only by their places in memory.
    bool may_sort = node_number(node, "sort") != 0 && !paint_shows_points(node);
    for (Colony *colony = mould->colonies; colony < mould->colonies + mould->species; colony++) {
        colony_remember(colony, node,
                        node->speed != 1 && paint_shows_points(node) &&
                            node_number(node, "reseed") == 0);
        if (node_number(node, "reseed") > 0) {
            colony_seed(colony, node, &mould->nursery);
        } else {
            if (may_sort) {
                colony_sort(colony, node);
            }
            colony_move(colony, node, (Move){gait, &mould->current, &mould->nursery});
        }
        colony_update_trail(colony, node, &mould->current, mould->species);
    }
}

static void state_buffers(const Node *node, StateBuffer state_buffers[MOST_STATE_BUFFERS]) {
    const Physarum *mould = node->state;
    for (int i = 0; i < mould->species && mould->colonies[i].has_velocities; i++) {
        state_buffers[i].field = mould->colonies[i].velocities; // all else is whole numbers
    }
}

const NodeClass PHYSARUM_NODE = {
    .spec = {"physarum", NODE_GENERATOR,
             "Slime mould: millions of agents that follow each other's trails",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(GROUND), COLONY_PROGRAMS, PAINT_PROGRAMS, ONE(CURRENT_PROGRAM),
                         NURSERY_PROGRAMS),
    .state_size = sizeof(Physarum),
    .fuses_effects = true,
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .state_buffers = state_buffers,
    .draw = paint_mould,
};
