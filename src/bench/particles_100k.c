// Both sides step the same 100,000 spheres and draw them at 1920x1080; the baseline as meshes.
#include "bench/case.h"
#include "bench/subject.h"
#include "nodes/particles/particles.h"

static const Size FRAME = {1920, 1080};
enum { SPHERES = 100000 };
// Five times the default number, so smaller by the cube root of that, as a change of quality has
// it.
static const float RADIUS = 0.0146f;
static const float FAINT = 0.1f;

typedef struct {
    BenchSubject sides[SPHERE_STYLE_COUNT];
    Texture pictures[SPHERE_STYLE_COUNT];
} Comparison;

static bool start(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    for (int style = 0; style < SPHERE_STYLE_COUNT; style++) {
        BenchSubject *side = &comparison->sides[style];
        subject_init(side, &PARTICLES_NODE, bench.programs, problems);
        subject_set(side, "count", SPHERES);
        subject_set(side, "size", RADIUS);
        subject_set(side, "style", (float)style);
        subject_start(side, FRAME, problems);
        comparison->pictures[style] = scope_texture(bench.scope, GL_RGBA16F, FRAME);
    }
    return bench_check_scope(bench.scope, problems) && problems->count == 0;
}

static void play(Comparison *comparison, SphereStyle style) {
    subject_step(&comparison->sides[style]);
    subject_draw(&comparison->sides[style], &(NodeFrame){.output = &comparison->pictures[style]});
}

static void step(void *state) {
    play(state, SPHERE_IMPOSTOR);
}

static void baseline_step(void *state) {
    play(state, SPHERE_MESH);
}

static void describe(void *state, TextBuilder *facts) {
    const Texture *pictures = ((Comparison *)state)->pictures;
    double differing =
        bench_compare(&pictures[SPHERE_IMPOSTOR], &pictures[SPHERE_MESH], FAINT).share;
    texture_clear(&pictures[SPHERE_MESH]);
    double lit = bench_compare(&pictures[SPHERE_IMPOSTOR], &pictures[SPHERE_MESH], 0).share;
    text_append(facts, "; they cover %.1f%% of the frame, and the pictures differ in %.1f%%",
                100 * lit, 100 * differing);
}

static void stop(void *state) {
    Comparison *comparison = state;
    for (int style = 0; style < SPHERE_STYLE_COUNT; style++) {
        subject_free(&comparison->sides[style]);
    }
}

const BenchCase PARTICLES_100K_CASE = {
    .name = "particles-100k",
    .summary = "100,000 spheres stepped and drawn at 1920x1080, against 80-triangle meshes",
    .state_size = sizeof(Comparison),
    .warming_steps = 1,
    .timed_steps = 10,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
