// Spheres that are born at moving emitters, ride curl noise and shrink as they die.
#include "nodes/particles/particles.h"

#include "base/hash.h"
#include "base/maths.h"

static const Param ROWS[] = {
    {"count", PARAM_INT, "20000", 100, 1000000, CURVE_LOG, .flags = PARAM_REALLOCATES,
     .help = "Spheres at full quality; a lower one draws fewer and larger"},
    {"size", PARAM_FLOAT, "0.025", 0.001f, 0.3f, CURVE_LOG, "units",
     .help = "Radius at its largest"},
    {"size_spread", PARAM_FLOAT, "0.6", .help = "0 makes all alike; 1 makes most of them small"},
    {"life", PARAM_FLOAT, "3", 0.2f, 20, CURVE_LOG, "s", .help = "Mean time from birth to death"},
    {"curl", PARAM_FLOAT, "0.6", 0, 6, CURVE_SQUARE, "units/s",
     .help = "Speed of the swirling flow"},
    {"curl_size", PARAM_FLOAT, "1", 0.1f, 6, CURVE_LOG, "units", .help = "Size of its eddies"},
    {"curl_detail", PARAM_FLOAT, "0.4", .help = "Strength of smaller eddies within those"},
    {"curl_change", PARAM_FLOAT, "0.25", 0, 4, CURVE_SQUARE, "eddies/s",
     .help = "How fast the flow changes"},
    {"rise", PARAM_FLOAT, "0.5", -4, 4, .unit = "units/s", .help = "Upward drift"},
    {"vortex", PARAM_FLOAT, "0", -4, 4, .unit = "units/s",
     .help = "Flow round the emitter's upright axis"},
    {"gather", PARAM_FLOAT, "0", -2, 2, .unit = "units/s",
     .help = "Flow towards that axis; below 0, away from it"},
    {"drag", PARAM_FLOAT, "4", 0.2f, 60, CURVE_LOG, "1/s",
     .help = "How quickly a sphere gives in to the flow"},
    {"launch", PARAM_FLOAT, "0", 0, 10, CURVE_SQUARE, "units/s", .help = "Outward speed at birth"},
    {"emitter", PARAM_CHOICE, "disc", .choices = OWN_SHAPES + 1,
     .help = "The shape that gives birth"},
    {"emitter_size", PARAM_FLOAT, "0.5", 0, 5, CURVE_SQUARE, "units", .help = "Its radius"},
    {"strands", PARAM_INT, "0", 0, 500, CURVE_SQUARE,
     .help = "Give birth at only this many points, which draws tendrils; 0 uses the whole shape"},
    {"strand_width", PARAM_FLOAT, "0.02", 0, 1, CURVE_SQUARE, "units",
     .help = "Scatter round each birthplace"},
    {"emitter_position", PARAM_VEC3, "0 -0.9 0", -5, 5, .unit = "units",
     .help = "Where it is; the living stay behind when it moves"},
    {"emitter_rotation", PARAM_VEC3, "0 0 0", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,
     .help = "Its turn about each axis"},
    {"emitter_spin", PARAM_FLOAT, "0", -720, 720, .unit = "degrees/s",
     .help = "How fast it turns about the world's upright axis"},
    {"emitter_orbit", PARAM_FLOAT, "0", 0, 4, CURVE_SQUARE, "units",
     .help = "Radius of the circle that the spin carries it round"},
    EMITTERS_PARAMS,
    NURSERY_PARAMS,
    BURST_PARAMS("20"),
    {"reseed", PARAM_TRIGGER, .help = "Start again from the emitter"},
    PALETTE_PARAMS("ember"),
    SPHERE_PARAMS,
    CAMERA_PARAMS,
    CAST_PARAMS,
};

static const ProgramSpec STEP = {.compute = "particles/step.comp"};
static const ProgramSpec STEP_WITH_CAST = {.compute = "particles/step.comp",
                                           .defines = {"HAS_CAST"}};

// A new node lives through its longest life in this many coarse steps, so that it arrives formed.
enum { FORMING_STEPS = 48 };
// Thinning a scene below this would lose its shape and save nothing.
enum { FEWEST_THINNED = 4000 };

static Shot middle_shot(const Particles *particles, const Node *node) {
    return (Shot){&particles->camera, nursery_is_used(node) ? FRAMING_PICTURE : FRAMING_SUBJECT, 0};
}

