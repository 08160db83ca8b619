#include "nodes/reaction.h"
#include "support/test_node.h"

// Sides that the blocks of 4x4 do not fit.
enum { WIDTH = 99, HEIGHT = 66, CELLS = WIDTH * HEIGHT };
static const Size FRAME = {150, 100};
#define CALM "rows=66;weather=0;sprinkle=0;"

static float found[HEIGHT][WIDTH][2];

static void read_dish(const TestNode *tested) {
    const Reaction *reaction = tested->instance->node.state;
    assert_int_equal(reaction->dish[0].size.width, WIDTH);
    texture_read(&reaction->dish[0], GL_RG, GL_FLOAT, found);
}

// The rule as docs/simulations.md states it.
static void react(double dish[HEIGHT][WIDTH][2], double feed, double kill, double diffusion) {
    static const double WEIGHTS[9] = {0.05, 0.2, 0.05, 0.2, -1, 0.2, 0.05, 0.2, 0.05};
    static double next[HEIGHT][WIDTH][2];
    for (int cell = 0; cell < CELLS; cell++) {
        int x = cell % WIDTH;
        int y = cell / WIDTH;
        double spread[2] = {0};
        for (int i = 0; i < 18; i++) {
            int near = i / 2;
            spread[i % 2] += WEIGHTS[near] * dish[(y + near / 3 - 1 + HEIGHT) % HEIGHT]
                                                 [(x + near % 3 - 1 + WIDTH) % WIDTH][i % 2];
        }
        double u = dish[y][x][0];
        double v = dish[y][x][1];
        next[y][x][0] = u + diffusion * spread[0] - u * v * v + feed * (1 - u);
        next[y][x][1] = v + diffusion / 2 * spread[1] + u * v * v - (feed + kill) * v;
    }
    memcpy(dish, next, sizeof next);
}

static void check_against_cpu(const char *settings, double feed, double kill, double diffusion) {
    static double expected[HEIGHT][WIDTH][2];
    TestNode *tested = test_node_create("reaction", FRAME, 1, settings);
    read_dish(tested);
    for (int i = 0; i < CELLS * 2; i++) {
        expected[i / 2 / WIDTH][i / 2 % WIDTH][i % 2] = found[i / 2 / WIDTH][i / 2 % WIDTH][i % 2];
    }
    test_node_step(tested, 40);
    read_dish(tested);
    for (int step = 0; step < 300; step++) {
        react(expected, feed, kill, diffusion);
    }
    double worst = 0;
    double most_v = 0;
    for (int i = 0; i < CELLS * 2; i++) {
        worst = fmax(worst, fabs(found[i / 2 / WIDTH][i / 2 % WIDTH][i % 2] -
                                 expected[i / 2 / WIDTH][i / 2 % WIDTH][i % 2]));
        most_v = fmax(most_v, found[i / 2 / WIDTH][i / 2 % WIDTH][1]);
    }
    print_message("the largest difference after 300 steps: %.2g\n", worst);
    assert_between(worst, 0, 1e-3);
    assert_between(most_v, 0.25, 0.6); // agreeing on a dead dish would show nothing
    test_node_destroy(tested);
}

TEST(three_hundred_steps_match_gray_and_scott) {
    check_against_cpu(CALM "speed=450;scale=1", 0.0545, 0.062, 1);
    check_against_cpu(CALM "speed=450;scale=0.75;regime=maze;feed=0.002;kill=0.001", 0.031, 0.058,
                      0.5625);
}

// The share of the cells in those columns that the pattern covers.
static double cover_of(const TestNode *tested, int first, int end) {
    read_dish(tested);
    double covered = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = first; x < end; x++) {
            covered += found[y][x][1] > 0.19;
        }
    }
    return covered / HEIGHT / (end - first);
}

TEST(every_regime_lives_and_keeps_a_pattern) {
    TestNode *tested = test_node_create("reaction", FRAME, 1, "rows=66");
    const Param *regime = &tested->knobs.table.rows[param_find(tested->knobs.table, "regime")];
    for (const ParamChoice *choice = regime->choices; choice->name; choice++) {
        char settings[64];
        text_put(settings, sizeof settings, "regime=%s", choice->name);
        test_node_set(tested, settings);
        test_node_step(tested, 300);
        double sum = 0;
        for (int look = 0; look < 10; look++) {
            test_node_step(tested, 20);
            sum += cover_of(tested, 0, WIDTH);
        }
        assert_between(sum / 10, 0.02, 0.95);
    }
    test_node_destroy(tested);
}

static bool spot_on_the_left(double x, double y) {
    return hypot(x - 0.25, y - 0.5) < 0.06;
}

static bool left_half(double x, double y) {
    return y > 0 && x < 0.5;
}

TEST(an_input_seeds_it) {
    TestNode *tested = test_node_create("reaction", FRAME, 1, CALM "coverage=0");
    test_node_step(tested, 30);
    assert_near(cover_of(tested, 0, WIDTH), 0, 0);
    test_node_wire(tested, "seeds", spot_on_the_left);
    test_node_step(tested, 60);
    assert_between(cover_of(tested, 0, 50), 0.02, 0.5);
    assert_near(cover_of(tested, 50, WIDTH), 0, 0);
    test_node_destroy(tested);
}

TEST(a_mask_steers_it_into_another_regime) {
    TestNode *tested =
        test_node_create("reaction", FRAME, 1, CALM "regime=holes;masked_regime=spots");
    test_node_wire(tested, "mask", left_half);
    test_node_step(tested, 400);
    assert_between(cover_of(tested, 5, 45), 0.1, 0.4);
    assert_between(cover_of(tested, 55, 95), 0.6, 0.95);
    test_node_destroy(tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(three_hundred_steps_match_gray_and_scott),
        gl_test(every_regime_lives_and_keeps_a_pattern),
        gl_test(an_input_seeds_it),
        gl_test(a_mask_steers_it_into_another_regime),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
