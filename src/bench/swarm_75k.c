// A swarm of 7,500 lives until it has divided into cells. Ten copies of it, too far apart to meet,
// then make 75,000 with the same number of neighbours each. `samples` is at its highest.
#include "base/maths.h"
#include "bench/case.h"
#include "bench/crowds.h"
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
static void multiply(Crowds *crowds, GLuint from, GLuint to, float spacing) {
    float(*all)[4] = crowds->scratch;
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
    Crowds *crowds = state;
    if (!crowds_init(crowds, &SWARM_NODE, PARTICLES, &ALL_PAIRS, bench.programs, problems) ||
        !enter(&crowds->small, COLONY, problems) || !enter(&crowds->large, PARTICLES, problems)) {
        return false;
    }
    for (int i = 0; i < DIVIDING_STEPS; i++) {
        subject_step(&crowds->small);
    }
    const Swarm *small = swarm_of(&crowds->small);
    const Swarm *large = swarm_of(&crowds->large);
    multiply(crowds, small->places, large->places, SPACING);
    multiply(crowds, small->motions, large->motions, 0);
    return true;
}

static void baseline_step(void *state, int slices) {
    Crowds *crowds = state;
    Pass pass = pass_begin(crowds->all_pairs);
    swarm_send(swarm_of(&crowds->large), pass);
    crowds_run_all_pairs(crowds, pass, slices);
}

static double mean_neighbours(Crowds *crowds, const Swarm *swarm) {
    buffer_read(swarm->motions, (size_t)swarm->count * sizeof(float[4]), crowds->scratch);
    double sum = 0;
    for (int i = 0; i < swarm->count; i++) {
        sum += crowds->scratch[i][3];
    }
    return sum / swarm->count;
}

static void describe(void *state, TextBuilder *facts) {
    Crowds *crowds = state;
    crowds_describe(facts, mean_neighbours(crowds, swarm_of(&crowds->large)),
                    mean_neighbours(crowds, swarm_of(&crowds->small)));
}

const BenchCase SWARM_75K_CASE = {
    .name = "swarm-75k",
    .summary = "75,000 particles stepped, against all pairs",
    .state_size = sizeof(Crowds),
    .warming_steps = 2,
    .timed_steps = 10,
    .software_slices = 20,
    .start = start,
    .step = crowds_step,
    .baseline_step = baseline_step,
    .tenth_step = crowds_step_tenth,
    .describe = describe,
    .stop = crowds_stop,
};
