#include "nodes/physarum/colony.h"

#include "base/hash.h"
#include "base/maths.h"

enum { SEED, INHERIT, COUNT_TILES, CARRY, TRAIL, WALLED_TRAIL };
const ProgramSpec COLONY_PASSES[] = {
    [SEED] = {.compute = "physarum/seed.comp"},
    [INHERIT] = {.compute = "physarum/seed.comp", .defines = {"INHERIT"}},
    [COUNT_TILES] = {.compute = "physarum/count_tiles.comp"},
    [CARRY] = {.compute = "physarum/carry.comp"},
    [TRAIL] = {.compute = "physarum/trail.comp"},
    [WALLED_TRAIL] = {.compute = "physarum/trail.comp", .defines = {"WALLED"}},
};

#define MOVE(...)                                                                                  \
    {                                                                                              \
        .compute = "physarum/move.comp", .defines = { __VA_ARGS__ }                                \
    }
const ProgramSpec COLONY_MOVES[GAIT_COUNT][2] = {
    [GAIT_JONES] = {MOVE("JONES_ONLY"), MOVE("JONES_ONLY", "SORT")},
    [GAIT_PLAIN] = {MOVE(NULL), MOVE("SORT")},
    [GAIT_GROUNDED] = {MOVE("GROUNDED"), MOVE("GROUNDED", "SORT")},
    [GAIT_HEAVY] = {MOVE("HEAVY"), MOVE("HEAVY", "SORT")},
};

// physarum/grid.glsl has the same.
enum { AGENTS_A_ROW = 1024, AGENTS_AT_ONCE = 4 };
static const Size TILE_CELLS = {32, 8};
static const Size CELLS_AT_ONCE = {4, 4};

enum { TICKS_BETWEEN_SORTS = 16 };

static Size blocks_in(Size grid, Size block) {
    return (Size){divide_up(grid.width, block.width), divide_up(grid.height, block.height)};
}

static Pass begin(const Colony *colony, const Node *node, const ProgramSpec *spec) {
    Pass pass = node_pass(node, spec);
    pass_uint(pass, "seed", node->seed ^ hash_mix((uint32_t)colony->index));
    pass_size(pass, "grid", node->canvas.size);
    return pass;
}

void colony_init(Colony *colony, Node *node, int index, double count) {
    Scope *scope = &node->scope;
    Size grid = node->canvas.size;
    // Whole rows, so that no shader needs a test for the end.
    Size slots = {AGENTS_A_ROW, (int)ceil(count / AGENTS_A_ROW)};
    colony->index = index;
    colony->count = slots.width * slots.height;
    for (int i = 0; i < 2; i++) {
        colony->agents[i] = scope_texture(scope, GL_RG32UI, slots);
        colony->velocities[i] = scope_texture(scope, GL_RG16F, slots);
        colony->trails[i] = scope_texture(scope, GL_R32UI, grid);
    }
    colony->counts = scope_texture(scope, GL_R32UI, grid);
    colony->ground = scope_texture(scope, GL_R32UI, grid);
    colony->tile_starts = prefix_sum_buffer(scope, (int)size_area(blocks_in(grid, TILE_CELLS)));
    // Species take turns to sort.
    colony->ticks_since_sort = index * 5 % TICKS_BETWEEN_SORTS;
}

static void place_agents(Colony *colony, Pass pass) {
    texture_clear(&colony->counts);
    colony->has_velocities = false;
    bind_image(0, &colony->agents[0], GL_WRITE_ONLY);
    bind_image(1, &colony->counts, GL_READ_WRITE);
    pass_dispatch(pass, colony->agents[0].size);
}

void colony_seed(Colony *colony, const Node *node, const Nursery *nursery) {
    texture_clear(&colony->trails[0]);
    Pass pass = begin(colony, node, &COLONY_PASSES[SEED]);
    nursery_send(nursery, node, pass);
    place_agents(colony, pass);
}

