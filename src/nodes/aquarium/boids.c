#include "nodes/aquarium/boids.h"

#include <string.h>

#include "base/hash.h"
#include "base/maths.h"
#include "nodes/parts/palette.h"

// As in aquarium/kinds.glsl.
const ParamChoice FISH_KINDS[] = {
    {.name = "sardine"},   {.name = "butterfly"}, {.name = "tang"},
    {.name = "clownfish"}, {.name = "lantern"},   {0},
};

enum { SPAWN, HUNT, SWIM };
const ProgramSpec BOID_PASSES[] = {
    [SPAWN] = {.compute = "aquarium/spawn.comp"},
    [HUNT] = {.compute = "aquarium/hunt.comp"},
    [SWIM] = {.compute = "aquarium/swim.comp"},
};

enum { FEWEST_THINNED = 600 };
static const float TANK_HALF_HEIGHT = 2.6f;
static const float TOUR_LENGTH = 130; // what a fish swims while the tours run once
static const float FOOD_SECONDS = 8, FOOD_SINKING = 0.12f, FOOD_DROPPED_FROM = 1.3f;

// As in aquarium/boid.glsl.
typedef struct {
    float goal[3];
    float end; // the number of the first fish after it
    float color[3];
    float kind;
} School;

static size_t buffer_bytes(const Boids *boids) {
    return (size_t)(boids->count + MOST_PREDATORS) * sizeof(float[4]);
}

void boids_init(Boids *boids, Node *node) {
    boids->count = node_thinned_count(node, FEWEST_THINNED);
    boids->places = scope_buffer(&node->scope, buffer_bytes(boids), NULL);
    boids->motions = scope_buffer(&node->scope, buffer_bytes(boids), NULL);
    boids->last_places = scope_buffer(&node->scope, buffer_bytes(boids), NULL);
    boids->last_motions = scope_buffer(&node->scope, buffer_bytes(boids), NULL);
    neighbours_init(&boids->neighbours, node, boids->count);
}

// A thinned school and a large one both keep about the volume of a usual one.
static float fish_length(const Boids *boids, const Node *node) {
    return node_number(node, "size") *
           cbrtf(fminf(node_number(node, "count"), USUAL_FISH_COUNT) / (float)boids->count);
}

// The first school circles high and near the middle. The others go the opposite way, far apart, so
// that some are always in view. Whole numbers of turns let the phase wrap.
static void find_goal(const Boids *boids, const Node *node, int school, float goal[3]) {
    static const struct {
        double laps, start, radius, height;
    } TOURS[MOST_SCHOOLS] = {
        {9, 0, 0.7, 0.45}, {-6, 0, 1, 0.1}, {-6, 0.5, 1, -0.05}, {-7, 0.25, 0.8, -0.2}};
    double angle = TAU * (boids->tour_phase * TOURS[school].laps + TOURS[school].start);
    double size = node_number(node, "roam_size");
    double radius =
        size * TOURS[school].radius * (0.8 + 0.2 * sin(TAU * boids->tour_phase * (11 + school)));
    goal[0] = (float)(radius * cos(angle));
    goal[1] = (float)(size * (TOURS[school].height + 0.12 * sin(2 * angle)));
    goal[2] = (float)(radius * sin(angle));
}

static void describe_schools(const Boids *boids, const Node *node, School schools[MOST_SCHOOLS]) {
    float shares[MOST_SCHOOLS];
    for (int i = 0; i < MOST_SCHOOLS; i++) {
        find_goal(boids, node, i, schools[i].goal);
        schools[i].kind = node_member(node, "kind", i)->part[0];
        palette_recolor(node, node_member(node, "color", i)->part, schools[i].color);
        shares[i] = node_member(node, "share", i)->part[0];
    }
    for (int i = 0; i < MOST_SCHOOLS; i++) {
        schools[i].end =
            roundf((float)boids->count * share_up_to(shares, (int)node_number(node, "schools"), i));
    }
}

void boids_send(const Boids *boids, const Node *node, Pass pass) {
    School schools[MOST_SCHOOLS];
    describe_schools(boids, node, schools);
    pass_vectors(pass, "schools", schools[0].goal, 2 * MOST_SCHOOLS);
    pass_int(pass, "fish_count", boids->count);
    pass_float(pass, "fish_length", fish_length(boids, node));
    pass_float(pass, "tour_phase", (float)boids->tour_phase);
    pass_floats(pass, "food", boids->food, 4);
    bind_storage(1, boids->places);
    bind_storage(2, boids->motions);
}

static void spawn(const Boids *boids, const Node *node, const Reef *reef, const Boids *earlier) {
    Pass pass = node_pass(node, &BOID_PASSES[SPAWN]);
    boids_send(boids, node, pass);
    reef_bind(reef);
    pass_int(pass, "earlier_count", earlier ? earlier->count : 0);
    bind_storage(3, (earlier ? earlier : boids)->places);
    bind_storage(4, (earlier ? earlier : boids)->motions);
    pass_dispatch(pass, (Size){boids->count + MOST_PREDATORS, 1});
}

void boids_start(Boids *boids, const Node *node, const Reef *reef, const Boids *earlier) {
    boids->tour_phase = earlier ? earlier->tour_phase : hash_to_unit(hash_mix(node->seed));
    if (earlier) {
        memcpy(boids->food, earlier->food, sizeof boids->food);
    }
    spawn(boids, node, reef, earlier);
}

static void advance_food(Boids *boids, const Node *node) {
    float *food = boids->food;
    food[1] -= food[3] > 0 ? FOOD_SINKING * TICK_SECONDS : 0;
    food[3] = fmaxf(food[3] - TICK_SECONDS / FOOD_SECONDS, 0);
    if (node_number(node, "feed") > 0) {
        food[0] = hash_to_signed(hash_pair(node->seed, 0));
        food[1] = FOOD_DROPPED_FROM;
        food[2] = hash_to_signed(hash_pair(node->seed, 1));
        food[3] = 1;
    }
}

void boids_step(Boids *boids, const Node *node, const Reef *reef) {
    boids->tour_phase =
        fraction(boids->tour_phase + node_number(node, "speed") * TICK_SECONDS / TOUR_LENGTH);
    advance_food(boids, node);
    if (node_number(node, "reseed") > 0) {
        spawn(boids, node, reef, NULL);
    }
    boids->has_last = node->speed != 1;
    if (boids->has_last) {
        buffer_copy(boids->places, boids->last_places, buffer_bytes(boids));
        buffer_copy(boids->motions, boids->last_motions, buffer_bytes(boids));
    }
    float tank = node_number(node, "tank");
    Crowd crowd = {boids->places,
                   boids->motions,
                   {tank, TANK_HALF_HEIGHT, tank},
                   node_number(node, "sight") * fish_length(boids, node)};
    neighbours_sort(&boids->neighbours, node, crowd);
    for (int which = HUNT; which <= SWIM; which++) {
        Pass pass = node_pass(node, &BOID_PASSES[which]);
        neighbours_send(&boids->neighbours, pass);
        reef_bind(reef);
        boids_send(boids, node, pass);
        pass_dispatch(pass, (Size){which == HUNT ? MOST_PREDATORS : boids->count, 1});
    }
}
