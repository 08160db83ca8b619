#include "nodes/physarum/colony.h"

#include "base/hash.h"
#include "base/maths.h"

enum {
    SEED,
    INHERIT,
    CARRY,
    SUBPIXEL_CARRY,
    TRAIL,
    WALLED_TRAIL,
    RANK,
    HEAVY_RANK,
    PLACE,
    HEAVY_PLACE,
    SUBPIXEL_PLAIN, // in the order of the gaits
    SUBPIXEL_GROUNDED,
    SUBPIXEL_HEAVY,
    FIRST_MOVE
};
const ProgramSpec COLONY_PASSES[] = {
    [SEED] = {.compute = "physarum/seed.comp"},
    [INHERIT] = {.compute = "physarum/seed.comp", .defines = {"INHERIT"}},
    [CARRY] = {.compute = "physarum/carry.comp"},
    [SUBPIXEL_CARRY] = {.compute = "physarum/carry.comp", .defines = {"SUBPIXEL"}},
    [TRAIL] = {.compute = "physarum/trail.comp"},
    [WALLED_TRAIL] = {.compute = "physarum/trail.comp", .defines = {"WALLED"}},
    [RANK] = {.compute = "physarum/sort.comp", .defines = {"RANK"}},
    [HEAVY_RANK] = {.compute = "physarum/sort.comp", .defines = {"RANK", "HEAVY"}},
    [PLACE] = {.compute = "physarum/sort.comp"},
    [HEAVY_PLACE] = {.compute = "physarum/sort.comp", .defines = {"HEAVY"}},
    [SUBPIXEL_PLAIN] = {.compute = "physarum/move.comp", .defines = {"SUBPIXEL"}},
    [SUBPIXEL_GROUNDED] = {.compute = "physarum/move.comp", .defines = {"SUBPIXEL", "GROUNDED"}},
    [SUBPIXEL_HEAVY] = {.compute = "physarum/move.comp", .defines = {"SUBPIXEL", "HEAVY"}},
    [FIRST_MOVE + GAIT_PLAIN] = {.compute = "physarum/move.comp"},
    [FIRST_MOVE + GAIT_GROUNDED] = {.compute = "physarum/move.comp", .defines = {"GROUNDED"}},
    [FIRST_MOVE + GAIT_HEAVY] = {.compute = "physarum/move.comp", .defines = {"HEAVY"}},
};

// physarum/grid.glsl has the same.
enum { AGENTS_A_ROW = 1024, SHIFTS = 8 };
static const Size TILE_CELLS = {32, 8};
static const Size CELLS_AT_ONCE = {4, 4};

enum { TICKS_A_SHIFT = 2 };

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
    colony->agents = scope_texture(scope, GL_RG32UI, slots);
    colony->velocities = scope_texture(scope, GL_RG16F, slots);
    colony->aside = scope_texture(scope, GL_RGBA32UI, blocks_in(slots, (Size){1, SHIFTS}));
    for (int i = 0; i < 2; i++) {
        colony->trails[i] = scope_texture(scope, GL_R32UI, grid);
    }
    colony->carried = scope_texture(scope, GL_R32UI, grid);
    colony->counts = scope_texture(scope, GL_R32UI, grid);
    colony->ground = scope_texture(scope, GL_R32UI, grid);
    colony->tile_starts = prefix_sum_buffer(scope, (int)size_area(blocks_in(grid, TILE_CELLS)));
    colony->sorting_ticks = index; // species take turns
}

static void place_agents(Colony *colony, Pass pass) {
    texture_clear(&colony->counts);
    colony->has_velocities = false;
    bind_image(0, &colony->agents, GL_WRITE_ONLY);
    bind_image(1, &colony->counts, GL_READ_WRITE);
    pass_dispatch(pass, colony->agents.size);
}

Copies colony_spawn_copies(const Node *node) {
    int spawn = (int)node_number(node, "spawn");
    return shape_copies(node, spawn != SPAWN_FIELD && spawn != SPAWN_LINE);
}

float colony_scale(const Colony *colony, const Node *node) {
    return node_member(node, "scale", colony->index)->part[0] * shape_short_side(node);
}

// Whether it smells, and carries its trail, between cells.
static bool colony_is_subpixel(const Node *node) {
    return node_number(node, "subpixel") != 0 || node_number(node, "detail") > 0;
}

static void send_spawn(const Node *node, const Nursery *nursery, Pass pass) {
    current_send_attractor(node, pass);
    pass_float(pass, "copies", colony_spawn_copies(node).across);
    nursery_send(nursery, node, pass);
}

void colony_seed(Colony *colony, const Node *node, const Nursery *nursery) {
    texture_clear(&colony->trails[0]);
    Pass pass = begin(colony, node, &COLONY_PASSES[SEED]);
    send_spawn(node, nursery, pass);
    place_agents(colony, pass);
}

int colony_point_stride(const Colony *colony, int points) {
    return points < colony->count ? colony->count / points : 1;
}

void colony_remember(Colony *colony, Node *node, bool is_wanted) {
    if (is_wanted && !colony->last_agents.id) {
        colony->last_agents = scope_texture(&node->scope, GL_RG32UI, colony->agents.size);
    }
    colony->has_last_agents = is_wanted && !node->scope.failed;
    if (colony->has_last_agents) {
        texture_stretch(&colony->agents, &colony->last_agents);
    }
}

