// What other layers, and other species, do to a mould.
#include "nodes/physarum/state.h"
#include "support/test_node.h"

enum { WIDTH = 160, HEIGHT = 90, CELLS = WIDTH * HEIGHT };
static const Size GRID = {WIDTH, HEIGHT};

static uint32_t counts[2][CELLS];

static const Physarum *mould_of(const TestNode *tested) {
    return tested->instance->node.state;
}

static void read_counts(const TestNode *tested, int species) {
    texture_read(&mould_of(tested)->colonies[species].counts, GL_RED_INTEGER, GL_UNSIGNED_INT,
                 counts[species]);
}

// A fifth of the frame.
static bool stripes(double x, double y) {
    return y > 0 && fmod(x * 2, 1) < 0.2;
}

static bool left_half(double x, double y) {
    return y > 0 && x < 0.5;
}

static bool nowhere(double x, double y) {
    return x + y < 0;
}

static double share_in(const TestNode *tested, bool (*is_in)(double x, double y)) {
    read_counts(tested, 0);
    double inside = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            inside += is_in((x + 0.5) / WIDTH, (y + 0.5) / HEIGHT) * counts[0][y * WIDTH + x];
        }
    }
    return inside / mould_of(tested)->colonies[0].count;
}

static double share_after(const char *settings, const char *input,
                          bool (*is_lit)(double x, double y)) {
    TestNode *tested = test_node_create("physarum", GRID, 1, settings);
    test_node_wire(tested, input, is_lit);
    test_node_step(tested, 300);
    double share = share_in(tested, stripes);
    print_message("%s, %s: %.4f of the agents in the stripes\n", input, settings, share);
    test_node_destroy(tested);
    return share;
}

TEST(food_gathers_agents) {
    assert_near(share_after("food_strength=0", "food", stripes), 0.2, 0.08);
    assert_between(share_after("food_strength=1", "food", stripes), 0.35, 1);
    assert_between(share_after("food_strength=-1", "food", stripes), 0, 0.08);
}

TEST(a_wall_excludes_them_even_against_a_current) {
    assert_near(share_after("drift=30 0;respawn=2", "wall", stripes), 0, 0);
    assert_near(share_after("wall_side=dark;inertia=0.1", "wall", stripes), 1, 0);
}

TEST(a_nursery_bears_them_unless_it_is_dark) {
    assert_between(share_after("respawn=4;step_size=0.03", "nursery", stripes), 0.93, 1);
    assert_near(share_after("respawn=4;step_size=0.03;nursery_share=0.5", "nursery", stripes), 0.6,
                0.04);
    assert_near(share_after("respawn=4;step_size=0.03", "nursery", nowhere), 0.2, 0.02);
}

static void run_masked(const char *settings, bool (*is_lit)(double x, double y), uint32_t *into) {
    TestNode *tested = test_node_create("physarum", GRID, 1, settings);
    test_node_wire(tested, "mask", is_lit);
    test_node_step(tested, 2);
    read_counts(tested, 0);
    memcpy(into, counts[0], sizeof counts[0]);
    test_node_destroy(tested);
}

TEST(a_mask_gives_each_side_its_own_rule) {
    static uint32_t split[CELLS];
    static uint32_t rules[2][CELLS];
    run_masked("respawn=0;step_size=2;turn_angle=8;masked_step_size=1;masked_turn_angle=64;masked_"
               "sensor_distance=4;masked_sensor_angle=32",
               left_half, split);
    run_masked("respawn=0;step_size=1;turn_angle=64;sensor_distance=4;sensor_angle=32", nowhere,
               rules[0]);
    run_masked("respawn=0;step_size=2;turn_angle=8", nowhere, rules[1]);
    for (int side = 0; side < 2; side++) {
        int at = 40 * WIDTH + 30 + side * 80;
        assert_memory_equal(&split[at], &rules[side][at], sizeof(uint32_t[20]));
        assert_memory_not_equal(&split[at], &rules[!side][at], sizeof(uint32_t[20]));
    }
}

static bool disc_on_the_right(double x, double y) {
    return hypot((x - 0.5) * WIDTH / HEIGHT - 0.5, y - 0.5) < 0.14;
}

TEST(a_flow_carries_the_agents) {
    TestNode *tested = test_node_create(
        "physarum", GRID, 1, "respawn=0;step_size=0.03;spawn=disc;spawn_size=10;flow_strength=2");
    test_node_wire_flow(tested, "flow", 0.5f, 0);
    test_node_step(tested, 30);
    assert_between(share_in(tested, disc_on_the_right), 0.99, 1);
    test_node_destroy(tested);
}

// 1 if they are independent, and more if they share their cells.
static double overlap(const char *settings) {
    TestNode *tested = test_node_create("physarum", GRID, 1, settings);
    test_node_step(tested, 200);
    read_counts(tested, 0);
    read_counts(tested, 1);
    double sum = 0;
    for (int i = 0; i < CELLS; i++) {
        sum += (double)counts[0][i] * counts[1][i];
    }
    double each = mould_of(tested)->colonies[0].count;
    test_node_destroy(tested);
    return sum * CELLS / each / each;
}

TEST(species_attract_or_repel_each_other) {
    assert_near(overlap("scale=0.5;species=2;affinity=0"), 1, 0.25);
    assert_between(overlap("scale=0.5;species=2;affinity=1"), 2, 100);
    assert_between(overlap("scale=0.5;species=2;affinity=-1"), 0, 0.5);
}

TEST(each_species_has_its_colour_as_veins_and_as_points) {
    const char *looks[] = {"look=trail", "look=points;points=3000;point_size=2"};
    for (int look = 0; look < 2; look++) {
        TestNode *tested = test_node_create(
            "physarum", GRID, 1, "species=2;affinity=-1;color_1=#f00;color_2=#00f;shine=0");
        test_node_set(tested, looks[look]);
        test_node_step(tested, 200);
        test_node_draw(tested);
        for (int species = 0; species < 2; species++) {
            read_counts(tested, species);
            double light[3] = {0};
            for (int i = 0; i < CELLS * 3; i++) {
                int cell = i / 3;
                light[i % 3] += (double)counts[species][cell] * tested->pixels[cell][i % 3];
            }
            assert_between(light[species ? 2 : 0] / light[species ? 0 : 2], 3, 1000);
        }
        test_node_destroy(tested);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(food_gathers_agents),
        gl_test(a_wall_excludes_them_even_against_a_current),
        gl_test(a_nursery_bears_them_unless_it_is_dark),
        gl_test(a_mask_gives_each_side_its_own_rule),
        gl_test(a_flow_carries_the_agents),
        gl_test(species_attract_or_repel_each_other),
        gl_test(each_species_has_its_colour_as_veins_and_as_points),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
