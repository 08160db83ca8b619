// Each rule of the fish, against the same run with that rule switched off.
#include "base/hash.h"
#include "support/tank.h"

#define OPEN_WATER "count=500;schools=1;terrain=off;predators=0;"
#define FREE OPEN_WATER "roam=0;tank=7;"
static const Size FRAME = {16, 16};

static Tank tank;

typedef double Measure(const TestNode *tested);

// The mean over the second half of a run that starts with every fish heading its own way.
static double run(const char *common, const char *change, int steps, Measure *measure) {
    TestNode *tested = test_node_create("aquarium", FRAME, 3, common);
    test_node_set(tested, change);
    tank_read(&tank, tested);
    for (int i = 0; i < tank.count * 3; i++) {
        tank.motions[i / 3][i % 3] = hash_to_unit(hash_mix(i + 1)) - 0.5f;
    }
    tank_write(&tank, tested);
    test_node_step(tested, steps / 2);
    terrain_read(tested);
    double mean = 0;
    for (int look = 0; look < 20; look++) {
        test_node_step(tested, steps / 40);
        tank_read(&tank, tested);
        mean += measure(tested);
    }
    mean /= 20;
    test_node_destroy(tested);
    print_message("%s: %.3f\n", change, mean);
    return mean;
}

// 1 if all fish within sight of each other swim the same way, and 0 if at random.
static double order(const TestNode *tested) {
    float sight = test_node_knob(tested, "sight", 0) * test_node_knob(tested, "size", 0);
    double sum = 0;
    int pairs = 0;
    for (int i = 0; i < tank.count; i++) {
        for (int j = 0; j < i; j++) {
            if (glm_vec3_distance(tank.places[i], tank.places[j]) < sight) {
                sum += cosf(glm_vec3_angle(tank.motions[i], tank.motions[j]));
                pairs++;
            }
        }
    }
    return sum / pairs;
}

static float nearest_fish_to(int boid) {
    float nearest = INFINITY;
    for (int i = 0; i < tank.count; i++) {
        nearest = i == boid ? nearest
                            : fminf(nearest, glm_vec3_distance(tank.places[i], tank.places[boid]));
    }
    return nearest;
}

static double spacing(const TestNode *tested) {
    (void)tested;
    double sum = 0;
    for (int i = 0; i < tank.count; i++) {
        sum += nearest_fish_to(i);
    }
    return sum / tank.count;
}

TEST(alignment_raises_the_schools_order) {
    // Even without it, fish that differ swim apart and leave those alike together.
    double disorder = 1 - run(FREE, "alignment=1", 480, order);
    assert_between(disorder / (1 - run(FREE, "alignment=0", 480, order)), 0, 0.25);
}

TEST(separation_raises_its_spacing) {
    double with = run(OPEN_WATER, "separation=1", 400, spacing);
    assert_between(with / run(OPEN_WATER, "separation=0", 400, spacing), 2, 100);
}

TEST(cohesion_lowers_it) {
    double with = run(FREE, "cohesion=1", 400, spacing);
    assert_between(with / run(FREE, "cohesion=0", 400, spacing), 0.1, 0.8);
}

static double fish_within(vec3 point, float radius) {
    int near = 0;
    for (int i = 0; i < tank.count; i++) {
        near += glm_vec3_distance(tank.places[i], point) < radius;
    }
    return near;
}

static double fish_by_the_predator(const TestNode *tested) {
    (void)tested;
    return fish_within(tank.places[tank.count], 0.6f);
}

static double predators_gap(const TestNode *tested) {
    (void)tested;
    return nearest_fish_to(tank.count);
}

TEST(a_predator_chases_the_fish_and_they_clear_a_gap) {
    const char *hunted = OPEN_WATER "predators=1;roam=4;roam_size=0.5;speed=1.2";
    double unafraid = run(hunted, "flee=0", 1200, fish_by_the_predator);
    assert_between(unafraid, 10, 500);
    assert_between(run(hunted, "flee=1", 1200, fish_by_the_predator) / unafraid, 0, 0.25);
    double chasing = run(hunted, "flee=0;chase=1", 1200, predators_gap);
    assert_between(chasing / run(hunted, "flee=0;chase=0", 1200, predators_gap), 0, 0.7);
}

