#include "base/maths.h"
#include "nodes/physarum/state.h"
#include "support/test_node.h"

// Odd sides, so that no block or tile fits evenly.
enum { WIDTH = 101, HEIGHT = 67, CELLS = WIDTH * HEIGHT, MOST_AGENTS = 65536 };
static const Size GRID = {WIDTH, HEIGHT};

#define JONES "sensor_distance_dense=1;sensor_angle_dense=1;turn_angle_dense=1;step_size_dense=1;"
#define NO_CHANCE "respawn=0;step_spread=0;count=8000000;sensor_distance=6;step_size=1.5;"

typedef struct {
    double x; // in cells
    double y;
    double heading; // in radians
} Agent;

typedef struct {
    int count;
    uint32_t words[MOST_AGENTS][2];
    float trail[HEIGHT][WIDTH];
} Dish;

static Dish before;
static Dish after;

static void read_dish(const TestNode *tested, Dish *dish) {
    const Colony *mould = ((const Physarum *)tested->instance->node.state)->colonies;
    assert_true(mould->count <= MOST_AGENTS);
    dish->count = mould->count;
    texture_read(&mould->agents, GL_RG_INTEGER, GL_UNSIGNED_INT, dish->words);
    static uint32_t cells[CELLS];
    texture_read(&mould->trails[0], GL_RED_INTEGER, GL_UNSIGNED_INT, cells);
    for (int i = 0; i < CELLS; i++) {
        dish->trail[i / WIDTH][i % WIDTH] = (float)pow((cells[i] >> 18) / 8192.0, 2);
    }
}

static Agent agent_at(const Dish *dish, int index) {
    const uint32_t *words = dish->words[index];
    return (Agent){ldexp(words[0] >> 8, -24) * WIDTH, ldexp(words[1] >> 8, -24) * HEIGHT,
                   ldexp((words[0] & 255) << 8 | (words[1] & 255), -16) * TAU};
}

static int wrap(double place, int size) {
    return (int)(fraction(floor(place) / size + 1e-9) * size);
}

static double trail_at(double x, double y) {
    return before.trail[wrap(y, HEIGHT)][wrap(x, WIDTH)];
}

// It is the square roots that are interpolated.
static double trail_between(double x, double y) {
    double root = 0;
    for (int corner = 0; corner < 4; corner++) {
        double center_x = floor(x - 0.5) + 0.5 + (corner & 1);
        double center_y = floor(y - 0.5) + 0.5 + (corner >> 1);
        root += (1 - fabs(x - center_x)) * (1 - fabs(y - center_y)) *
                sqrt(trail_at(center_x, center_y));
    }
    return root * root;
}

static bool is_subpixel(const TestNode *tested) {
    return test_node_knob(tested, "subpixel", 0) != 0 || test_node_knob(tested, "detail", 0) > 0;
}

static double smell(const TestNode *tested, Agent agent, double angle, double distance) {
    double x = agent.x + cos(agent.heading + angle) * distance;
    double y = agent.y + sin(agent.heading + angle) * distance;
    return is_subpixel(tested) ? trail_between(x, y) : trail_at(x, y);
}

// One of the rule's four values, and those to which `detail` draws it.
typedef struct {
    const char *name;
    double vein;
    double trunk;
} Trait;

static const Trait SENSOR_DISTANCE = {"sensor_distance", 0.25, 22};
static const Trait SENSOR_ANGLE = {"sensor_angle", 25, 30};
static const Trait TURN_ANGLE = {"turn_angle", 26, 12};
static const Trait STEP_SIZE = {"step_size", 0.033, 0.55};

static double by_density(const TestNode *tested, Trait trait, double density) {
    char dense[64];
    char curve[64];
    text_put(dense, sizeof dense, "%s_dense", trait.name);
    text_put(curve, sizeof curve, "%s_curve", trait.name);
    double sparse = test_node_knob(tested, trait.name, 0);
    double plain = sparse + (sparse * test_node_knob(tested, dense, 0) - sparse) *
                                pow(fmin(density, 1), test_node_knob(tested, curve, 0));
    double along = fmin(fmax((density / test_node_knob(tested, "deposit", 0) - 0.15) / 0.35, 0), 1);
    double trunk = along * along * (3 - 2 * along);
    double detail = test_node_knob(tested, "detail", 0);
    return plain * pow(trait.vein / plain, 0.9 * detail * (1 - trunk)) *
           pow(trait.trunk / plain, 0.65 * detail * trunk);
}

