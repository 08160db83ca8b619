// What the swarm does over many steps.
#include "support/flock.h"
#include "support/test_show.h"

static const Size FRAME = {96, 54};
#define SMALL "count=600;rate=60;"

static Flock flock;

static int root_of(int *parents, int particle) {
    while (parents[particle] != particle) {
        particle = parents[particle] = parents[parents[particle]];
    }
    return particle;
}

// Groups of 100 particles or more, with a clear gap of 3 round each.
static int count_cells(const TestNode *swarm) {
    static int parents[FLOCK_MOST];
    static int sizes[FLOCK_MOST];
    flock_read(&flock, swarm);
    for (int i = 0; i < flock.count; i++) {
        parents[i] = i;
        sizes[i] = 0;
        for (int j = 0; j < i; j++) {
            if (distance_between(flock.places[i], flock.places[j]) < 3) {
                parents[root_of(parents, j)] = i;
            }
        }
    }
    int cells = 0;
    for (int i = 0; i < flock.count; i++) {
        cells += ++sizes[root_of(parents, i)] == 100;
    }
    return cells;
}

TEST(the_mitosis_scene_divides_within_300_steps) {
    FileText scene = file_read("scenes/mitosis.yaml", &(Problems){0});
    TestNode *swarm = test_node_from_scene(scene, FRAME, 1, "rate=60");
    assert_int_equal(count_cells(swarm), 1);
    assert_int_equal(flock.count, 7500);
    test_node_step(swarm, 300);
    int cells = count_cells(swarm);
    print_message("%d cells\n", cells);
    assert_between(cells, 5, 75);
    test_node_destroy(swarm);
    free(scene.bytes);
}

static int compare_doubles(const void *first, const void *second) {
    double gap = *(const double *)first - *(const double *)second;
    return (gap > 0) - (gap < 0);
}

static double median_distance_from_centre(const TestNode *swarm) {
    static double distances[FLOCK_MOST];
    flock_read(&flock, swarm);
    float centre[3] = {0};
    for (int i = 0; i < flock.count * 3; i++) {
        centre[i % 3] += flock.places[i / 3][i % 3] / (float)flock.count;
    }
    for (int i = 0; i < flock.count; i++) {
        distances[i] = distance_between(flock.places[i], centre);
    }
    qsort(distances, (size_t)flock.count, sizeof(double), compare_doubles);
    return distances[flock.count / 2];
}

// Both recipes pulse, in some runs by over a quarter, so one run's last step would not tell.
static void check_settles(const char *recipe, const char *settings, int runs, double size) {
    char *scene = text_format("layers: {s: {chain: {swarm: {rate: 60, recipe: '%s'}}}}", recipe);
    double mean = 0;
    for (int run = 0; run < runs; run++) {
        TestNode *swarm = test_node_from_scene(text_of(scene), FRAME, (uint32_t)run, settings);
        test_node_step(swarm, 300);
        double median = median_distance_from_centre(swarm);
        print_message("%.0f ", median);
        mean += median / runs;
        test_node_destroy(swarm);
    }
    print_message("give %.1f, for %.0f\n", mean, size);
    assert_near(mean, size, 0.25 * size);
    free(scene);
}

// Hiroki Sayama's "Pulsating Eye" and "Linear Oscillator", with their sizes in 3D.
TEST(sayamas_recipes_settle_at_their_size_whatever_the_count) {
    const char *eye = "102 * (293.86, 17.06, 38.3, 0.81, 0.05, 0.83, 0.2, 0.9)"
                      "124 * (226.18, 19.27, 24.57, 0.95, 0.84, 13.09, 0.07, 0.8)"
                      "74 * (49.98, 8.44, 4.39, 0.92, 0.14, 96.92, 0.13, 0.51)";
    const char *oscillator = "133 * (214.41, 17.93, 35.14, 0.64, 0.13, 0.29, 0.08, 0.97)"
                             "24 * (253.6, 7.19, 15.51, 0.82, 0.33, 32.65, 0.34, 0.56)";
    check_settles(eye, "", 8, 48);
    check_settles(oscillator, "", 8, 14);
    check_settles(eye, "count=2400;samples=256", 1, 48);
}

static double farthest(const TestNode *swarm) {
    flock_read(&flock, swarm);
    double most = 0;
    for (int i = 0; i < flock.count; i++) {
        assert_true(isfinite(distance_between(flock.places[i], flock.motions[i])));
        most = fmax(most, distance_between(flock.places[i], (float[3]){0}));
    }
    return most;
}

TEST(coincident_particles_part_without_nan) {
    for (int rule = 0; rule < 2; rule++) {
        TestNode *swarm = test_node_create("swarm", FRAME, 1, rule ? SMALL "rule=sayama" : SMALL);
        flock = (Flock){.count = 600};
        flock_write(&flock, swarm);
        test_node_step(swarm, 30);
        assert_between(farthest(swarm), 1, 80);
        test_node_destroy(swarm);
    }
}