void colony_inherit(Colony *colony, const Node *node, const Colony *earlier) {
    texture_stretch(&earlier->trails[0], &colony->trails[0]);
    Pass pass = begin(colony, node, &COLONY_PASSES[INHERIT]);
    pass_int(pass, "earlier_count", earlier->count);
    bind_image(2, &earlier->agents[0], GL_READ_ONLY);
    place_agents(colony, pass);
}

// The counts already say how many agents each tile holds, so a counting sort costs only this and
// one more atomic for each agent as it moves.
static void find_tile_starts(const Colony *colony, const Node *node) {
    Size tiles = blocks_in(node->canvas.size, TILE_CELLS);
    Pass pass = begin(colony, node, &COLONY_PASSES[COUNT_TILES]);
    bind_image(1, &colony->counts, GL_READ_ONLY);
    bind_storage(0, colony->tile_starts);
    pass_dispatch(pass, tiles);
    prefix_sum(node_program(node, &PREFIX_SUM_PROGRAM), colony->tile_starts, (int)size_area(tiles));
}

void colony_move(Colony *colony, const Node *node, Move move) {
    bool sorts = move.may_sort && colony->ticks_since_sort == 0;
    colony->ticks_since_sort = (colony->ticks_since_sort + 1) % TICKS_BETWEEN_SORTS;
    if (sorts) {
        find_tile_starts(colony, node);
    }
    if (move.gait == GAIT_HEAVY && !colony->has_velocities) {
        texture_clear(&colony->velocities[0]);
    }
    colony->has_velocities = move.gait == GAIT_HEAVY;
    texture_clear(&colony->counts);

    Pass pass = begin(colony, node, &COLONY_MOVES[move.gait][sorts]);
    current_send(move.current, node, pass);
    nursery_send(move.nursery, node, pass);
    pass_float(pass, "own_scale", node_member(node, "scale", colony->index)->part[0]);
    pass_float(pass, "agility", follow_share(TICK_SECONDS, node_number(node, "inertia")));
    bind_image(0, &colony->agents[0], GL_READ_WRITE);
    bind_image(1, &colony->counts, GL_READ_WRITE);
    bind_image(2, &colony->agents[1], GL_WRITE_ONLY);
    bind_image(3, &colony->trails[0], GL_READ_ONLY);
    bind_image(4, &colony->ground, GL_READ_ONLY);
    bind_image(5, &colony->velocities[0], GL_READ_WRITE);
    bind_image(6, &colony->velocities[1], GL_WRITE_ONLY);
    pass_dispatch(pass, (Size){AGENTS_A_ROW / AGENTS_AT_ONCE, colony->agents[0].size.height});
    if (sorts) {
        textures_swap(colony->agents);
        textures_swap(colony->velocities);
    }
}

void colony_carry_trail(Colony *colony, const Node *node, const Current *current) {
    Pass pass = begin(colony, node, &COLONY_PASSES[CARRY]);
    current_send(current, node, pass);
    bind_image(3, &colony->trails[0], GL_READ_ONLY);
    bind_image(0, &colony->trails[1], GL_WRITE_ONLY);
    pass_dispatch(pass, node->canvas.size);
    textures_swap(colony->trails);
}

void colony_update_trail(Colony *colony, const Node *node, int species) {
    Size grid = node->canvas.size;
    Pass pass =
        begin(colony, node, &COLONY_PASSES[node_input(node, "wall") ? WALLED_TRAIL : TRAIL]);
    bind_image(4, &colony->ground, GL_READ_ONLY);
    pass_float(pass, "per_mean_count", (float)(size_area(grid) / colony->count / species));
    pass_float(pass, "keep", expf(-node_number(node, "decay") * TICK_SECONDS));
    bind_image(3, &colony->trails[0], GL_READ_ONLY);
    bind_image(1, &colony->counts, GL_READ_ONLY);
    bind_image(0, &colony->trails[1], GL_WRITE_ONLY);
    pass_dispatch(pass, blocks_in(grid, CELLS_AT_ONCE));
    textures_swap(colony->trails);
}
