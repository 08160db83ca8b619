// One species of mould: its agents and its trail.
#pragma once

#include "nodes/parts/current.h"
#include "nodes/parts/nursery.h"

// Each has its own program, so that a mould pays only for what it uses.
typedef enum {
    GAIT_PLAIN,
    GAIT_GROUNDED, // it smells its `ground`, and not just its own trail
    GAIT_HEAVY,    // and has inertia too
} Gait;

extern const ProgramSpec COLONY_PASSES[16];

#define COLONY_PROGRAMS ALL_OF(COLONY_PASSES)

typedef struct {
    int index;
    int count;
    // Images, as OpenGL 4.3 promises only 16 MiB of storage buffer. physarum/agent.glsl has the
    // packing.
    Texture agents;
    Texture velocities; // in use only with inertia
    bool has_velocities;
    Texture last_agents; // made only once points are seen in slow motion
    bool has_last_agents;
    Texture counts;    // agents in each cell after the last step
    Texture trails[2]; // packed as in physarum/cell.glsl: this tick's, and the last one's
    Texture carried;   // the trail where a flow has taken it
    Texture ground;    // packed as in physarum/ground.glsl
    Texture aside;     // the shift that is being sorted
    GLuint tile_starts;
    int sorting_ticks;
} Colony;

typedef struct {
    Gait gait;
    const Current *current;
    const Nursery *nursery;
} Move;

enum { SPAWN_FIELD, SPAWN_DISC, SPAWN_RING, SPAWN_LINE, SPAWN_SPOTS };

// A field and a line span any frame, and the other shapes repeat.
Copies colony_spawn_copies(const Node *node);
// Of its rule's lengths, which are measured against the frame's short side.
float colony_scale(const Colony *colony, const Node *node);

void colony_init(Colony *colony, Node *node, int index, double count);
void colony_seed(Colony *colony, const Node *node, const Nursery *nursery);
// Those that are shown as its `points` stay where they are.
void colony_inherit(Colony *colony, const Node *node, const Colony *earlier, int points);
// In memory, from one agent that is shown as a point to the next.
int colony_point_stride(const Colony *colony, int points);
// Before a move: keeps the agents as they are, or forgets those that it kept.
void colony_remember(Colony *colony, Node *node, bool is_wanted);
// Call every tick: it sorts a part at a time, so that no tick is much dearer than the rest.
void colony_sort(Colony *colony, const Node *node);
void colony_move(Colony *colony, const Node *node, Move move);
void colony_update_trail(Colony *colony, const Node *node, const Current *current, int species);
