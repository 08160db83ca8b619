// One school, spread evenly over the reef, with a shark. A tenth as many fish are larger, so that
// each has as many neighbours. `samples` is at its highest.
#include <cglm/cglm.h>

#include "app/bench/all_pairs.h"
#include "app/bench/case.h"
#include "base/hash.h"
#include "nodes/aquarium/aquarium.h"

enum { FISH = 50000, COUNTED = 500 };
static const float SIZE = 0.24f, SIGHT = 3;
static const float CORNER[3] = {-3.2f, 0.4f, -3.2f}, ROOM[3] = {6.4f, 1.8f, 6.4f};
static const Size UNSEEN = {16, 16};

static const ProgramSpec ALL_PAIRS = {.compute = "bench/boids_all_pairs.comp"};

typedef struct {
    Contestant small;
    Contestant large;
    AllPairs pairs;
    vec4 *places;
} Contest;

static const Boids *boids_of(const Contestant *contestant) {
    return &((const Aquarium *)contestant->instance->node.state)->boids;
}

static float length_for(int count) {
    return SIZE * cbrtf(USUAL_FISH_COUNT / (float)count);
}

static bool enter(Contest *contest, Contestant *contestant, int count, Problems *problems) {
    contestant_set(contestant, "count", (float)count);
    contestant_set(contestant, "size", SIZE);
    contestant_set(contestant, "sight", SIGHT);
    contestant_set(contestant, "samples", 2048);
    contestant_set(contestant, "schools", 1);
    contestant_set(contestant, "roam", 0);
    if (!contestant_enter(contestant, UNSEEN, problems)) {
        return false;
    }
    for (int i = 0; i < count * 3; i++) {
        contest->places[i / 3][i % 3] =
            CORNER[i % 3] + ROOM[i % 3] * hash_to_unit(hash_mix((uint32_t)i + 1));
    }
    buffer_write(boids_of(contestant)->places, (size_t)count * sizeof(vec4), contest->places);
    return true;
}

static bool start(void *state, Workbench bench, Problems *problems) {
    Contest *contest = state;
    Programs *programs = bench.programs;
    contest->places = memory_zeroed(FISH, sizeof(vec4));
    contestant_init(&contest->small, &AQUARIUM_NODE, programs, problems);
    contestant_init(&contest->large, &AQUARIUM_NODE, programs, problems);
    return enter(contest, &contest->small, FISH / 10, problems) &&
           enter(contest, &contest->large, FISH, problems) &&
           all_pairs_init(&contest->pairs, &contest->large, &ALL_PAIRS, programs, problems);
}

static void step(void *state) {
    contestant_step(&((Contest *)state)->large);
}

static void tenth_step(void *state) {
    contestant_step(&((Contest *)state)->small);
}

static void baseline_step(void *state, int slices) {
    Contest *contest = state;
    Pass pass = pass_begin(contest->pairs.program);
    boids_send(boids_of(&contest->large), &contest->large.instance->node, pass);
    all_pairs_run(&contest->pairs, pass, slices);
}

static double mean_neighbours(Contest *contest, const Boids *boids) {
    buffer_read(boids->places, (size_t)boids->count * sizeof(vec4), contest->places);
    float sight = SIGHT * length_for(boids->count);
    int met = 0;
    for (int fish = 0; fish < COUNTED; fish++) {
        for (int other = 0; other < boids->count; other++) {
            met += glm_vec3_distance(contest->places[fish], contest->places[other]) < sight;
        }
    }
    return (double)met / COUNTED - 1;
}

static void describe(void *state, TextBuilder *facts) {
    Contest *contest = state;
    text_append(facts, ", %.0f neighbours each (%.0f at a tenth)",
                mean_neighbours(contest, boids_of(&contest->large)),
                mean_neighbours(contest, boids_of(&contest->small)));
}

static void stop(void *state) {
    Contest *contest = state;
    contestant_free(&contest->small);
    contestant_free(&contest->large);
    scope_free(&contest->pairs.scope);
    free(contest->places);
}

const BenchCase BOIDS_50K_CASE = {
    .name = "boids-50k",
    .summary = "50,000 fish stepped, against all pairs",
    .state_size = sizeof(Contest),
    .warming_steps = 2,
    .timed_steps = 20,
    .software_slices = 20,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .tenth_step = tenth_step,
    .describe = describe,
    .stop = stop,
};