// The rule as docs/simulations.md states it; `coin` is the turn when ahead is weakest.
static Agent expected_step(const TestNode *tested, Agent agent, int coin) {
    double density = trail_at(agent.x, agent.y);
    double cells = HEIGHT / 100.0 * test_node_knob(tested, "scale", 0);
    double reach =
        fmax(by_density(tested, SENSOR_DISTANCE, density) * cells, is_subpixel(tested) ? 2 : 0);
    double angle = by_density(tested, SENSOR_ANGLE, density) * TAU / 360;
    double ahead = smell(tested, agent, 0, reach);
    double left = smell(tested, agent, angle, reach);
    double right = smell(tested, agent, -angle, reach);
    int turn = (left > right) - (left < right);
    if (ahead > left && ahead > right) {
        turn = 0;
    } else if (ahead < left && ahead < right) {
        turn = coin;
    }
    if (test_node_knob(tested, "steering", 0) == 1) {
        double low = test_node_knob(tested, "threshold_low", 0);
        double high = test_node_knob(tested, "threshold_high", 0);
        turn = ahead >= high ? 0
               : left >= high && right >= high
                   ? coin
                   : (left >= high && right < low) - (right >= high && left < low);
    }
    agent.heading += turn * by_density(tested, TURN_ANGLE, density) * TAU / 360;
    double step =
        fmax(by_density(tested, STEP_SIZE, density) * cells, is_subpixel(tested) ? 0.3 : 0);
    return (Agent){agent.x + cos(agent.heading) * step, agent.y + sin(agent.heading) * step,
                   agent.heading};
}

static bool agree(Agent first, Agent second) {
    return fabs(remainder(first.x - second.x, WIDTH)) < 0.01 &&
           fabs(remainder(first.y - second.y, HEIGHT)) < 0.01 &&
           fabs(remainder(first.heading - second.heading, TAU)) < 1e-3;
}

static void check_agents(const TestNode *tested) {
    int outcomes[2][2] = {0}; // by whether it matches a left coin, and a right one
    for (int i = 0; i < before.count; i++) {
        Agent found = agent_at(&after, i);
        outcomes[agree(found, expected_step(tested, agent_at(&before, i), 1))]
                [agree(found, expected_step(tested, agent_at(&before, i), -1))]++;
    }
    // The GPU's sine is good to 0.1%, so a sensor at a cell's very edge may read the next cell.
    assert_between(outcomes[0][0], 0, 0.015 * before.count);
    assert_near((double)outcomes[1][0] / outcomes[0][1], 1, 0.2);
}

static void check_trail(const TestNode *tested) {
    static double laid[HEIGHT][WIDTH];
    memset(laid, 0, sizeof laid);
    for (int i = 0; i < after.count; i++) {
        laid[(int)agent_at(&after, i).y][(int)agent_at(&after, i).x]++;
    }
    double keep = exp(-test_node_knob(tested, "decay", 0) / 60.0);
    double mean = (double)after.count / CELLS;
    int wrong = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        double blurred = 0;
        for (int near = 0; near < 9; near++) {
            int x = (cell % WIDTH + near % 3 - 1 + WIDTH) % WIDTH;
            int y = (cell / WIDTH + near / 3 - 1 + HEIGHT) % HEIGHT;
            double deposit = test_node_knob(tested, "deposit", 0) *
                             fmin(1, log(1 + laid[y][x] / mean) / log(17));
            blurred += (near % 3 == 1 ? 0.5 : 0.25) * (near / 3 == 1 ? 0.5 : 0.25) *
                       (keep * before.trail[y][x] + (1 - keep) * deposit);
        }
        wrong += !(fabs(after.trail[cell / WIDTH][cell % WIDTH] - blurred) <
                   3e-4); // it is stored in 14 bits
    }
    assert_between(wrong, 0, 24); // an agent within a float's rounding of an edge spoils twelve
}

static void check_steps(const char *settings) {
    TestNode *tested = test_node_create("physarum", GRID, 1, settings);
    test_node_step(tested, 20);
    for (int step = 0; step < 4; step++) {
        read_dish(tested, &before);
        test_node_step(tested, 1);
        read_dish(tested, &after);
        check_agents(tested);
        check_trail(tested);
    }
    test_node_destroy(tested);
}

TEST(steps_follow_the_density_dependent_rule) {
    check_steps(NO_CHANCE "sort=off;scale=0.8;deposit=1.4;decay=9;sensor_distance_dense=2");
}

TEST(equal_ends_give_jones_rule) {
    check_steps(NO_CHANCE JONES "sort=off");
}

TEST(threshold_steering_turns_only_from_faint_to_strong) {
    check_steps(NO_CHANCE "sort=off;steering=threshold;threshold_low=0.2;threshold_high=0.24");
}

