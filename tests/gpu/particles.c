#include "nodes/particles/particles.h"
#include "base/hash.h"
#include "base/maths.h"
#include "support/test_node.h"

enum { COUNT = 4000 };
static const Size FRAME = {144, 96};

typedef struct {
    float places[COUNT][4];
    float motions[COUNT][4];
} Cloud;

static Cloud before;
static Cloud after;

static const Particles *state_of(const TestNode *tested) {
    return tested->instance->node.state;
}

static void read_cloud(const TestNode *tested, Cloud *cloud) {
    buffer_read(state_of(tested)->spheres.places, sizeof cloud->places, cloud->places);
    buffer_read(state_of(tested)->spheres.motions, sizeof cloud->motions, cloud->motions);
}

static double lattice_noise(const double point[3], int component) {
    double sum = 0;
    for (int corner = 0; corner < 8; corner++) {
        double weight = 1;
        uint32_t key = 0;
        for (int axis = 0; axis < 3; axis++) {
            int side = corner >> axis & 1;
            double along = fraction(point[axis]);
            double fade = pow(along, 3) * (6 * along * along - 15 * along + 10);
            weight *= side ? fade : 1 - fade;
            key |= ((uint32_t)((int)floor(point[axis]) + side) & 255) << (8 * axis);
        }
        sum += weight * ((hash_mix(key + 1) >> (10 * component) & 1023) / 511.5 - 1);
    }
    return sum;
}

// One octave of the potential, as a vector in the world's axes.
static double octave(const double turn[3][3], double frequency, const double shift[3],
                     const double position[3], int component) {
    double point[3];
    for (int i = 0; i < 3; i++) {
        point[i] = shift[i] + frequency * (turn[0][i] * position[0] + turn[1][i] * position[1] +
                                           turn[2][i] * position[2]);
    }
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += turn[component][i] * lattice_noise(point, i) / frequency;
    }
    return sum;
}

static double potential(const TestNode *tested, const double position[3], int component) {
    static const double COARSE[3][3] = {
        {2 / 3., -1 / 3., 2 / 3.}, {2 / 3., 2 / 3., -1 / 3.}, {-1 / 3., 2 / 3., 2 / 3.}};
    static const double FINE[3][3] = {
        {2 / 7., 3 / 7., 6 / 7.}, {3 / 7., -6 / 7., 2 / 7.}, {6 / 7., 2 / 7., -3 / 7.}};
    double size = test_node_knob(tested, "curl_size", 0);
    double shift = state_of(tested)->noise_phase * 256;
    return octave(COARSE, 1 / size, (double[]){shift, 0, 0}, position, component) +
           octave(FINE, 2.3 / size, (double[]){0, -2 * shift, 0.5}, position, component) *
               test_node_knob(tested, "curl_detail", 0);
}

static double slope(const TestNode *tested, const float place[3], int component, int axis) {
    double high[3] = {place[0], place[1], place[2]};
    double low[3] = {place[0], place[1], place[2]};
    high[axis] += 1e-5;
    low[axis] -= 1e-5;
    return (potential(tested, high, component) - potential(tested, low, component)) / 2e-5;
}

// By finite differences, so agreement also shows that the GPU's flow is a curl, free of divergence.
static double flow(const TestNode *tested, const float place[3], int axis) {
    int next = (axis + 1) % 3;
    int last = (axis + 2) % 3;
    double curl = slope(tested, place, last, next) - slope(tested, place, next, last);
    return test_node_knob(tested, "curl", 0) * curl +
           (axis == 1 ? test_node_knob(tested, "rise", 0) : 0);
}

static void check_survivor(const TestNode *tested, int i) {
    double kept = exp(-test_node_knob(tested, "drag", 0) / 60.0);
    for (int axis = 0; axis < 3; axis++) {
        double velocity =
            kept * before.motions[i][axis] + (1 - kept) * flow(tested, before.places[i], axis);
        assert_near(after.motions[i][axis], velocity, 2e-3);
        assert_near(after.places[i][axis], before.places[i][axis] + velocity / 60, 1e-4);
    }
    double life = after.motions[i][3];
    assert_between(1 / (before.motions[i][3] - life) / 60, 0.599,
                   1.401); // seconds, for a life of 1
    if (life < 0.9) {
        assert_near(after.places[i][3], 0.1 * sqrt(life), 1e-5);
    }
}

