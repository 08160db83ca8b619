// Swarm chemistry: species of particles whose flocking genes differ sort themselves into creatures.
#include "nodes/swarm/swarm.h"

#include "base/hash.h"
#include "base/maths.h"
#include "nodes/swarm/recipe.h"

static const ParamChoice RULES[] = {
    [RULE_MITOSIS] = {.name = "mitosis"}, [RULE_SAYAMA] = {.name = "sayama"}, {0}};

enum { LOOK_METABALLS, LOOK_SPHERES, LOOK_BOTH };
static const ParamChoice LOOKS[] = {
    {.name = "metaballs"}, {.name = "spheres"}, {.name = "both"}, {0}};

static const Param ROWS[] = {
    {"count", PARAM_INT, "7500", 100, MOST_PARTICLES, CURVE_LOG, .flags = PARAM_REALLOCATES,
     .help = "Particles at full quality; more give a finer grain"},
    {"population", PARAM_FLOAT, "7500", 1, MOST_PARTICLES, CURVE_LOG, .flags = PARAM_FRAMES,
     .help = "How many particles they act as; more give larger creatures, or more of them"},
    {"rule", PARAM_CHOICE, "mitosis", .choices = RULES,
     .help = "Cells that divide, or Sayama's rule, for his recipes"},
    {"rate", PARAM_FLOAT, "40", 0, 120, CURVE_SQUARE, "steps/s", .help = "How fast it lives"},
    {"attention", PARAM_FLOAT, "1000", 10, MOST_PARTICLES, CURVE_LOG, .flags = PARAM_FRAMES,
     .help = "A particle heeds only about this many of the population, the nearest"},
    {"samples", PARAM_INT, "1024", 32, 4096, CURVE_LOG,
     .help = "In a crowd, each particle looks at a fair sample of this many others"},
    {"start_size", PARAM_FLOAT, "10", 0, 1000, CURVE_SQUARE,
     .help = "Half the side of the cube in which it starts"},
    {"arena", PARAM_FLOAT, "40", 5, 3000, CURVE_LOG, .help = "The radius of the soft walls"},
    {"arena_height", PARAM_FLOAT, "0.6", 0.05f, 1, .unit = "x",
     .help = "Their height, against their width"},
    {"gather", PARAM_FLOAT, "0", 0, 5, CURVE_SQUARE, "%/step",
     .help = "Draws everything towards the middle"},
    {"vortex", PARAM_FLOAT, "0", -10, 10, .unit = "degrees/step",
     .help = "Stirs the swarm round its upright axis, fastest in the middle"},
    {"scatter", PARAM_TRIGGER, .help = "Throw the particles apart; they find each other again"},
    {"scatter_force", PARAM_FLOAT, "40", 0, 200, CURVE_SQUARE, "%",
     .help = "How far, against the swarm's size"},
    {"reseed", PARAM_TRIGGER, .help = "Start again from the cube"},
    BURST_PARAMS("12"),
    GENE_PARAMS,
    {"look", PARAM_CHOICE, "both", .choices = LOOKS,
     .help = "One smooth skin, a sphere for each particle, or spheres seen through the skin"},
    {"calm", PARAM_FLOAT, "0.06", 0, 1, CURVE_SQUARE, "s", .flags = PARAM_FRAMES,
     .help = "Smooths the particles' jitter, in the picture only"},
    {"follow", PARAM_FLOAT, "1", 0.02f, 20, CURVE_LOG, "s", .flags = PARAM_FRAMES,
     .help = "How slowly the camera follows the swarm's centre and size"},
    {"spread", PARAM_FLOAT, "0.05", 0, 0.5f, CURVE_SQUARE, "units",
     .help = "Sets each particle off from its true place, which loosens tight clumps"},
    {"wobble", PARAM_FLOAT, "0.35", 0, 2, CURVE_SQUARE,
     .help = "Kneads round cells into amoebae, in the picture only"},
    {"wobble_size", PARAM_FLOAT, "0.4", 0.1f, 3, CURVE_LOG, "units",
     .help = "The size of its lobes"},
    {"size", PARAM_FLOAT, "0.007", 0.001f, 0.3f, CURVE_LOG, "units",
     .help = "A sphere's radius when there are 10,000; more are drawn smaller"},
    METABALL_PARAMS,
    PALETTE_PARAMS("dusk"),
    SPHERE_PARAMS,
    CAMERA_PARAMS,
};

static const ProgramSpec SEED = {.compute = "swarm/seed.comp"};
static const ProgramSpec INHERIT = {.compute = "swarm/inherit.comp"};
static const ProgramSpec SCATTER = {.compute = "swarm/scatter.comp"};
static const ProgramSpec STEP = {.compute = "swarm/step.comp"};
static const ProgramSpec FRAME = {.compute = "swarm/frame.comp"};
static const ProgramSpec SHOW = {.compute = "swarm/show.comp"};

