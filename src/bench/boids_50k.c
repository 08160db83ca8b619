// One school, spread evenly over the reef, with a shark. A tenth as many fish are larger, so that
// each has as many neighbours. `samples` is at its highest.
#include <cglm/cglm.h>

#include "base/hash.h"
#include "bench/neighbour_case.h"
#include "nodes/aquarium/aquarium.h"

enum { FISH = 50000, COUNTED = 500 };
static const float SIZE = 0.24f, SIGHT = 3;
static const float CORNER[3] = {-3.2f, 0.4f, -3.2f}, ROOM[3] = {6.4f, 1.8f, 6.4f};
static const Size UNSEEN = {16, 16};

static const ProgramSpec ALL_PAIRS = {.compute = "bench/boids_all_pairs.comp"};

static const Boids *boids_of(const BenchSubject *subject) {
    return &((const Aquarium *)subject->instance->node.state)->boids;
}

static float length_for(int count) {
    return SIZE * cbrtf(USUAL_FISH_COUNT / (float)count);
}

static bool enter(NeighbourCase *run, BenchSubject *subject, int count, Problems *problems) {
    subject_set(subject, "size", SIZE);
    subject_set(subject, "sight", SIGHT);
    subject_set(subject, "samples", 2048);
    subject_set(subject, "schools", 1);
    subject_set(subject, "roam", 0);
    if (!subject_start(subject, UNSEEN, problems)) {
        return false;
    }
    for (int i = 0; i < count * 3; i++) {
        run->scratch[i / 3][i % 3] =
            CORNER[i % 3] + ROOM[i % 3] * hash_to_unit(hash_mix((uint32_t)i + 1));
    }
    buffer_write(boids_of(subject)->places, (size_t)count * sizeof(vec4), run->scratch);
    return true;
}

static bool start(void *state, BenchTools bench, Problems *problems) {
    NeighbourCase *run = state;
    return neighbour_case_init(run, &AQUARIUM_NODE, FISH, &ALL_PAIRS, bench, problems) &&
           enter(run, &run->small, FISH / 10, problems) && enter(run, &run->large, FISH, problems);
}

static void baseline_step(void *state) {
    NeighbourCase *run = state;
    Pass pass = pass_begin(run->all_pairs);
    boids_send(boids_of(&run->large), &run->large.instance->node, pass);
    reef_bind(&((Aquarium *)run->large.instance->node.state)->reef);
    neighbour_case_run_all_pairs(run, pass);
}

static double mean_neighbours(NeighbourCase *run, const Boids *boids) {
    buffer_read(boids->places, (size_t)boids->count * sizeof(vec4), run->scratch);
    float sight = SIGHT * length_for(boids->count);
    int met = 0;
    for (int fish = 0; fish < COUNTED; fish++) {
        for (int other = 0; other < boids->count; other++) {
            met += glm_vec3_distance(run->scratch[fish], run->scratch[other]) < sight;
        }
    }
    return (double)met / COUNTED - 1;
}

static void describe(void *state, TextBuilder *facts) {
    NeighbourCase *run = state;
    neighbour_case_describe(facts, mean_neighbours(run, boids_of(&run->large)),
                            mean_neighbours(run, boids_of(&run->small)));
}

const BenchCase BOIDS_50K_CASE = {
    .name = "boids-50k",
    .summary = "50,000 fish stepped, against all pairs",
    .state_size = sizeof(NeighbourCase),
    .warming_steps = 2,
    .timed_steps = 20,
    .software_slices = 20,
    .start = start,
    .step = neighbour_case_step,
    .baseline_step = baseline_step,
    .tenth_step = neighbour_case_step_tenth,
    .describe = describe,
    .stop = neighbour_case_stop,
};