void colony_inherit(Colony *colony, const Node *node, const Colony *earlier, int points) {
    texture_stretch(&earlier->trails[0], &colony->trails[0]);
    Pass pass = begin(colony, node, &COLONY_PASSES[INHERIT]);
    pass_int(pass, "earlier_count", earlier->count);
    pass_int(pass, "stride", points > 0 ? colony_point_stride(colony, points) : 0);
    pass_int(pass, "earlier_stride", points > 0 ? colony_point_stride(earlier, points) : 0);
    bind_image(2, &earlier->agents, GL_READ_ONLY);
    place_agents(colony, pass);
}

static void run_sort(const Colony *colony, const Node *node, int which, int shift) {
    Pass pass = begin(colony, node, &COLONY_PASSES[which]);
    pass_int(pass, "shift", shift);
    bind_storage(0, colony->tile_starts);
    // As large as the part that it touches, for the count of bytes.
    Texture agents = colony->agents;
    Texture velocities = colony->velocities;
    agents.size = velocities.size = colony->aside.size;
    bool ranks = which == RANK || which == HEAVY_RANK;
    bind_image(0, &agents, ranks ? GL_READ_ONLY : GL_WRITE_ONLY);
    bind_image(1, &velocities, ranks ? GL_READ_ONLY : GL_WRITE_ONLY);
    bind_image(2, &colony->aside, ranks ? GL_WRITE_ONLY : GL_READ_ONLY);
    pass_dispatch(pass,
                  (Size){AGENTS_A_ROW, divide_up(colony->agents.size.height - shift, SHIFTS)});
}

// Each shift is a fair sample of the agents, and is sorted by itself. Their rows alternate, so a
// move still crosses the frame only once.
void colony_sort(Colony *colony, const Node *node) {
    colony->sorting_ticks = (colony->sorting_ticks + 1) % (SHIFTS * TICKS_A_SHIFT);
    int shift = colony->sorting_ticks / TICKS_A_SHIFT;
    if (colony->sorting_ticks % TICKS_A_SHIFT != 0 || shift >= colony->agents.size.height) {
        return;
    }
    buffer_clear(colony->tile_starts);
    run_sort(colony, node, colony->has_velocities ? HEAVY_RANK : RANK, shift);
    node_prefix_sum(node, colony->tile_starts,
                    (int)size_area(blocks_in(node->canvas.size, TILE_CELLS)));
    run_sort(colony, node, colony->has_velocities ? HEAVY_PLACE : PLACE, shift);
}

void colony_move(Colony *colony, const Node *node, Move move) {
    if (move.gait == GAIT_HEAVY && !colony->has_velocities) {
        texture_clear(&colony->velocities);
    }
    colony->has_velocities = move.gait == GAIT_HEAVY;
    texture_clear(&colony->counts);

    int first = colony_is_subpixel(node) ? SUBPIXEL_PLAIN : FIRST_MOVE;
    Pass pass = begin(colony, node, &COLONY_PASSES[first + move.gait]);
    bind_wrapping_sampler(0, move.gait >= GAIT_GROUNDED ? &colony->ground : &colony->trails[0]);
    current_send(move.current, node, pass);
    send_spawn(node, move.nursery, pass);
    pass_float(pass, "own_scale", colony_scale(colony, node));
    pass_float(pass, "agility", follow_share(TICK_SECONDS, node_number(node, "inertia")));
    bind_image(0, &colony->agents, GL_READ_WRITE);
    bind_image(1, &colony->counts, GL_READ_WRITE);
    bind_image(3, &colony->trails[0], GL_READ_ONLY);
    bind_image(4, &colony->ground, GL_READ_ONLY);
    bind_image(5, &colony->velocities, GL_READ_WRITE);
    int at_once = colony_is_subpixel(node) && move.gait != GAIT_PLAIN ? 1 : 2;
    pass_dispatch(pass, (Size){AGENTS_A_ROW / at_once, colony->agents.size.height});
}

// Gives the trail as it is, if nothing carries it.
static const Texture *carry_trail(const Colony *colony, const Node *node, const Current *current) {
    bool is_subpixel = colony_is_subpixel(node);
    if (is_subpixel ? current_is_still(current, node) : !node_input(node, "flow")) {
        return &colony->trails[0];
    }
    Pass pass = begin(colony, node, &COLONY_PASSES[is_subpixel ? SUBPIXEL_CARRY : CARRY]);
    current_send(current, node, pass);
    bind_wrapping_sampler(0, &colony->trails[0]);
    bind_image(3, &colony->trails[0], GL_READ_ONLY);
    bind_image(0, &colony->carried, GL_WRITE_ONLY);
    pass_dispatch(pass, node->canvas.size);
    return &colony->carried;
}

void colony_update_trail(Colony *colony, const Node *node, const Current *current, int species) {
    const Texture *trail = carry_trail(colony, node, current);
    Size grid = node->canvas.size;
    Pass pass =
        begin(colony, node, &COLONY_PASSES[node_input(node, "wall") ? WALLED_TRAIL : TRAIL]);
    bind_image(4, &colony->ground, GL_READ_ONLY);
    pass_float(pass, "per_mean_count", (float)(size_area(grid) / colony->count / species));
    pass_float(pass, "keep", expf(-node_number(node, "decay") * TICK_SECONDS));
    bind_image(3, trail, GL_READ_ONLY);
    bind_image(1, &colony->counts, GL_READ_ONLY);
    bind_image(0, &colony->trails[1], GL_WRITE_ONLY);
    pass_dispatch(pass, blocks_in(grid, CELLS_AT_ONCE));
    textures_swap(colony->trails);
}