// Spheres from `first_new` on start afresh; the others take one step.
static void simulate(Particles *particles, const Node *node, int first_new, float seconds) {
    const Spheres *spheres = &particles->spheres;
    Shot shot = middle_shot(particles, node);
    emitters_move(&particles->emitters, node, seconds, camera_zoom(node, shot.framing));
    particles->noise_phase =
        fraction(particles->noise_phase + node_number(node, "curl_change") * seconds / CURL_PERIOD);

    Pass pass = node_pass(node, particles->cast.revision ? &STEP_WITH_CAST : &STEP);
    if (particles->cast.revision) {
        cast_send(&particles->cast, node, pass, spheres->count);
    }
    pass_int(pass, "sphere_count", spheres->count);
    pass_int(pass, "first_new", first_new);
    pass_float(pass, "seconds", seconds);
    pass_float(pass, "swell", 1 + particles->burst.swell);
    pass_float(pass, "swell_before", 1 + particles->burst.swell_before);
    // Fewer spheres grow, to keep about the same volume.
    pass_float(pass, "growth", cbrtf(fmaxf(node_number(node, "count") / (float)spheres->count, 1)));
    pass_float(pass, "noise_shift", (float)(particles->noise_phase * CURL_PERIOD));
    emitters_send(&particles->emitters, node, pass);
    nursery_send(&particles->nursery, node, pass);
    camera_send(shot, node, &(NodeFrame){0}, pass);
    bind_storage(0, spheres->places);
    bind_storage(1, spheres->motions);
    bind_storage(2, spheres->hues);
    pass_dispatch(pass, (Size){spheres->count, 1});
}

static void init(Node *node) {
    Particles *particles = node->state;
    spheres_init(&particles->spheres, node, node_thinned_count(node, FEWEST_THINNED));
    viewport_init(&particles->viewport, node, EDGES_PLAIN); // samples do not smooth an impostor
    nursery_init(&particles->nursery, node);
    palette_init(&particles->palette, node);
}

static void start(Node *node, const void *earlier_state) {
    Particles *particles = node->state;
    Spheres *spheres = &particles->spheres;
    const Particles *earlier = earlier_state;
    int kept = 0;
    if (earlier) {
        kept = earlier->spheres.count < spheres->count ? earlier->spheres.count : spheres->count;
        buffer_copy(earlier->spheres.places, spheres->places, (size_t)kept * sizeof(float[4]));
        buffer_copy(earlier->spheres.motions, spheres->motions, (size_t)kept * sizeof(float[4]));
        buffer_copy(earlier->spheres.hues, spheres->hues, (size_t)kept * sizeof(float));
        particles->camera = earlier->camera;
        particles->emitters = earlier->emitters;
        particles->burst = earlier->burst;
        particles->burst.swell_before = earlier->burst.swell; // as the places are stored
        particles->noise_phase = earlier->noise_phase;
    } else {
        particles->noise_phase = hash_to_unit(hash_mix(node->seed));
    }
    palette_follow(&particles->palette, node);
    simulate(particles, node, kept, 0);
    for (int i = 0; !earlier && i < FORMING_STEPS; i++) {
        node->seed = hash_mix(node->seed + 1);
        simulate(particles, node, spheres->count, 1.4f * node_number(node, "life") / FORMING_STEPS);
    }
}

static void follow(Node *node) {
    Particles *particles = node->state;
    palette_follow(&particles->palette, node);
    cast_follow(&particles->cast, node);
}

static void step(Node *node) {
    Particles *particles = node->state;
    burst_step(&particles->burst, node);
    camera_step(&particles->camera, node);
    nursery_step(&particles->nursery, node);
    simulate(particles, node, node_number(node, "reseed") > 0 ? 0 : particles->spheres.count,
             TICK_SECONDS);
}

static const Camera *camera_of(const Node *node) {
    const Particles *particles = node->state;
    return &particles->camera;
}

static bool cast_shadow(const Node *node, const NodeFrame *frame, ShadowKind kind) {
    const Particles *particles = node->state;
    if (kind == SHADOW_OF_CLOUD) {
        spheres_cast_shadow(&particles->spheres, node, frame);
    }
    return kind == SHADOW_OF_CLOUD;
}

static void draw_body(const Node *node, const NodeFrame *frame) {
    const Particles *particles = node->state;
    const float *root = particles->emitters.frames[0][0][3];
    float growth = burst_growth(&particles->burst, node, frame);
    SphereRewind rewind = {{root[0], root[1], root[2]},
                           growth,
                           growth,
                           node_slow_behind(node, frame) * TICK_SECONDS /
                               node_number(node, "life")};
    Shot shot = middle_shot(particles, node);
    for (; shot.copy < camera_copies(node, frame, shot.framing); shot.copy++) {
        spheres_draw(&particles->spheres, node, frame, shot, &particles->palette, rewind);
    }
}

static void draw(const Node *node, const NodeFrame *frame) {
    const Particles *particles = node->state;
    viewport_draw(&particles->viewport, node, frame);
}

const NodeClass PARTICLES_NODE = {
    .spec = {"particles", NODE_GENERATOR, "Spheres that ride curl noise, in 3D",
             .params = PARAM_TABLE(ROWS)},
    .programs = PROGRAMS(ONE(STEP), ONE(STEP_WITH_CAST), SPHERE_PROGRAMS, NURSERY_PROGRAMS),
    .state_size = sizeof(Particles),
    .source = &MESH_SOURCE,
    .prepare = cast_prepare,
    .body = &(Body){camera_of, .cast_shadow = cast_shadow, .draw = draw_body},
    .init = init,
    .start = start,
    .follow = follow,
    .step = step,
    .draw = draw,
};