// Cells of fewer particles fall apart.
enum { FEWEST_THINNED = 2500, FEWEST_SAMPLES = 256 };
static const float MOST_MEETINGS = 3.2e8f; // a longer pass could trip a small GPU's watchdog
static const float WOBBLE_RATE = 0.35f;    // lobes a second
static const float WALL_THICKNESS = 1.25f;

void swarm_send(const Swarm *swarm, Pass pass) {
    pass_int(pass, "particle_count", swarm->count);
    pass_float(pass, "step_done", swarm->steps_owed);
    genes_send(&swarm->genes, pass);
    bind_storage(1, swarm->places);
    bind_storage(2, swarm->motions);
    bind_storage(3, swarm->calmed);
    bind_storage(4, swarm->frame);
    bind_storage(7, swarm->last_places);
}

static void run(const Swarm *swarm, Pass pass) {
    swarm_send(swarm, pass);
    pass_dispatch(pass, (Size){swarm->count, 1});
}

static void remember_places(const Swarm *swarm) {
    buffer_copy(swarm->places, swarm->last_places, (size_t)swarm->count * sizeof(float[4]));
}

static void put_in_place(const Swarm *swarm, Pass pass) {
    run(swarm, pass);
    remember_places(swarm);
}

static void take_step(Swarm *swarm, const Node *node) {
    float arena = node_number(node, "arena") * WALL_THICKNESS;
    Crowd crowd = {swarm->places,
                   swarm->motions,
                   {arena, arena * node_number(node, "arena_height"), arena},
                   fmaxf(swarm->genes.reach / 2, 0.01f)};
    neighbours_sort(&swarm->neighbours, node, crowd);
    remember_places(swarm);

    float samples = fminf(node_number(node, "samples"), MOST_MEETINGS / (float)swarm->count);
    Pass pass = node_pass(node, &STEP);
    pass_int(pass, "most_samples",
             (int)fmaxf(samples * node->canvas.density, fminf(samples, FEWEST_SAMPLES)));
    neighbours_send(&swarm->neighbours, pass);
    run(swarm, pass);
}

static float sphere_radius(const Swarm *swarm, const Node *node) {
    return node_number(node, "size") * cbrtf(10000 / (float)swarm->count) *
           (1 + swarm->burst.swell);
}

// With `seconds` of infinity, the picture jumps to where the particles are. With 0, it stays.
static void show(const Swarm *swarm, const Node *node, float seconds) {
    Pass pass = node_pass(node, &FRAME);
    pass_float(pass, "share", follow_share(seconds, node_number(node, "follow")));
    swarm_send(swarm, pass);
    pass_dispatch(pass, (Size){1, 1});

    pass = node_pass(node, &SHOW);
    pass_float(pass, "share", follow_share(seconds, node_number(node, "calm")));
    pass_int(pass, "is_cut", isinf(seconds) || seconds == 0);
    pass_float(pass, "noise_shift", (float)(swarm->wobble_phase * CURL_PERIOD));
    pass_float(pass, "swell", 1 + swarm->burst.swell);
    pass_float(pass, "sphere_radius", sphere_radius(swarm, node));
    bind_storage(5, swarm->spheres.places);
    bind_storage(6, swarm->spheres.motions);
    run(swarm, pass);
}

static void init(Node *node) {
    Swarm *swarm = node->state;
    swarm->count = node_thinned_count(node, FEWEST_THINNED);
    size_t bytes = (size_t)swarm->count * sizeof(float[4]);
    swarm->places = scope_buffer(&node->scope, bytes, NULL);
    swarm->motions = scope_buffer(&node->scope, bytes, NULL);
    swarm->last_places = scope_buffer(&node->scope, bytes, NULL);
    swarm->calmed = scope_buffer(&node->scope, bytes, NULL);
    swarm->frame = scope_buffer(&node->scope, sizeof(float[4]), (float[4]){0});
    neighbours_init(&swarm->neighbours, node, swarm->count);
    spheres_init(&swarm->spheres, node, swarm->count);
    metaballs_init(&swarm->metaballs, node);
    viewport_init(&swarm->viewport, node, EDGES_SMOOTH);
    palette_init(&swarm->palette, node);
}

static void inherit_buffers(const Swarm *swarm, const Node *node, int earlier_count,
                            const GLuint from[2], const GLuint to[2]) {
    Pass pass = node_pass(node, &INHERIT);
    swarm_send(swarm, pass);
    pass_int(pass, "earlier_count", earlier_count);
    for (int i = 0; i < 2; i++) {
        bind_storage(1 + i, to[i]);
        bind_storage(5 + i, from[i]);
    }
    pass_dispatch(pass, (Size){swarm->count, 1});
}

static void inherit(Swarm *swarm, const Node *node, const Swarm *earlier) {
    swarm->camera = earlier->camera;
    swarm->burst = earlier->burst;
    swarm->wobble_phase = earlier->wobble_phase;
    swarm->steps_owed = earlier->steps_owed;
    swarm->genes = earlier->genes;
    genes_step(&swarm->genes, node, swarm->count);
    buffer_copy(earlier->frame, swarm->frame, sizeof(float[4]));
    inherit_buffers(swarm, node, earlier->count, (GLuint[]){earlier->places, earlier->motions},
                    (GLuint[]){swarm->places, swarm->motions});
    inherit_buffers(swarm, node, earlier->count, (GLuint[]){earlier->last_places, earlier->calmed},
                    (GLuint[]){swarm->last_places, swarm->calmed});
}