TEST(subpixel_sensors_smell_between_the_cells) {
    check_steps(NO_CHANCE JONES "sort=off;subpixel=on;sensor_distance=3");
    check_steps(NO_CHANCE
                "sort=off;subpixel=on;steering=threshold;threshold_low=0.2;threshold_high=0.24");
}

TEST(detail_draws_the_rule_towards_veins_and_trunks) {
    check_steps(NO_CHANCE "sort=off;detail=0.5;deposit=1.4;scale=2");
    check_steps(NO_CHANCE "sort=off;detail=1;step_spread=0.5;scale=4");
}

TEST(with_inertia_the_velocity_lags_the_heading) {
    TestNode *tested =
        test_node_create("physarum", GRID, 1, NO_CHANCE JONES "sort=off;inertia=0.1");
    static double velocities[MOST_AGENTS][2];
    double agility = 1 - exp(-1 / 6.0);
    for (int step = 0; step < 8; step++) {
        read_dish(tested, &before);
        test_node_step(tested, 1);
        read_dish(tested, &after);
        for (int i = 0; i < before.count; i++) {
            Agent expected = agent_at(&before, i);
            expected.heading = agent_at(&after, i).heading;
            velocities[i][0] +=
                agility * (cos(expected.heading) * 0.015 * HEIGHT - velocities[i][0]);
            velocities[i][1] +=
                agility * (sin(expected.heading) * 0.015 * HEIGHT - velocities[i][1]);
            expected.x += velocities[i][0];
            expected.y += velocities[i][1];
            assert_true(agree(expected, agent_at(&after, i)));
        }
    }
    test_node_destroy(tested);
}

// 1 if all agents head along the grid's axes, -1 if along its diagonals, and 0 if they favour
// neither.
static double grid_alignment(const char *settings) {
    enum { DISHES = 6 };
    double sum = 0;
    for (uint32_t seed = 1; seed <= DISHES; seed++) {
        // In cells, these are a sensor of 0.2% and a step of 0.03% at 1080 rows.
        TestNode *tested = test_node_create(
            "physarum", GRID, seed,
            JONES "sensor_distance=3.2;sensor_angle=7;turn_angle=26;step_size=0.48;step_spread=0");
        test_node_set(tested, settings);
        test_node_step(tested, 100);
        read_dish(tested, &after);
        for (int i = 0; i < after.count; i++) {
            sum += cos(4 * agent_at(&after, i).heading) / after.count;
        }
        test_node_destroy(tested);
    }
    return sum / DISHES;
}

TEST(short_sensors_line_up_with_the_grid_unless_they_are_subpixel) {
    assert_between(grid_alignment("subpixel=off"), 0.1, 1);
    assert_near(grid_alignment("subpixel=on"), 0, 0.05);
}

TEST(a_drift_carries_a_subpixel_trail_by_parts_of_a_cell) {
    TestNode *tested = test_node_create("physarum", GRID, 1, NO_CHANCE "subpixel=on");
    test_node_step(tested, 20);
    read_dish(tested, &before);
    test_node_set(tested, "drift=30 -15");
    test_node_step(tested, 1);
    read_dish(tested, &after);
    static float carried[HEIGHT][WIDTH];
    double right = 0.3 * HEIGHT / 60;
    double down = right / 2;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            carried[y][x] =
                (float)((1 - down) * ((1 - right) * trail_at(x, y) + right * trail_at(x - 1, y)) +
                        down * ((1 - right) * trail_at(x, y + 1) + right * trail_at(x - 1, y + 1)));
        }
    }
    memcpy(before.trail, carried, sizeof carried);
    check_trail(tested);
    test_node_destroy(tested);
}

// The mean light of the picture, and its mean step from each pixel to the next as a share of that.
typedef struct {
    double light;
    double roughness;
} Shade;

static Shade shade_with(const char *settings) {
    TestNode *tested = test_node_create(
        "physarum", GRID, 1, "palette=white;shine=0;count=2000000;sensor_distance=20;step_size=3");
    test_node_set(tested, settings);
    test_node_step(tested, 40);
    test_node_draw(tested);
    double light = 0;
    double steps = 0;
    for (int i = 1; i < CELLS; i++) {
        light += tested->pixels[i][1];
        steps += fabsf(tested->pixels[i][1] - tested->pixels[i - 1][1]);
    }
    test_node_destroy(tested);
    return (Shade){light / CELLS, steps / light};
}

TEST(contrast_lifts_the_picture_and_less_grain_smooths_it) {
    Shade plain = shade_with("");
    assert_between(shade_with("contrast=1").light / plain.light, 1.5, 4);
    assert_between(shade_with("grain=0.15").roughness / plain.roughness, 0.3, 0.8);
}

static int compare_words(const void *first, const void *second) {
    return memcmp(first, second, sizeof(uint32_t[2]));
}

