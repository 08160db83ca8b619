#include "base/maths.h"
#include "support/test_node.h"

enum { SIDE = 96 };
#define SLAB "tiling=none;camera_spin=0;fog=0;glow=0;gloss=0;ground_color=#888;light_color=#fff;"

static bool plateau(double x, double y) {
    return fabs(x - 0.5) < 0.15 && fabs(y - 0.5) < 0.15;
}

static TestNode *draw_plateau(const char *settings) {
    TestNode *tested = test_node_create("relief", (Size){SIDE, SIDE}, 1, settings);
    test_node_wire(tested, "heights", plateau);
    test_node_draw(tested);
    return tested;
}

// Of the middle column, in units at `distance` from the camera.
static double top_of(TestNode *tested, double distance) {
    int row = SIDE;
    while (row > 0 && tested->pixels[(row - 1) * SIDE + SIDE / 2][3] < 0.5) {
        row--;
    }
    test_node_destroy(tested);
    return (2.0 * row / SIDE - 1) * tan(TAU / 16) * distance;
}

TEST(light_stands_as_high_as_the_height_says) {
    assert_near(top_of(draw_plateau(SLAB "height=0.5;camera_pitch=0;camera_distance=3"), 2.7), 0.5,
                0.03);
    assert_near(top_of(draw_plateau(SLAB "height=0.2;camera_pitch=0;camera_distance=3"), 2.7), 0.2,
                0.03);
}

TEST(it_casts_a_shadow_away_from_the_sun) {
    const char *suns[] = {SLAB "camera_pitch=90;camera_distance=2.414;light_angle=0",
                          SLAB "camera_pitch=90;camera_distance=2.414;light_angle=180"};
    for (int from_left = 0; from_left < 2; from_left++) {
        TestNode *tested = draw_plateau(suns[from_left]);
        float sides[2] = {tested->pixels[48 * SIDE + 28][0], tested->pixels[48 * SIDE + 67][0]};
        assert_near(sides[!from_left], 0.246 * (0.04 + 1.6 * sinf(radians(28))), 0.01);
        assert_between(sides[from_left], 0, 0.4 * sides[!from_left]);
        test_node_destroy(tested);
    }
}

TEST(a_globe_is_round_and_a_tunnel_surrounds_the_camera) {
    TestNode *globe = draw_plateau("shape=globe;height=0;camera_distance=4");
    double covered = 0;
    for (int i = 0; i < globe->pixel_count; i++) {
        covered += globe->pixels[i][3];
    }
    const double ROWS = SIDE / 1.5; // of the 3:2 picture that a square frame fits
    assert_near(covered / (M_PI * pow(ROWS / 2 / sqrt(15) / tan(TAU / 16), 2)), 1, 0.02);
    test_node_destroy(globe);

    TestNode *tunnel = draw_plateau("shape=tunnel;camera_pitch=0;camera_fov=80");
    assert_near(tunnel->pixels[0][3] + tunnel->pixels[SIDE * SIDE - 1][3], 2, 0.01);
    assert_near(tunnel->pixels[48 * SIDE + 48][3], 0, 0);
    test_node_destroy(tunnel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(light_stands_as_high_as_the_height_says),
        gl_test(it_casts_a_shadow_away_from_the_sun),
        gl_test(a_globe_is_round_and_a_tunnel_surrounds_the_camera),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