static void start(Node *node, const void *earlier) {
    Swarm *swarm = node->state;
    if (earlier) {
        inherit(swarm, node, earlier);
    } else {
        genes_step(&swarm->genes, node, swarm->count);
        put_in_place(swarm, node_pass(node, &SEED));
    }
    palette_follow(&swarm->palette, node);
    show(swarm, node, earlier ? 0 : INFINITY);
}

static void follow(Node *node) {
    Swarm *swarm = node->state;
    palette_follow(&swarm->palette, node);
}

static void step(Node *node) {
    Swarm *swarm = node->state;
    genes_step(&swarm->genes, node, swarm->count);
    swarm->wobble_phase = fraction(swarm->wobble_phase + WOBBLE_RATE * TICK_SECONDS / CURL_PERIOD);
    burst_step(&swarm->burst, node);
    camera_step(&swarm->camera, node);
    if (node_number(node, "reseed") > 0) {
        put_in_place(swarm, node_pass(node, &SEED));
    }
    if (node_number(node, "scatter") > 0) {
        put_in_place(swarm, node_pass(node, &SCATTER));
    }
    swarm->steps_owed += node_number(node, "rate") / TICKS_PER_SECOND;
    while (swarm->steps_owed >= 1) {
        swarm->steps_owed--;
        node->seed = hash_mix(node->seed + 1);
        take_step(swarm, node);
    }
    show(swarm, node, TICK_SECONDS);
}

static Blobs blobs_of(const Node *node, const NodeFrame *frame) {
    const Swarm *swarm = node->state;
    return (Blobs){&swarm->spheres, sphere_radius(swarm, node),
                   1 + burst_swell(&swarm->burst, node, frame)};
}

static void prepare(const Node *node, const NodeFrame *frame) {
    const Swarm *swarm = node->state;
    if (node_number(node, "look") != LOOK_SPHERES) {
        metaballs_build(&swarm->metaballs, node, frame, blobs_of(node, frame));
    }
}

static const Camera *camera_of(const Node *node) {
    const Swarm *swarm = node->state;
    return &swarm->camera;
}

// The skin's shadow takes in that of the spheres under it.
static bool cast_shadow(const Node *node, const NodeFrame *frame, ShadowKind kind) {
    const Swarm *swarm = node->state;
    ShadowKind own =
        node_number(node, "look") == LOOK_SPHERES ? SHADOW_OF_CLOUD : SHADOW_OF_SURFACES;
    if (kind == own && kind == SHADOW_OF_CLOUD) {
        spheres_cast_shadow(&swarm->spheres, node, frame);
    } else if (kind == own) {
        metaballs_cast_shadow(&swarm->metaballs, node, frame, blobs_of(node, frame));
    }
    return kind == own;
}

static void draw_body(const Node *node, const NodeFrame *frame) {
    const Swarm *swarm = node->state;
    int look = (int)node_number(node, "look");
    Shot shot = {&swarm->camera, FRAMING_SUBJECT, 0};
    for (; shot.copy < camera_copies(node, frame, shot.framing); shot.copy++) {
        if (look != LOOK_METABALLS) {
            spheres_draw(&swarm->spheres, node, frame, shot, &swarm->palette,
                         (SphereRewind){.growth = burst_growth(&swarm->burst, node, frame)});
        }
        if (look != LOOK_SPHERES) {
            metaballs_draw(&swarm->metaballs, node, frame, blobs_of(node, frame), shot,
                           &swarm->palette);
        }
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Swarm *swarm = node->state;
    viewport_draw(&swarm->viewport, node, frame);
}

static void state_buffers(const Node *node, StateBuffer state_buffers[MOST_STATE_BUFFERS]) {
    const Swarm *swarm = node->state;
    state_buffers[0] = (StateBuffer){.agents = swarm->places, .count = swarm->count};
    state_buffers[1] = (StateBuffer){.agents = swarm->calmed, .count = swarm->count};
    state_buffers[2] = (StateBuffer){.agents = swarm->frame, .count = 1};
}

const NodeClass SWARM_NODE = {
    .spec = {"swarm", NODE_GENERATOR, "Swarm chemistry: cells that divide, layer and chase, in 3D",
             .params = PARAM_TABLE(ROWS), .shorthand = &SWARM_RECIPE},
    .programs = PROGRAMS(ONE(SEED), ONE(INHERIT), ONE(SCATTER), ONE(STEP), ONE(FRAME), ONE(SHOW),
                         NEIGHBOUR_PROGRAMS, METABALL_PROGRAMS, SPHERE_PROGRAMS),
    .state_size = sizeof(Swarm),
    .body = &(Body){camera_of, .prepare = prepare, .cast_shadow = cast_shadow, .draw = draw_body},
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .state_buffers = state_buffers,
    .draw = draw,
};
