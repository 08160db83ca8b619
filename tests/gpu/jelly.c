// The model's lattice of springs, against the rule in docs/models.md.
#include "base/hash.h"
#include "base/maths.h"
#include "nodes/model/model.h"
#include "nodes/parts/mesh_shapes.h"
#include "support/test_node.h"

static const double PITCH = 0.125;

static JellyMass masses[JELLY_MASSES];
static double offsets[JELLY_MASSES][3];
static double velocities[JELLY_MASSES][3];

static const Jelly *jelly_of(const TestNode *tested) {
    return &((const Model *)tested->instance->node.state)->jelly;
}

static TestNode *punched(const char *settings) {
    TestNode *tested = test_node_create("model", (Size){96, 64}, 1, "jelly=1;punch_scatter=0");
    test_node_set(tested, settings);
    test_node_set(tested, "punch=1");
    test_node_step(tested, 1);
    return tested;
}

static void read_masses(const TestNode *tested) {
    buffer_read(jelly_of(tested)->masses[0], sizeof masses, masses);
}

static double length_of(const float vector[3]) {
    return hypotf(hypotf(vector[0], vector[1]), vector[2]);
}

// The root mean square of the masses' offsets, at its largest over these ticks.
static double wobble_over(TestNode *tested, int ticks) {
    double most = 0;
    for (int tick = 0; tick < ticks; tick++) {
        test_node_step(tested, 1);
        read_masses(tested);
        double sum = 0;
        for (int i = 0; i < JELLY_MASSES; i++) {
            sum += pow(length_of(masses[i].offset), 2);
        }
        assert_true(isfinite(sum));
        most = fmax(most, sqrt(sum / JELLY_MASSES));
    }
    return most;
}

static int index_of(int x, int y, int z) {
    bool is_in = x >= 0 && y >= 0 && z >= 0 && x < JELLY_SIDE && y < JELLY_SIDE && z < JELLY_SIDE;
    return is_in ? x + JELLY_SIDE * (y + JELLY_SIDE * z) : -1;
}

// Each spring once, with equal and opposite pushes on its ends.
static void pull_springs(double stiffness, double seconds, double (*changes)[3]) {
    static const int WAYS[9][3] = {{1, 0, 0}, {0, 1, 0},  {0, 0, 1}, {1, 1, 0}, {1, -1, 0},
                                   {1, 0, 1}, {1, 0, -1}, {0, 1, 1}, {0, 1, -1}};
    for (int spring = 0; spring < 9 * JELLY_MASSES; spring++) {
        int own = spring / 9;
        const int *way = WAYS[spring % 9];
        int other = index_of(own % JELLY_SIDE + way[0], own / JELLY_SIDE % JELLY_SIDE + way[1],
                             own / JELLY_SIDE / JELLY_SIDE + way[2]);
        double length = spring % 9 < 3 ? 1 : sqrt(2);
        double push = 0;
        for (int axis = 0; other >= 0 && axis < 3; axis++) {
            push += way[axis] / length *
                    (stiffness * seconds * (offsets[other][axis] - offsets[own][axis]) +
                     0.02 * (velocities[other][axis] - velocities[own][axis]));
        }
        for (int axis = 0; other >= 0 && axis < 3; axis++) {
            changes[own][axis] += push * way[axis] / length;
            changes[other][axis] -= push * way[axis] / length;
        }
    }
}

static void half_step(const TestNode *tested) {
    const double seconds = 1.0 / 120;
    static double changes[JELLY_MASSES][3];
    memset(changes, 0, sizeof changes);
    pull_springs(pow(test_node_knob(tested, "jelly_speed", 0) / PITCH, 2), seconds, changes);
    double anchor = pow(TAU * test_node_knob(tested, "jelly_wobble", 0), 2);
    double kept = pow(0.01, seconds / test_node_knob(tested, "jelly_settle", 0));
    for (int i = 0; i < JELLY_MASSES; i++) {
        for (int axis = 0; axis < 3; axis++) {
            velocities[i][axis] = kept * (velocities[i][axis] + changes[i][axis] -
                                          anchor * seconds * offsets[i][axis]);
            offsets[i][axis] += velocities[i][axis] * seconds;
        }
    }
}

TEST(the_springs_match_the_rule) {
    TestNode *tested = punched("jelly_speed=3;punch_position=0.4 -0.3");
    read_masses(tested);
    for (int i = 0; i < 3 * JELLY_MASSES; i++) {
        offsets[i / 3][i % 3] = masses[i / 3].offset[i % 3];
        velocities[i / 3][i % 3] = masses[i / 3].velocity[i % 3];
    }
    for (int half = 0; half < 2 * 20; half++) {
        half_step(tested);
    }
    assert_between(wobble_over(tested, 20), 0.03, 0.3);
    for (int i = 0; i < 3 * JELLY_MASSES; i++) {
        assert_near(masses[i / 3].offset[i % 3], offsets[i / 3][i % 3], 1e-5);
    }
    test_node_destroy(tested);
}

