// Two cases on the same 100,000 spheres at 1920x1080. One steps and draws them, against the same as
// meshes. The other draws them in a world with all its passes, against them by themselves.
#include "bench/case.h"
#include "bench/subject.h"
#include "nodes/particles/particles.h"
#include "nodes/world/world.h"

static const Size FRAME = {1920, 1080};
// Five times the default number, so smaller by the cube root of that, as a change of quality has
// it.
static const float SPHERES = 100000, RADIUS = 0.0146f;
enum { OWN, BASELINE, SIDE_COUNT };

typedef struct {
    BenchSubject subjects[SIDE_COUNT];
    Texture pictures[SIDE_COUNT];
} Comparison;

static void init_spheres(BenchSubject *spheres, BenchTools bench, Problems *problems) {
    subject_init(spheres, &PARTICLES_NODE, bench.programs, problems);
    subject_set(spheres, "count", SPHERES);
    subject_set(spheres, "size", RADIUS);
}

static bool add_pictures(Comparison *comparison, BenchTools bench, Problems *problems) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        comparison->pictures[side] = scope_texture(bench.scope, GL_RGBA16F, FRAME);
    }
    return bench_check_scope(bench.scope, problems) && problems->count == 0;
}

static void draw(Comparison *comparison, int side) {
    subject_draw(&comparison->subjects[side], &(NodeFrame){.output = &comparison->pictures[side]});
}

static double percent_differing(const Comparison *comparison, float tolerance) {
    const Texture *pictures = comparison->pictures;
    return 100 * bench_compare(&pictures[OWN], &pictures[BASELINE], tolerance).share;
}

// It clears the other side's picture.
static double percent_covered(const Comparison *comparison, int side) {
    texture_clear(&comparison->pictures[side == OWN ? BASELINE : OWN]);
    return percent_differing(comparison, 0);
}

static void stop(void *state) {
    Comparison *comparison = state;
    for (int side = 0; side < SIDE_COUNT; side++) {
        subject_free(&comparison->subjects[side]);
    }
}

static bool start_styles(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    for (int side = 0; side < SIDE_COUNT; side++) {
        BenchSubject *spheres = &comparison->subjects[side];
        init_spheres(spheres, bench, problems);
        subject_set(spheres, "style", (float)(side == OWN ? SPHERE_IMPOSTOR : SPHERE_MESH));
        subject_start(spheres, FRAME, problems);
    }
    return add_pictures(comparison, bench, problems);
}

static void play(Comparison *comparison, int side) {
    subject_step(&comparison->subjects[side]);
    draw(comparison, side);
}

static void step_impostors(void *state) {
    play(state, OWN);
}

static void step_meshes(void *state) {
    play(state, BASELINE);
}

static void describe_styles(void *state, TextBuilder *facts) {
    double differing = percent_differing(state, 0.1f);
    text_append(facts, "; they cover %.1f%% of the frame, and the pictures differ in %.1f%%",
                percent_covered(state, OWN), differing);
}

const BenchCase PARTICLES_100K_CASE = {
    .name = "particles-100k",
    .summary = "100,000 spheres stepped and drawn at 1920x1080, against 80-triangle meshes",
    .state_size = sizeof(Comparison),
    .warming_steps = 1,
    .timed_steps = 10,
    .start = start_styles,
    .step = step_impostors,
    .baseline_step = step_meshes,
    .describe = describe_styles,
    .stop = stop,
};

static bool start_world(void *state, BenchTools bench, Problems *problems) {
    static const char *const SAME_CAMERA[] = {"camera_pitch", "camera_distance"};
    Comparison *comparison = state;
    BenchSubject *spheres = &comparison->subjects[BASELINE];
    BenchSubject *world = &comparison->subjects[OWN];
    init_spheres(spheres, bench, problems);
    subject_init(world, &WORLD_NODE, bench.programs, problems);
    if (!subject_start(spheres, FRAME, problems)) {
        return false;
    }
    for (int i = 0; i < ARRAY_LENGTH(SAME_CAMERA); i++) {
        subject_set(world, SAME_CAMERA[i], node_number(&spheres->instance->node, SAME_CAMERA[i]));
    }
    subject_set(world, "floor", 0); // the baseline has none to draw
    subject_start(world, FRAME, problems);
    return add_pictures(comparison, bench, problems);
}

static void draw_in_world(void *state) {
    Comparison *comparison = state;
    WorldMember member = {&comparison->subjects[BASELINE].instance->node, 1};
    subject_draw(
        &comparison->subjects[OWN],
        &(NodeFrame){.output = &comparison->pictures[OWN], .members = &member, .member_count = 1});
}

static void draw_alone(void *state) {
    draw(state, BASELINE);
}

static void describe_world(void *state, TextBuilder *facts) {
    double changed = percent_differing(state, 0.01f);
    text_append(facts, "; the passes change %.1f%% of the frame, and the spheres cover %.1f%%",
                changed, percent_covered(state, BASELINE));
}

const BenchCase WORLD_CASE = {
    .name = "world",
    .summary = "100,000 spheres with shadows, occlusion, fog, blur and clean edges, against none",
    .state_size = sizeof(Comparison),
    .warming_steps = 1,
    .timed_steps = 10,
    .start = start_world,
    .step = draw_in_world,
    .baseline_step = draw_alone,
    .describe = describe_world,
    .stop = stop,
};
