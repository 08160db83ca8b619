// How the fish and their predators swim. shaders/aquarium/boid.glsl has their buffers.
#pragma once

#include "nodes/aquarium/reef.h"
#include "nodes/parts/neighbours.h"

extern const ParamChoice FISH_KINDS[];
extern const ProgramSpec BOID_PASSES[3];

#define BOID_PROGRAMS ALL_OF(BOID_PASSES), NEIGHBOUR_PROGRAMS

enum { MOST_SCHOOLS = 4, MOST_PREDATORS = 8, USUAL_FISH_COUNT = 2000 };

// clang-format off
#define SCHOOL_PARAMS(n, kind, color, share)                                                       \
    {"kind_" #n, PARAM_CHOICE, kind, .choices = FISH_KINDS,                                        \
     .help = "A school's shape and markings; clownfish keep to the anemones"},                     \
    {"color_" #n, PARAM_COLOR, color, .help = "Its colour"},                                       \
    {"share_" #n, PARAM_FLOAT, share, 0, 1, CURVE_SQUARE,                                          \
     .help = "Its numbers, against the other schools' shares"}

#define BOID_PARAMS                                                                                \
    {"count", PARAM_INT, "2000", 100, 100000, CURVE_LOG, .flags = PARAM_REALLOCATES,               \
     .help = "Fish at full quality; a lower one has fewer and larger"},                            \
    {"size", PARAM_FLOAT, "0.15", 0.02f, 0.6f, CURVE_LOG, "units",                                 \
     .help = "A sardine's length; above 2,000 fish, they shrink to fit"},                          \
    {"speed", PARAM_FLOAT, "0.6", 0.05f, 4, CURVE_LOG, "units/s", .help = "Cruising speed"},       \
    {"sight", PARAM_FLOAT, "3", 1, 10, CURVE_LOG, "lengths", .help = "How far a fish sees"},       \
    {"cohesion", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE,                                             \
     .help = "Steers to the middle of its schoolmates in sight"},                                  \
    {"alignment", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, .help = "Steers the way that they swim"},  \
    {"separation", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE,                                           \
     .help = "Steers away from any fish that is close"},                                           \
    {"avoidance", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE,                                            \
     .help = "Steers clear of rock; at 0, fish swim through it"},                                  \
    {"samples", PARAM_INT, "128", 32, 2048, CURVE_LOG,                                             \
     .help = "In a crowd, each fish looks at a fair sample of this many others"},                  \
    {"roam", PARAM_FLOAT, "1", 0, 16, CURVE_SQUARE,                                                \
     .help = "Draws each school after a point that tours the tank"},                               \
    {"roam_size", PARAM_FLOAT, "2.2", 0, 5, .unit = "units", .help = "The radius of that tour"},   \
    {"mill", PARAM_FLOAT, "0", -4, 4, .help = "Whirls a school round that point: a bait ball"},    \
    {"tank", PARAM_FLOAT, "5", 1, 7, .unit = "units", .help = "The radius of the soft walls"},     \
    {"schools", PARAM_INT, "4", 1, MOST_SCHOOLS, .help = "How many there are"},                    \
    SCHOOL_PARAMS(1, "sardine", "#b8d8f0", "0.78"),                                                \
    SCHOOL_PARAMS(2, "butterfly", "#ffd21e", "0.11"),                                              \
    SCHOOL_PARAMS(3, "tang", "#1e50ff", "0.09"),                                                   \
    SCHOOL_PARAMS(4, "clownfish", "#ff6a0a", "0.02"),                                              \
    {"predators", PARAM_INT, "1", 0, MOST_PREDATORS, .help = "Sharks"},                            \
    {"predator_size", PARAM_FLOAT, "1.3", 0.2f, 3, CURVE_LOG, "units", .help = "Their length"},    \
    {"chase", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE,                                                \
     .help = "How keenly they go for the fish in view"},                                           \
    {"flee", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE, .help = "How hard the fish avoid them"},        \
    {"homing", PARAM_FLOAT, "1", 0, 4, CURVE_SQUARE,                                               \
     .help = "Draws clownfish to their anemones"},                                                 \
    {"startle", PARAM_TRIGGER, .help = "Every fish darts off, and flashes"},                       \
    {"feed", PARAM_TRIGGER, .help = "Drop food, which the fish crowd round as it sinks"},          \
    {"reseed", PARAM_TRIGGER, .help = "Start the schools again"}
// clang-format on

typedef struct {
    int count;          // of fish; the buffers hold MOST_PREDATORS more after them
    GLuint places;      // a vec4 each: position, and the phase of the tail's beat
    GLuint motions;     // a vec4 each: velocity, and the school's number plus a fraction of fright
    GLuint last_places; // both as they were a step ago, which only slow motion needs
    GLuint last_motions;
    bool has_last;
    Neighbours neighbours;
    double tour_phase; // 0..1
    float food[4];     // where it is, and how much is left, from 1
} Boids;

void boids_init(Boids *boids, Node *node);

void boids_start(Boids *boids, const Node *node, const Reef *reef, const Boids *earlier);
void boids_step(Boids *boids, const Node *node, const Reef *reef);

// Hands a pass what boid.glsl declares. Takes storage 1 and 2.
void boids_send(const Boids *boids, const Node *node, Pass pass);