// Until a mass that is 1.5 from the fist has moved.
static int ticks_to_cross(const char *speed) {
    TestNode *tested =
        punched("punch_squash=0;punch_size=0.2;punch_position=-0.8 0;jelly_wobble=0.5");
    test_node_set(tested, speed);
    int ticks = 0;
    do {
        test_node_step(tested, 1);
        read_masses(tested);
    } while (++ticks < 200 && length_of(masses[index_of(15, 10, 10)].offset) < 0.002);
    test_node_destroy(tested);
    return ticks;
}

TEST(a_dent_travels_as_a_wave) {
    double slow = ticks_to_cross("jelly_speed=0.75");
    assert_between(slow, 40, 1.5 / 0.75 * 60);
    assert_near(ticks_to_cross("jelly_speed=1.5") / slow, 0.5, 0.1);
}

TEST(it_settles_in_the_time_that_it_is_given) {
    TestNode *tested = punched("jelly_settle=0.5;jelly_wobble=3;punch_squash=1");
    double first = wobble_over(tested, 30);
    assert_between(wobble_over(tested, 30) / first, 0.04, 0.13);
    test_node_step(tested, 60);
    assert_between(wobble_over(tested, 10) / first, 0, 2e-4);
    test_node_destroy(tested);
}

// Noise stirs every mode, and is too faint for the limits to hide one that grows.
TEST(no_corner_of_the_knobs_lets_any_mode_grow) {
    for (int corner = 0; corner < 8; corner++) {
        TestNode *tested = punched(corner & 1 ? "jelly_speed=6" : "jelly_speed=0.3");
        test_node_set(tested, corner & 2 ? "jelly_wobble=6" : "jelly_wobble=0.5");
        test_node_set(tested, corner & 4 ? "jelly_settle=10" : "jelly_settle=0.1");
        memset(masses, 0, sizeof masses);
        for (int i = 0; i < 3 * JELLY_MASSES; i++) {
            masses[i / 3].offset[i % 3] =
                0.001f * (hash_to_unit(hash_pair(7, (uint32_t)i)) - 0.25f);
        }
        buffer_write(jelly_of(tested)->masses[0], sizeof masses, masses);
        double first = wobble_over(tested, 5);
        assert_between(first, 1e-4, 1e-3);
        test_node_step(tested, 25);
        assert_between(wobble_over(tested, 10), 0, 0.95 * first);
        test_node_destroy(tested);
    }
}

TEST(a_punch_on_every_tick_cannot_throw_it_apart) {
    TestNode *tested = punched("jelly_speed=6;jelly_wobble=0.5;jelly_settle=10;punch_size=2");
    for (int tick = 0; tick < 40; tick++) {
        test_node_set(tested, "punch=1");
        assert_between(wobble_over(tested, 1), 0.01, 0.8001);
    }
    test_node_destroy(tested);
}

TEST(it_runs_only_from_a_punch_until_it_is_turned_off) {
    TestNode *tested = test_node_create("model", (Size){8, 8}, 1, "punch=1");
    const char *turns[] = {"", "jelly=1", "punch=1", "", "jelly=0"};
    for (int i = 0; i < ARRAY_LENGTH(turns); i++) {
        test_node_set(tested, turns[i]);
        test_node_step(tested, 1);
        assert_int_equal(jelly_of(tested)->is_awake, i == 2 || i == 3);
    }
    test_node_destroy(tested);
}

// A dent's wall that faces the light is lighter than the one that faces away.
TEST(normals_follow_a_dent_and_a_rebuild_keeps_it) {
    TestNode *tested =
        punched("punch_squash=0;gloss=0;palette=#fff #fff;camera_spin=0;camera_pitch=0;fog=0");
    test_node_give_mesh(tested, mesh_shape_build(MESH_BOX));
    for (int pass = 0; pass < 2; pass++) {
        test_node_step(tested, 2);
        test_node_draw(tested);
        assert_between(tested->pixels[25 * 96 + 54][0] / tested->pixels[38 * 96 + 41][0], 1.3, 20);
        test_node_rebuild(tested);
    }
    test_node_destroy(tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_springs_match_the_rule),
        gl_test(a_dent_travels_as_a_wave),
        gl_test(it_settles_in_the_time_that_it_is_given),
        gl_test(no_corner_of_the_knobs_lets_any_mode_grow),
        gl_test(a_punch_on_every_tick_cannot_throw_it_apart),
        gl_test(it_runs_only_from_a_punch_until_it_is_turned_off),
        gl_test(normals_follow_a_dent_and_a_rebuild_keeps_it),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