static double share_at_home(const TestNode *tested) {
    vec3 foot;
    terrain_anemone(tested, 0, foot);
    return fish_within(foot, 1.2f) / tank.count;
}

static double predators_at_home(const TestNode *tested) {
    vec3 foot;
    terrain_anemone(tested, 0, foot);
    int intruders = 0;
    for (int i = 0; i < MOST_PREDATORS; i++) {
        intruders += glm_vec3_distance(tank.places[tank.count + i], foot) < 1.19f;
    }
    return intruders;
}

TEST(an_anemone_draws_clownfish_and_keeps_predators_out) {
    const char *home =
        "count=100;size=0.08;schools=1;kind_1=clownfish;anemones=1;reef=-2;predators=8;chase=3";
    assert_between(run(home, "shelter=1.2", 1200, share_at_home), 0.9, 1);
    assert_between(run(home, "shelter=1.2;homing=0", 1200, share_at_home), 0, 0.5);
    assert_near(run(home, "shelter=1.2", 1200, predators_at_home), 0, 0);
    assert_between(run(home, "shelter=0", 1200, predators_at_home), 0.5, 8);
}

static double percent_in_rock(const TestNode *tested) {
    (void)tested;
    int buried = 0;
    for (int i = 0; i < tank.count; i++) {
        buried += terrain_is_solid(tank.places[i]);
    }
    return 100.0 * buried / tank.count;
}

TEST(fish_keep_out_of_the_rock) {
    const char *crowded = "count=2000;reef=0.3";
    assert_between(run(crowded, "avoidance=1", 1000, percent_in_rock), 0, 0.5);
    assert_between(percent_in_rock(NULL), 0, 0.5); // at the last step
    assert_between(run(crowded, "avoidance=0", 400, percent_in_rock), 2, 100);
}

static double mean_speed(const TestNode *tested) {
    tank_read(&tank, tested);
    double sum = 0;
    for (int i = 0; i < tank.count; i++) {
        sum += glm_vec3_norm(tank.motions[i]);
    }
    return sum / tank.count;
}

TEST(fish_swim_on_when_the_tank_fills_and_empties) {
    TestNode *tested = test_node_create("aquarium", FRAME, 1, "count=500");
    test_node_set(tested, "reef=3");
    test_node_step(tested, 1);
    terrain_read(tested);
    tank_read(&tank, tested);
    assert_between(percent_in_rock(NULL), 50, 100);
    for (int round = 0; round < 2; round++) {
        test_node_step(tested, 180);
        terrain_read(tested);
        assert_between(mean_speed(tested), 0.4, 1.5);
        assert_between(percent_in_rock(NULL), 0, 0.5);
        test_node_set(tested, "reef=-2");
    }
    test_node_destroy(tested);
}

TEST(a_startle_speeds_them_up_and_food_gathers_them) {
    TestNode *tested = test_node_create("aquarium", FRAME, 1, OPEN_WATER "roam_size=4");
    test_node_step(tested, 100);
    double calm = mean_speed(tested);
    test_node_set(tested, "startle=on");
    test_node_step(tested, 5);
    assert_between(mean_speed(tested) / calm, 2, 7);
    test_node_step(tested, 240);
    assert_near(mean_speed(tested) / calm, 1, 0.2);

    test_node_set(tested, "feed=on");
    test_node_step(tested, 1);
    float *food = (float *)aquarium_of(tested)->boids.food;
    double before = fish_within(food, 1);
    test_node_step(tested, 330);
    tank_read(&tank, tested);
    assert_between(fish_within(food, 1), before + 250, 500);
    test_node_destroy(tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(alignment_raises_the_schools_order),
        gl_test(separation_raises_its_spacing),
        gl_test(cohesion_lowers_it),
        gl_test(a_predator_chases_the_fish_and_they_clear_a_gap),
        gl_test(an_anemone_draws_clownfish_and_keeps_predators_out),
        gl_test(fish_keep_out_of_the_rock),
        gl_test(fish_swim_on_when_the_tank_fills_and_empties),
        gl_test(a_startle_speeds_them_up_and_food_gathers_them),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
