// A swarm of 7,500 lives until it has divided into cells. Ten copies of it, too far apart to meet,
// then make 75,000 with the same number of neighbours each. `samples` is at its highest.
#include "app/bench/all_pairs.h"
#include "app/bench/case.h"
#include "base/maths.h"
#include "nodes/swarm/swarm.h"

enum { COLONY = 7500, COPIES = 10, PARTICLES = COLONY * COPIES };
enum { DIVIDING_STEPS = 150 };
static const float SPACING = 110, WIDE_ARENA = 200;
static const Size UNSEEN = {16, 16};

static const ProgramSpec ALL_PAIRS = {.compute = "bench/swarm_all_pairs.comp"};

typedef struct {
    Contestant small;
    Contestant large;
    AllPairs pairs;
    float (*scratch)[4];
} Contest;

static Swarm *swarm_of(const Contestant *contestant) {
    return contestant->instance->node.state;
}

static void prepare(Contestant *contestant, int count, Programs *programs, Problems *problems) {
    contestant_init(contestant, &SWARM_NODE, programs, problems);
    contestant_set(contestant, "count", (float)count);
    contestant_set(contestant, "population", (float)count);
    contestant_set(contestant, "samples", 4096);
    contestant_set(contestant, "rate", TICKS_PER_SECOND);
    contestant_set(contestant, "arena_height", 1);
}

// Copies follow each other, which keeps the particles numbered species by species.
static void multiply(Contest *contest, GLuint from, GLuint to, float spacing) {
    float(*all)[4] = contest->scratch;
    buffer_read(from, COLONY * sizeof *all, all);
    for (int i = PARTICLES - 1; i >= 0; i--) {
        int copy = i % COPIES;
        int station[3] = {copy % 3, copy / 3 % 2, copy / 6};
        const float *original = all[i / COPIES];
        all[i][0] = original[0] + spacing * ((float)station[0] - 1);
        all[i][1] = original[1] + spacing * ((float)station[1] - 0.5f);
        all[i][2] = original[2] + spacing * ((float)station[2] - 0.5f);
        all[i][3] = original[3];
    }
    buffer_write(to, PARTICLES * sizeof *all, all);
}

static bool start(void *state, Workbench bench, Problems *problems) {
    Contest *contest = state;
    Programs *programs = bench.programs;
    contest->scratch = memory_zeroed(PARTICLES, sizeof *contest->scratch);
    prepare(&contest->small, COLONY, programs, problems);
    prepare(&contest->large, PARTICLES, programs, problems);
    contestant_set(&contest->large, "arena", WIDE_ARENA);
    if (!all_pairs_init(&contest->pairs, &contest->large, &ALL_PAIRS, programs, problems) ||
        !contestant_enter(&contest->small, UNSEEN, problems) ||
        !contestant_enter(&contest->large, UNSEEN, problems)) {
        return false;
    }
    for (int i = 0; i < DIVIDING_STEPS; i++) {
        contestant_step(&contest->small);
    }
    const Swarm *small = swarm_of(&contest->small);
    const Swarm *large = swarm_of(&contest->large);
    multiply(contest, small->places, large->places, SPACING);
    multiply(contest, small->motions, large->motions, 0);
    return true;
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
    swarm_send(swarm_of(&contest->large), pass);
    all_pairs_run(&contest->pairs, pass, slices);
}

static double mean_neighbours(Contest *contest, const Swarm *swarm) {
    buffer_read(swarm->motions, (size_t)swarm->count * sizeof(float[4]), contest->scratch);
    double sum = 0;
    for (int i = 0; i < swarm->count; i++) {
        sum += contest->scratch[i][3];
    }
    return sum / swarm->count;
}

static void describe(void *state, TextBuilder *facts) {
    Contest *contest = state;
    text_append(facts, ", %.0f neighbours each (%.0f at a tenth)",
                mean_neighbours(contest, swarm_of(&contest->large)),
                mean_neighbours(contest, swarm_of(&contest->small)));
}

static void stop(void *state) {
    Contest *contest = state;
    contestant_free(&contest->small);
    contestant_free(&contest->large);
    scope_free(&contest->pairs.scope);
    free(contest->scratch);
}

const BenchCase SWARM_75K_CASE = {
    .name = "swarm-75k",
    .summary = "75,000 particles stepped, against all pairs",
    .state_size = sizeof(Contest),
    .warming_steps = 2,
    .timed_steps = 10,
    .software_slices = 20,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .tenth_step = tenth_step,
    .describe = describe,
    .stop = stop,
};
