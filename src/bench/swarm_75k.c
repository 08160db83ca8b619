// A swarm of 7,500 lives until it has divided into cells. Ten copies of it, too far apart to meet,
// then make 75,000 with the same number of neighbours each. `samples` is at its highest.
#include "base/maths.h"
#include "bench/neighbour_case.h"
#include "nodes/swarm/swarm.h"

enum { COLONY = 7500, COPIES = 10, PARTICLES = COLONY * COPIES };
enum { DIVIDING_STEPS = 150 };
static const float SPACING = 110, ARENA = 40, WIDE_ARENA = 200;
static const Size UNSEEN = {16, 16};

static const ProgramSpec ALL_PAIRS = {.compute = "bench/swarm_all_pairs.comp"};

static Swarm *swarm_of(const BenchSubject *subject) {
    return subject->instance->node.state;
}

static bool enter(BenchSubject *subject, int count, Problems *problems) {
    subject_set(subject, "population", (float)count);
    subject_set(subject, "samples", 4096);
    subject_set(subject, "rate", TICKS_PER_SECOND);
    subject_set(subject, "arena_height", 1);
    subject_set(subject, "arena", count == COLONY ? ARENA : WIDE_ARENA);
    return subject_start(subject, UNSEEN, problems);
}

// Copies follow each other, which keeps the particles numbered species by species.
static void multiply(NeighbourCase *run, GLuint from, GLuint to, float spacing) {
    float(*all)[4] = run->scratch;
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

static bool start(void *state, BenchTools bench, Problems *problems) {
    NeighbourCase *run = state;
    if (!neighbour_case_init(run, &SWARM_NODE, PARTICLES, &ALL_PAIRS, bench, problems) ||
        !enter(&run->small, COLONY, problems) || !enter(&run->large, PARTICLES, problems)) {
        return false;
    }
    for (int i = 0; i < DIVIDING_STEPS; i++) {
        subject_step(&run->small);
    }
    const Swarm *small = swarm_of(&run->small);
    const Swarm *large = swarm_of(&run->large);
    multiply(run, small->places, large->places, SPACING);
    multiply(run, small->motions, large->motions, 0);
    return true;
}

static void baseline_step(void *state) {
    NeighbourCase *run = state;
    Pass pass = pass_begin(run->all_pairs);
    swarm_send(swarm_of(&run->large), pass);
    neighbour_case_run_all_pairs(run, pass);
}

static double mean_neighbours(NeighbourCase *run, const Swarm *swarm) {
    buffer_read(swarm->motions, (size_t)swarm->count * sizeof(float[4]), run->scratch);
    double sum = 0;
    for (int i = 0; i < swarm->count; i++) {
        sum += run->scratch[i][3];
    }
    return sum / swarm->count;
}

static void describe(void *state, TextBuilder *facts) {
    NeighbourCase *run = state;
    neighbour_case_describe(facts, mean_neighbours(run, swarm_of(&run->large)),
                            mean_neighbours(run, swarm_of(&run->small)));
}

const BenchCase SWARM_75K_CASE = {
    .name = "swarm-75k",
    .summary = "75,000 particles stepped, against all pairs",
    .state_size = sizeof(NeighbourCase),
    .warming_steps = 2,
    .timed_steps = 10,
    .software_slices = 20,
    .start = start,
    .step = neighbour_case_step,
    .baseline_step = baseline_step,
    .tenth_step = neighbour_case_step_tenth,
    .describe = describe,
    .stop = neighbour_case_stop,
};
