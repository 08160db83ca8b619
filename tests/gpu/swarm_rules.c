// One step of each rule against a statement of it in doubles, over all pairs.
#include "support/flock.h"
#include "support/test_show.h"

#define UNHINDERED "rate=60;samples=4096;attention=250000;arena=3000;gather=0;vortex=0;"
#define NO_KICKS "wander_1=0;wander_2=0;wander_3=0;"
static const Size FRAME = {16, 16};

static Flock before;
static Flock after;

typedef struct {
    double axis[3];
} Vector;

static double length_of(Vector vector) {
    return hypot(vector.axis[0], hypot(vector.axis[1], vector.axis[2]));
}

static void add(Vector *sum, const float *first, const float *second, double factor) {
    for (int axis = 0; axis < 3; axis++) {
        sum->axis[axis] += factor * ((double)first[axis] - (second ? second[axis] : 0));
    }
}

static Vector scaled(Vector vector, double factor) {
    return (Vector){{vector.axis[0] * factor, vector.axis[1] * factor, vector.axis[2] * factor}};
}

// The three genomes as first published: there separation is a divisor, and cohesion runs to 100.
static const struct {
    double cohesion, alignment, separation, pace, radius, speed;
} PUBLISHED[] = {
    {73.63, 0.95, 3.2, 0.35, 20, 0.8},
    {53.63, 0.75, 2.9, 0.3, 10, 0.8},
    {63.63, 0.65, 2.7, 0.25, 25, 2.8},
};

static double filter_weight(int self, int other, double radius) {
    double range = distance_between(before.places[self], before.places[other]);
    double along = range / (1.1 * radius);
    return range < radius ? 1 - along * along * (3 - 2 * along) : 0;
}

static Vector by_mitosis(int self) {
    int species = self * 3 / before.count;
    double radius = PUBLISHED[species].radius;
    double total = 0;
    for (int i = 0; i < before.count; i++) {
        total += filter_weight(self, i, radius);
    }
    Vector velocity = {0};
    add(&velocity, before.motions[self], NULL, 1);
    for (int i = 0; i < before.count; i++) {
        double share = filter_weight(self, i, radius) / total;
        if (share > 0) {
            double range = fmax(distance_between(before.places[self], before.places[i]), 1);
            add(&velocity, before.places[self], before.places[i],
                0.1 / (range * PUBLISHED[species].separation));
            add(&velocity, before.places[i], before.places[self],
                0.1 * share * PUBLISHED[species].cohesion);
            add(&velocity, before.motions[i], before.motions[self],
                0.1 * share * PUBLISHED[species].alignment);
        }
    }
    double speed = fmax(length_of(velocity), 0.1);
    return scaled(velocity,
                  1 + (PUBLISHED[species].speed - speed) / speed * PUBLISHED[species].pace);
}

#define RECIPE                                                                                     \
    "layers: {s: {chain: {swarm: {recipe: '100 * (80, 6, 9, 0.3, 0.4, 12, 0.25, 0.5) "             \
    "200 * (45, 9, 5, 0.1, 0.9, 3, 0.1, 0.2)'}}}}"
static const struct {
    double radius, speed, top_speed, cohesion, alignment, separation, pace;
} RECIPE_GENES[] = {{80, 6, 9, 0.3, 0.4, 12, 0.5}, {45, 9, 5, 0.1, 0.9, 3, 0.2}};

static Vector by_sayama(int self) {
    int species = self >= 100;
    int count = -1;
    for (int i = 0; i < before.count; i++) {
        count +=
            distance_between(before.places[self], before.places[i]) < RECIPE_GENES[species].radius;
    }
    assert_true(count > 0);
    Vector velocity = {0};
    add(&velocity, before.motions[self], NULL, 1);
    for (int i = 0; i < before.count; i++) {
        double range = distance_between(before.places[self], before.places[i]);
        if (i != self && range < RECIPE_GENES[species].radius) {
            add(&velocity, before.places[i], before.places[self],
                RECIPE_GENES[species].cohesion / count);
            add(&velocity, before.motions[i], before.motions[self],
                RECIPE_GENES[species].alignment / count);
            add(&velocity, before.places[self], before.places[i],
                RECIPE_GENES[species].separation / (range * range));
        }
    }
    double top = RECIPE_GENES[species].top_speed;
    velocity = scaled(velocity, fmin(top / length_of(velocity), 1));
    double speed = length_of(velocity);
    velocity = scaled(velocity, 1 + RECIPE_GENES[species].pace *
                                        (RECIPE_GENES[species].speed - speed) / speed);
    return scaled(velocity, fmin(top / length_of(velocity), 1));
}

static void step_from_before(TestNode *swarm) {
    flock_write(&before, swarm);
    test_node_step(swarm, 1);
    flock_read(&after, swarm);
}

static void check_step(TestNode *swarm, Vector (*rule)(int), double time_step) {
    step_from_before(swarm);
    for (int i = 0; i < before.count; i++) {
        Vector velocity = rule(i);
        for (int axis = 0; axis < 3; axis++) {
            assert_near(after.motions[i][axis], velocity.axis[axis], 0.005);
            assert_near(after.places[i][axis],
                        before.places[i][axis] + time_step * velocity.axis[axis], 0.005);
        }
    }
    test_node_destroy(swarm);
}

TEST(the_shipped_mitosis_scene_steps_as_published) {
    FileText scene = file_read("scenes/mitosis.yaml", &(Problems){0});
    flock_strew(&before, 1500, 25);
    check_step(
        test_node_from_scene(scene, FRAME, 1, UNHINDERED NO_KICKS "count=1500;population=1500"),
        by_mitosis, 0.1);
    free(scene.bytes);
}

TEST(a_recipe_steps_by_sayamas_rule) {
    flock_strew(&before, 300, 50);
    check_step(test_node_from_scene(text_of(RECIPE), FRAME, 1, UNHINDERED NO_KICKS), by_sayama, 1);
}

// With no other force, the change of velocity is the kick: uniform within `most` on each axis.
static void check_kicks(const char *settings, double share, double most) {
    TestNode *swarm =
        test_node_create("swarm", FRAME, 1,
                         UNHINDERED "count=3000;species=1;"
                                    "cohesion_1=0;alignment_1=0;separation_1=0;pace_1=0");
    test_node_set(swarm, settings);
    flock_strew(&before, 3000, 20);
    step_from_before(swarm);
    double kicked = 0;
    double squares = 0;
    for (int i = 0; i < before.count; i++) {
        double kick = distance_between(after.motions[i], before.motions[i]);
        assert_between(kick, 0, most * sqrt(3));
        kicked += kick > 1e-5;
        squares += kick * kick;
    }
    assert_near(kicked / before.count, share, 0.03);
    assert_near(sqrt(squares / kicked), most, 0.04 * most);
    test_node_destroy(swarm);
}

TEST(kicks_have_the_stated_chance_and_size) {
    check_kicks("rule=mitosis;wander_1=0.7", 0.7, 0.15);
    check_kicks("rule=sayama;wander_1=0.3", 0.3, 5);
    check_kicks("rule=sayama;wander_1=0.3;radius_1=0", 1, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_shipped_mitosis_scene_steps_as_published),
        gl_test(a_recipe_steps_by_sayamas_rule),
        gl_test(kicks_have_the_stated_chance_and_size),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
