// The neighbour grid, seen through a swarm that counts its neighbours and sums their push.
#include "support/flock.h"

#define PROBE                                                                                      \
    "rule=sayama;rate=60;attention=250000;species=1;cohesion_1=0;alignment_1=0;wander_1=0;"        \
    "pace_1=0;top_speed_1=40;separation_1=0.1;arena_height=1;count=3000;population=3000;"
enum { COUNT = 3000 };
static const Size FRAME = {16, 16};

static Flock before;
static Flock after;

static int count_within(int particle, double radius) {
    int count = 0;
    for (int i = 0; i < before.count; i++) {
        count +=
            i != particle && distance_between(before.places[i], before.places[particle]) < radius;
    }
    return count;
}

static void step_from_before(TestNode *probe) {
    flock_write(&before, probe);
    test_node_step(probe, 1);
    flock_read(&after, probe);
}

TEST(below_the_cap_the_grid_finds_what_brute_force_finds) {
    // Radii below a cell and over the whole grid; a swarm within one cell, and far outside the box.
    static const char *const CASES[] = {
        "arena=60;radius_1=4",   "arena=60;radius_1=15", "arena=60;radius_1=300",
        "arena=3000;radius_1=9", "arena=5;radius_1=12",  "arena=60;arena_height=0.1;radius_1=12",
    };
    flock_strew(&before, COUNT, 50);
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        TestNode *probe = test_node_create("swarm", FRAME, 1, PROBE "samples=4096");
        test_node_set(probe, CASES[i]);
        step_from_before(probe);
        double radius = test_node_knob(probe, "radius_1", 0);
        double total = 0;
        for (int particle = 0; particle < COUNT; particle++) {
            assert_between(after.motions[particle][3], count_within(particle, radius - 1e-5),
                           count_within(particle, radius + 1e-5));
            total += after.motions[particle][3];
        }
        assert_between(total, 1000, COUNT * COUNT);
        test_node_destroy(probe);
    }
}

// The count, then the push along each axis.
static double sum_of(const Flock *flock, int particle, int which) {
    return which == 3 ? flock->motions[particle][3]
                      : flock->motions[particle][which] - before.motions[particle][which];
}

TEST(above_the_cap_sums_are_unbiased) {
    enum { TRIALS = 200 };
    static Flock exact;
    static double errors[COUNT][4];
    static double squares[COUNT][4];
    flock_strew(&before, COUNT, 20);
    TestNode *probe =
        test_node_create("swarm", FRAME, 1, PROBE "arena=60;radius_1=18;samples=4096");
    step_from_before(probe);
    exact = after;
    test_node_set(probe, "samples=64");
    for (int trial = 0; trial < TRIALS; trial++) {
        step_from_before(probe);
        for (int i = 0; i < COUNT * 4; i++) {
            double error = sum_of(&after, i / 4, i % 4) - sum_of(&exact, i / 4, i % 4);
            errors[i / 4][i % 4] += error;
            squares[i / 4][i % 4] += error * error;
        }
    }
    // Unbiased, each particle's summed error over its spread is a unit normal draw. A sample that
    // favoured one side would move their mean; one that favoured near or far, their variance.
    for (int which = 0; which < 4; which++) {
        double mean = 0;
        double variance = 0;
        for (int particle = 0; particle < COUNT; particle++) {
            assert_true(squares[particle][which] > 0); // it did sample
            double score = errors[particle][which] / sqrt(squares[particle][which]);
            mean += score / COUNT;
            variance += score * score / COUNT;
        }
        assert_near(mean, 0, 0.08);
        assert_near(variance, 1, 0.15);
    }
    test_node_destroy(probe);
}

TEST(the_sort_is_stable_so_a_sampled_run_repeats) {
    Flock *runs[] = {&before, &after};
    for (int run = 0; run < 2; run++) {
        TestNode *swarm = test_node_create("swarm", FRAME, 5, "count=3000;samples=64;rate=60");
        test_node_step(swarm, 40);
        flock_read(runs[run], swarm);
        test_node_destroy(swarm);
    }
    assert_memory_equal(&before, &after, sizeof after);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(below_the_cap_the_grid_finds_what_brute_force_finds),
        gl_test(above_the_cap_sums_are_unbiased),
        gl_test(the_sort_is_stable_so_a_sampled_run_repeats),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
