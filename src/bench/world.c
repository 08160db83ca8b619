// The spheres of `particles-100k`, drawn in a world with all its passes, and by themselves.
#include "nodes/world/world.h"
#include "bench/case.h"
#include "bench/subject.h"
#include "nodes/particles/particles.h"

static const Size FRAME = {1920, 1080};
static const float SPHERES = 100000, RADIUS = 0.0146f;
static const char *const SAME_CAMERA[] = {"camera_pitch", "camera_distance"};

typedef struct {
    BenchSubject spheres;
    BenchSubject world;
    Texture picture;
    Texture plain;
} Comparison;

static bool start(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    subject_init(&comparison->spheres, &PARTICLES_NODE, bench.programs, problems);
    subject_set(&comparison->spheres, "count", SPHERES);
    subject_set(&comparison->spheres, "size", RADIUS);
    subject_init(&comparison->world, &WORLD_NODE, bench.programs, problems);
    if (!subject_start(&comparison->spheres, FRAME, problems)) {
        return false;
    }
    for (int i = 0; i < ARRAY_LENGTH(SAME_CAMERA); i++) {
        subject_set(&comparison->world, SAME_CAMERA[i],
                    node_number(&comparison->spheres.instance->node, SAME_CAMERA[i]));
    }
    subject_set(&comparison->world, "floor", 0); // the baseline has none to draw
    subject_start(&comparison->world, FRAME, problems);
    comparison->picture = scope_texture(bench.scope, GL_RGBA16F, FRAME);
    comparison->plain = scope_texture(bench.scope, GL_RGBA16F, FRAME);
    return bench_check_scope(bench.scope, problems) && problems->count == 0;
}

static void step(void *state) {
    Comparison *comparison = state;
    WorldMember member = {&comparison->spheres.instance->node, 1};
    subject_draw(
        &comparison->world,
        &(NodeFrame){.output = &comparison->picture, .members = &member, .member_count = 1});
}

static void baseline_step(void *state) {
    Comparison *comparison = state;
    subject_draw(&comparison->spheres, &(NodeFrame){.output = &comparison->plain});
}

static void describe(void *state, TextBuilder *facts) {
    Comparison *comparison = state;
    double changed = bench_compare(&comparison->picture, &comparison->plain, 0.01f).share;
    texture_clear(&comparison->picture);
    text_append(facts, "; the passes change %.1f%% of the frame, and the spheres cover %.1f%%",
                100 * changed,
                100 * bench_compare(&comparison->picture, &comparison->plain, 0).share);
}

static void stop(void *state) {
    Comparison *comparison = state;
    subject_free(&comparison->spheres);
    subject_free(&comparison->world);
}

const BenchCase WORLD_CASE = {
    .name = "world",
    .summary = "100,000 spheres with shadows, occlusion, fog, blur and clean edges, against none",
    .state_size = sizeof(Comparison),
    .warming_steps = 1,
    .timed_steps = 10,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
