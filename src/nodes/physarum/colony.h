// One species of mould: its agents and its trail.
#pragma once

#include "nodes/parts/current.h"
#include "nodes/parts/nursery.h"

// Each has its own program, so that a mould pays only for what it uses.
typedef enum {
    GAIT_JONES,
    GAIT_PLAIN,
    GAIT_GROUNDED, // it smells its `ground`, and not just its own trail
    GAIT_HEAVY,    // and has inertia too
    GAIT_COUNT,
} Gait;

extern const ProgramSpec COLONY_PASSES[6];
extern const ProgramSpec COLONY_MOVES[GAIT_COUNT][2];

#define COLONY_PROGRAMS                                                                            \
    &COLONY_PASSES[0], &COLONY_PASSES[1], &COLONY_PASSES[2], &COLONY_PASSES[3], &COLONY_PASSES[4], \
        &COLONY_PASSES[5], &COLONY_MOVES[0][0], &COLONY_MOVES[0][1], &COLONY_MOVES[1][0],          \
        &COLONY_MOVES[1][1], &COLONY_MOVES[2][0], &COLONY_MOVES[2][1], &COLONY_MOVES[3][0],        \
        &COLONY_MOVES[3][1]

typedef struct {
    int index;
    int count;
    // Images, as OpenGL 4.3 promises only 16 MiB of storage buffer. physarum/agent.glsl has the
    // packing. A sorting step writes into the second, and the two then trade places.
    Texture agents[2];
    Texture velocities[2]; // in use only with inertia
    bool has_velocities;
    Texture counts;    // agents in each cell after the last step
    Texture trails[2]; // packed as in physarum/cell.glsl; the first is current
    Texture ground;    // packed as in physarum/ground.glsl
    GLuint tile_starts;
    int ticks_since_sort;
} Colony;

typedef struct {
    Gait gait;
    bool may_sort;
    const Current *current;
    const Nursery *nursery;
} Move;

void colony_init(Colony *colony, Node *node, int index, double count);
void colony_seed(Colony *colony, const Node *node, const Nursery *nursery);
void colony_inherit(Colony *colony, const Node *node, const Colony *earlier);
void colony_move(Colony *colony, const Node *node, Move move);
void colony_carry_trail(Colony *colony, const Node *node, const Current *current);
void colony_update_trail(Colony *colony, const Node *node, int species);