TEST(steps_follow_the_rule_and_only_births_follow_the_emitter) {
    TestNode *tested =
        test_node_create("particles", FRAME, 1,
                         "count=4000;life=1;size=0.1;size_spread=0;curl=1.5;curl_size=0.7;"
                         "drag=20;emitter=ball;emitter_size=0.2;emitter_position=0 0 0");
    test_node_set(tested, "emitter_position=4 0 0");
    test_node_step(tested, 1);
    for (int step = 0; step < 4; step++) {
        read_cloud(tested, &before);
        test_node_step(tested, 1);
        read_cloud(tested, &after);
        int births = 0;
        for (int i = 0; i < COUNT; i++) {
            const float *place = after.places[i];
            if (after.motions[i][3] > before.motions[i][3]) {
                births++;
                assert_between(hypotf(place[0] - 4, hypotf(place[1], place[2])), 0, 0.221);
            } else {
                check_survivor(tested, i);
            }
        }
        assert_near(births, COUNT / 60.0, 35);
    }
    test_node_destroy(tested);
}

#define AT_REST                                                                                    \
    "count=4000;life=1;curl=0;rise=0;emitter_size=0;strand_width=0;emitter_position=0 0 0;"

TEST(spheres_stay_behind_when_the_parent_of_their_emitter_moves) {
    // The first bears nothing, and goes round once a second. The second rides above it.
    TestNode *tested =
        test_node_create("particles", FRAME, 1,
                         AT_REST "emitters=2;share_1=0;path_1=orbit;path_size_1=2;path_speed_1=0;"
                                 "parent_2=1;path_2=still;position_2=0 1 0;hue_2=90");
    test_node_set(tested, "path_speed_1=1");
    int births = 0;
    for (int step = 1; step <= 30; step++) {
        read_cloud(tested, &before);
        test_node_step(tested, 1);
        read_cloud(tested, &after);
        for (int i = 0; i < COUNT; i++) {
            const float *place = after.places[i];
            if (after.motions[i][3] < before.motions[i][3]) {
                assert_memory_equal(place, before.places[i], sizeof(float[3]));
                continue;
            }
            births++;
            assert_near(hypotf(place[0], place[2]), 2, 0.004);
            assert_near(place[1], 1, 1e-5);
            assert_near(remainder(atan2f(-place[2], place[0]) / TAU * 60 - step, 60), -0.5, 0.51);
        }
    }
    assert_near(births, COUNT / 2.0, 300);
    test_node_destroy(tested);
}

TEST(emitters_share_one_buffer_by_their_shares) {
    TestNode *tested = test_node_create(
        "particles", FRAME, 1,
        AT_REST "emitters=2;share_1=0.2;share_2=0.6;path_2=still;position_2=1 0 0;hue_2=90");
    static float hues[COUNT];
    read_cloud(tested, &after);
    buffer_read(state_of(tested)->spheres.hues, sizeof hues, hues);
    double second = 0;
    for (int i = 0; i < COUNT; i++) {
        second += after.places[i][0];
        assert_near(hues[i], after.places[i][0] * TAU / 4, 1e-4);
    }
    assert_near(second / COUNT, 0.75, 0.03);
    test_node_destroy(tested);
}

static bool upper_left(double x, double y) {
    return x < 0.25 && y > 0.5;
}

static bool nowhere(double x, double y) {
    return x + y < 0;
}

TEST(spheres_are_born_over_the_light_of_their_nursery) {
    TestNode *tested = test_node_create(
        "particles", FRAME, 1, AT_REST "size=0.02;camera_yaw=70;camera_pitch=30;camera_spin=0");
    test_node_wire(tested, "nursery", upper_left);
    test_node_step(tested, 90);
    test_node_draw(tested);
    int covered[2] = {0};
    for (int i = 0; i < tested->pixel_count; i++) {
        covered[i % FRAME.width < 39 && i / FRAME.width > 45] += tested->pixels[i][3] > 0;
    }
    assert_int_equal(covered[0], 0);
    assert_between(covered[1], 750, 39 * 50);

    test_node_wire(tested, "nursery", nowhere);
    test_node_step(tested, 90);
    test_node_draw(tested);
    for (int i = 0; i < tested->pixel_count; i++) {
        assert_near(tested->pixels[i][3], 0, 0);
    }
    test_node_destroy(tested);
}

