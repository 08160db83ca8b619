#include "nodes/fluid/fluid.h"
#include "base/hash.h"
#include "support/test_node.h"

#define STILL "jets=0;turbulence=0;rows=64;"
static const Size FRAME = {128, 72};

static const Fluid *fluid_of(const TestNode *tested) {
    return tested->instance->node.state;
}

typedef struct {
    Size grid;
    float (*faces)[2];
} Field;

static Field read_field(const TestNode *tested, int which) {
    const Texture *texture = &fluid_of(tested)->velocities[which];
    Field field = {fluid_of(tested)->grid,
                   memory_zeroed((size_t)size_area(texture->size), sizeof(float[2]))};
    texture_read(texture, GL_RG, GL_FLOAT, field.faces);
    return field;
}

// Both as the root of a sum of squares. They free the field.
static double norm_of(Field field, bool is_curl) {
    int row = field.grid.width + 1;
    double sum = 0;
    for (int y = 0; y < field.grid.height - is_curl; y++) {
        for (int x = 0; x < field.grid.width - is_curl; x++) {
            float(*at)[2] = &field.faces[y * row + x];
            sum += is_curl ? pow(at[row + 1][1] - at[row][1] - at[row + 1][0] + at[1][0], 2)
                           : pow(at[1][0] - at[0][0] + at[row][1] - at[0][1], 2);
        }
    }
    free(field.faces);
    return sqrt(sum);
}

static double divergence(Field field) {
    return norm_of(field, false);
}

static double curl(Field field) {
    return norm_of(field, true);
}

// Waves of every length up to the frame's, or only that one, which is the hardest to remove.
static void roughen(const TestNode *tested, bool has_noise) {
    Field field = read_field(tested, 1);
    Size grid = field.grid;
    for (int y = 0; y <= grid.height; y++) {
        for (int x = 0; x <= grid.width; x++) {
            float *face = field.faces[y * (grid.width + 1) + x];
            uint32_t chance = hash_pair((uint32_t)x, (uint32_t)y);
            double noise[2] = {(float)has_noise * hash_to_unit(chance),
                               (float)has_noise * hash_to_unit(hash_mix(chance))};
            face[0] =
                (float)(sin(M_PI * x / grid.width) * (1 + noise[0] + (double)y / grid.height));
            face[1] = (float)(sin(M_PI * y / grid.height) * (0.5 + noise[1]));
        }
    }
    texture_write_channels(&fluid_of(tested)->velocities[1], GL_RG, GL_FLOAT, field.faces);
    free(field.faces);
}

TEST(the_pressure_removes_the_divergence_and_leaves_the_curl) {
    const char *cases[] = {"rows=192",          "rows=192;walls=off", "rows=32",
                           "rows=80;walls=off", "rows=512",           "rows=496;walls=off"};
    for (int i = 0; i < 2 * ARRAY_LENGTH(cases); i++) {
        TestNode *tested = test_node_create("fluid", FRAME, 1, cases[i / 2]);
        const Fluid *fluid = fluid_of(tested);
        roughen(tested, i % 2);
        pressure_project(&fluid->pressure, &tested->instance->node, &fluid->velocities[1],
                         &fluid->velocities[0]);
        double left = divergence(read_field(tested, 0)) / divergence(read_field(tested, 1));
        print_message("%s, %s: %.2f%% is left\n", cases[i / 2], i % 2 ? "rough" : "smooth",
                      100 * left);
        assert_between(left, 0, 0.05);
        assert_near(curl(read_field(tested, 0)) / curl(read_field(tested, 1)), 1, 0.01);
        test_node_destroy(tested);
    }
}

TEST(so_it_does_in_a_playing_fluid) {
    TestNode *tested = test_node_create("fluid", FRAME, 1, "");
    test_node_step(tested, 30);
    test_node_set(tested, "burst=on");
    for (int step = 0; step < 10; step++) {
        test_node_step(tested, 1);
        assert_between(divergence(read_field(tested, 0)) / divergence(read_field(tested, 1)), 0,
                       0.05);
    }
    test_node_destroy(tested);
}

static double curl_after_a_burst(const char *settings) {
    TestNode *tested = test_node_create("fluid", FRAME, 1, settings);
    test_node_step(tested, 5);
    assert_near(curl(read_field(tested, 0)), 0, 0);
    test_node_set(tested, "burst=on");
    test_node_step(tested, 120);
    double left = curl(read_field(tested, 0));
    test_node_destroy(tested);
    return left;
}

TEST(a_burst_stirs_it_and_vorticity_keeps_the_eddies) {
    double without = curl_after_a_burst(STILL "vorticity=0");
    assert_between(without, 0.05, 100);
    assert_between(curl_after_a_burst(STILL "vorticity=10") / without, 2, 100);
}

static float rightward_at_the_centre(const TestNode *tested) {
    Field field = read_field(tested, 0);
    float speed =
        field.faces[field.grid.height / 2 * (field.grid.width + 1) + field.grid.width / 2][0];
    free(field.faces);
    return speed;
}

static float ink_at(TestNode *tested, int x, int y) {
    test_node_draw(tested);
    return tested->pixels[y * FRAME.width + x][3];
}

TEST(the_pointer_drags_it_and_leaves_ink) {
    TestNode *tested = test_node_create("fluid", FRAME, 1, STILL);
    for (int step = 0; step <= 10; step++) {
        memcpy(tested->signals.pointer,
               (float[]){0.6f - 0.01f * (float)step, 0.5f, 0, 1, (float)(step > 0)},
               sizeof(float[5]));
        test_node_step(tested, 1);
    }
    assert_between(rightward_at_the_centre(tested), -1.1, -0.2);
    assert_between(ink_at(tested, 65, 36), 0.9, 1);
    assert_near(ink_at(tested, 10, 10), 0, 0);
    test_node_destroy(tested);
}

static double disc_x;

static bool disc(double x, double y) {
    return hypot((x - disc_x) * 16 / 9, y - 0.5) < 0.1;
}

TEST(a_moving_input_drags_it_and_bleeds_into_it) {
    for (int direction = -1; direction <= 1; direction += 2) {
        TestNode *tested = test_node_create("fluid", FRAME, 1, STILL "vorticity=0");
        for (int step = -20; step <= 0; step++) {
            disc_x = 0.5 + direction * step * 0.008;
            test_node_wire(tested, "stir", disc);
            test_node_wire(tested, "ink", disc);
            test_node_step(tested, 1);
        }
        assert_between(rightward_at_the_centre(tested) * (float)direction, 0.05, 2);
        assert_between(ink_at(tested, 64, 36), 0.9, 1);
        test_node_destroy(tested);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_pressure_removes_the_divergence_and_leaves_the_curl),
        gl_test(so_it_does_in_a_playing_fluid),
        gl_test(a_burst_stirs_it_and_vorticity_keeps_the_eddies),
        gl_test(the_pointer_drags_it_and_leaves_ink),
        gl_test(a_moving_input_drags_it_and_bleeds_into_it),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