static double share_covered(TestNode *swarm) {
    test_node_draw(swarm);
    int covered = 0;
    for (int i = 0; i < swarm->pixel_count; i++) {
        covered += swarm->pixels[i][3] > 0;
    }
    return (double)covered / swarm->pixel_count;
}

TEST(walls_hold_a_fast_flock_and_the_camera_keeps_it_in_view) {
    static const char *const ARENAS[] = {"arena=100", "arena=3000"};
    for (int i = 0; i < 2; i++) {
        TestNode *swarm = test_node_from_scene(
            text_of(
                "layers: {s: {chain: {swarm: {recipe: '300 * (200, 20, 40, 0.05, 1, 2, 0, 1)'}}}}"),
            FRAME, 1, "rate=60");
        test_node_set(swarm, ARENAS[i]);
        for (int second = 0; second < 8; second++) {
            test_node_step(swarm, 60);
            assert_between(farthest(swarm), 0, 2.001 * test_node_knob(swarm, "arena", 0));
            assert_between(share_covered(swarm), 0.1, 0.7);
        }
        test_node_destroy(swarm);
    }
}

TEST(a_frozen_swarm_survives_any_number_of_scatters) {
    TestNode *swarm = test_node_create("swarm", FRAME, 1, "count=600;rate=0;scatter_force=200");
    for (int i = 0; i < 300; i++) {
        test_node_set(swarm, "scatter=on");
        test_node_step(swarm, 2);
    }
    assert_between(farthest(swarm), 40, 80.01);
    assert_between(share_covered(swarm), 0.01, 0.9);
    test_node_destroy(swarm);
}

TEST(genes_change_live_and_the_triggers_act) {
    const char *ball = SMALL "rule=sayama;species=1;population=300;radius_1=300;separation_1=2;"
                             "arena=3000;wander_1=0;mutation=1;scatter_force=200";
    TestNode *swarm = test_node_create("swarm", FRAME, 1, ball);
    test_node_step(swarm, 100);
    double size = median_distance_from_centre(swarm);
    test_node_set(swarm, "separation=4"); // at rest, the size goes with its root
    test_node_step(swarm, 100);
    assert_near(median_distance_from_centre(swarm) / size, 2, 0.1);

    double widest_change = 0;
    for (int variant = 0; variant < 3; variant++) {
        test_node_set(swarm, "separation=1;mutate=on");
        test_node_step(swarm, 120);
        widest_change = fmax(widest_change, fabs(log(median_distance_from_centre(swarm) / size)));
    }
    assert_between(widest_change, 0.15, log(4.2));
    test_node_set(swarm, "mutation=0");
    test_node_step(swarm, 300);
    assert_near(median_distance_from_centre(swarm) / size, 1, 0.05);

    test_node_set(swarm, "count=1200");
    test_node_rebuild(swarm);
    assert_near(median_distance_from_centre(swarm) / size, 1, 0.05);
    test_node_set(swarm, "rate=0;scatter=on");
    test_node_step(swarm, 1);
    assert_between(median_distance_from_centre(swarm) / size, 1.4, 3);
    test_node_set(swarm, "reseed=on");
    test_node_step(swarm, 1);
    assert_between(farthest(swarm), 10, 10 * sqrt(3));
    test_node_destroy(swarm);
}

TEST(the_skin_takes_each_species_colour_and_blends_between_them) {
    TestNode *swarm = test_node_create(
        "swarm", (Size){192, 192}, 1,
        "count=2000;rate=0;species=2;color_1=0;color_2=1;palette=#f00 "
        "#00f;look=metaballs;blob=0.15;"
        "clarity=0;gloss=0;rim=0;camera_spin=0;camera_pitch=0;wobble=0;calm=0;follow=0.02");
    flock_strew(&flock, 2000, 5);
    for (int i = 0; i < flock.count; i++) {
        flock.places[i][0] += i < 1000 ? -5 : 5;
    }
    flock_write(&flock, swarm);
    test_node_step(swarm, 30);
    test_node_draw(swarm);
    const float *left = swarm->pixels[96 * 192 + 50];
    const float *right = swarm->pixels[96 * 192 + 142];
    assert_true(left[0] > 20 * left[2] && right[2] > 20 * right[0]);
    int blended = 0;
    for (const float *pixel = left; pixel < right; pixel += 4) {
        blended += pixel[0] < 5 * pixel[2] && pixel[2] < 5 * pixel[0];
        assert_near(pixel[3], 1, 1e-3);
    }
    assert_between(blended, 5, 40);
    assert_near(swarm->pixels[0][3], 0, 0);
    test_node_destroy(swarm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_mitosis_scene_divides_within_300_steps),
        gl_test(sayamas_recipes_settle_at_their_size_whatever_the_count),
        gl_test(coincident_particles_part_without_nan),
        gl_test(walls_hold_a_fast_flock_and_the_camera_keeps_it_in_view),
        gl_test(a_frozen_swarm_survives_any_number_of_scatters),
        gl_test(genes_change_live_and_the_triggers_act),
        gl_test(the_skin_takes_each_species_colour_and_blends_between_them),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