static void run_to(Cloud *cloud, uint32_t seed, const char *midway) {
    TestNode *tested =
        test_node_create("particles", FRAME, seed, "count=4000;emitter_position=0 0 0");
    test_node_set(tested, midway);
    test_node_step(tested, 4);
    read_cloud(tested, cloud);
    test_node_destroy(tested);
}

TEST(a_seed_gives_identical_bytes) {
    run_to(&before, 5, "");
    run_to(&after, 5, "");
    assert_memory_equal(&before, &after, sizeof before);
    run_to(&after, 6, "");
    assert_memory_not_equal(&before, &after, sizeof before);
}

TEST(a_burst_swells_the_cloud_without_changing_its_form) {
    run_to(&before, 5, "");
    run_to(&after, 5, "burst_force=50;burst=on");
    double swell = after.places[0][3] / before.places[0][3];
    assert_between(swell, 1.3, 1.5);
    for (int i = 0; i < COUNT; i++) {
        assert_near(after.places[i][1], before.places[i][1] * swell, 1e-3);
    }
}

// Two spheres of radius 1 that cut through each other: white on the left, and black.
static TestNode *draw_pair(const char *style) {
    TestNode *tested = test_node_create("particles", FRAME, 1,
                                        "count=4000;shading=flat;fog=0;color_spread=0;palette="
                                        "white;camera_pitch=0;camera_distance=6");
    test_node_set(tested, style);
    before = (Cloud){.places = {{-0.4f, 0, 0, 1}, {0.4f, 0, 0, 1}}, .motions = {{0, 0, 0, 1}}};
    buffer_write(state_of(tested)->spheres.places, sizeof before.places, before.places);
    buffer_write(state_of(tested)->spheres.motions, sizeof before.motions, before.motions);
    test_node_draw(tested);
    return tested;
}

static bool ray_hits(int pixel, double center_x) {
    int column = pixel % FRAME.width;
    int row = pixel / FRAME.width;
    double x = ((column + 0.5) / FRAME.width * 2 - 1) * tan(TAU / 16) * size_aspect(FRAME);
    double y = ((row + 0.5) / FRAME.height * 2 - 1) * tan(TAU / 16);
    double along = (x * center_x + 6) / sqrt(x * x + y * y + 1);
    return center_x * center_x + 36 - along * along < 1;
}

TEST(impostors_and_meshes_have_true_outlines_and_meet_by_depth) {
    const char *styles[] = {"style=impostor", "style=mesh"};
    const int tolerated[] = {2, 160};
    for (int i = 0; i < ARRAY_LENGTH(styles); i++) {
        TestNode *tested = draw_pair(styles[i]);
        int wrong = 0;
        for (int pixel = 0; pixel < tested->pixel_count; pixel++) {
            bool is_covered = ray_hits(pixel, -0.4) || ray_hits(pixel, 0.4);
            bool is_white = is_covered && pixel % FRAME.width < FRAME.width / 2;
            wrong += tested->pixels[pixel][3] != (float)is_covered ||
                     tested->pixels[pixel][0] != (float)is_white;
        }
        assert_between(wrong, 0, tolerated[i]);
        test_node_destroy(tested);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(steps_follow_the_rule_and_only_births_follow_the_emitter),
        gl_test(spheres_stay_behind_when_the_parent_of_their_emitter_moves),
        gl_test(emitters_share_one_buffer_by_their_shares),
        gl_test(spheres_are_born_over_the_light_of_their_nursery),
        gl_test(a_seed_gives_identical_bytes),
        gl_test(a_burst_swells_the_cloud_without_changing_its_form),
        gl_test(impostors_and_meshes_have_true_outlines_and_meet_by_depth),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