static void run_to(Dish *dish, uint32_t seed, const char *settings, const char *sort) {
    TestNode *tested = test_node_create("physarum", GRID, seed, settings);
    test_node_set(tested, sort);
    test_node_step(tested, 30);
    test_node_set(tested, "burst=on");
    test_node_step(tested, 40);
    read_dish(tested, dish);
    test_node_destroy(tested);
}

TEST(a_seed_gives_identical_bytes_sorted_or_not) {
    const char *rules[] = {"respawn=1;swirl=10", NO_CHANCE JONES, "species=3;inertia=0.1",
                           "detail=0.7;species=2;inertia=0.1"};
    for (int i = 0; i < ARRAY_LENGTH(rules); i++) {
        run_to(&before, 5, rules[i], "sort=off");
        run_to(&after, 5, rules[i], "sort=on");
        assert_memory_equal(before.trail, after.trail, sizeof before.trail);
        size_t count = (size_t)before.count;
        assert_memory_not_equal(before.words, after.words, count * sizeof before.words[0]);
        qsort(before.words, count, sizeof before.words[0], compare_words);
        qsort(after.words, count, sizeof after.words[0], compare_words);
        assert_memory_equal(before.words, after.words, count * sizeof before.words[0]);
        run_to(&after, 6, rules[i], "sort=on");
        assert_memory_not_equal(before.trail, after.trail, sizeof before.trail);
    }
}

// From a point given in percent of the height, right of the centre.
static double mean_distance(const TestNode *tested, double right) {
    read_dish(tested, &after);
    double sum = 0;
    for (int i = 0; i < after.count; i++) {
        Agent agent = agent_at(&after, i);
        sum += hypot((agent.x - WIDTH / 2.0) * 100 / HEIGHT - right, agent.y * 100 / HEIGHT - 50);
    }
    return sum / after.count;
}

TEST(reseed_burst_and_attractor_move_the_agents) {
    TestNode *tested = test_node_create("physarum", GRID, 1, "respawn=0;step_size=0.03");
    test_node_set(tested, "spawn=ring;spawn_size=20;attractor=15 0;reseed=on");
    test_node_step(tested, 1);
    assert_near(mean_distance(tested, 15), 21, 0.2);
    test_node_set(tested, "burst_force=10;burst=on");
    test_node_step(tested, 30);
    assert_between(mean_distance(tested, 15), 25, 32);
    test_node_set(tested, "attractor=-20 0;attraction=60");
    test_node_step(tested, 180);
    assert_between(mean_distance(tested, -20), 0, 8);
    test_node_destroy(tested);
}

TEST(a_collapsed_mould_spreads_again_when_the_knobs_come_back) {
    TestNode *tested = test_node_create("physarum", GRID, 1, "");
    test_node_step(tested, 200);
    double healthy = mean_distance(tested, 0);
    test_node_set(tested, "respawn=0;attraction=60;step_size=0.03;decay=1");
    test_node_step(tested, 400);
    assert_between(mean_distance(tested, 0), 0, healthy / 4);
    test_node_set(tested, "respawn=0.12;attraction=0;step_size=0.33;decay=13.4");
    test_node_step(tested, 1200);
    assert_near(mean_distance(tested, 0), healthy, 0.25 * healthy);
    test_node_destroy(tested);
}

TEST(a_new_count_lives_on_from_the_old_agents) {
    TestNode *tested = test_node_create("physarum", GRID, 1, "spawn=ring;spawn_size=20");
    read_dish(tested, &before);
    test_node_set(tested, "spawn=field;count=12000000");
    test_node_rebuild(tested);
    assert_near(mean_distance(tested, 0), 21, 0.3);
    assert_near((double)after.count / before.count, 3, 0.2);
    test_node_destroy(tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(steps_follow_the_density_dependent_rule),
        gl_test(equal_ends_give_jones_rule),
        gl_test(threshold_steering_turns_only_from_faint_to_strong),
        gl_test(subpixel_sensors_smell_between_the_cells),
        gl_test(detail_draws_the_rule_towards_veins_and_trunks),
        gl_test(short_sensors_line_up_with_the_grid_unless_they_are_subpixel),
        gl_test(a_drift_carries_a_subpixel_trail_by_parts_of_a_cell),
        gl_test(contrast_lifts_the_picture_and_less_grain_smooths_it),
        gl_test(with_inertia_the_velocity_lags_the_heading),
        gl_test(a_seed_gives_identical_bytes_sorted_or_not),
        gl_test(reseed_burst_and_attractor_move_the_agents),
        gl_test(a_collapsed_mould_spreads_again_when_the_knobs_come_back),
        gl_test(a_new_count_lives_on_from_the_old_agents),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
