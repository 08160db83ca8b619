#include "nodes/parts/neighbours.h"

#include "base/maths.h"

enum { LOCATE, TALLY, DEAL, GATHER };
const ProgramSpec NEIGHBOUR_PASSES[] = {
    [LOCATE] = {.compute = "neighbours/locate.comp"},
    [TALLY] = {.compute = "neighbours/sort.comp"},
    [DEAL] = {.compute = "neighbours/sort.comp", .defines = {"DEAL"}},
    [GATHER] = {.compute = "neighbours/gather.comp"},
};

// As in neighbours/grid.glsl and sort.comp.
static const Extent CELLS = {64, 32, 32};
enum { SLOTS_A_ROW = 512, CELL_BITS = 16, DIGIT_BITS = 8, BATCH = 128 };

static int tally_count(const Neighbours *neighbours) {
    return divide_up(neighbours->count, BATCH) << DIGIT_BITS;
}

void neighbours_init(Neighbours *neighbours, Node *node, int count) {
    Scope *scope = &node->scope;
    Size slots = {SLOTS_A_ROW, divide_up(count, SLOTS_A_ROW)};
    neighbours->count = count;
    neighbours->entries[0] = scope_buffer(scope, (size_t)count * sizeof(GLuint[2]), NULL);
    neighbours->entries[1] = scope_buffer(scope, (size_t)count * sizeof(GLuint[2]), NULL);
    neighbours->tallies = prefix_sum_buffer(scope, tally_count(neighbours));
    neighbours->cell_starts = prefix_sum_buffer(scope, extent_volume(CELLS) + 1);
    neighbours->places = scope_texture(scope, GL_RGBA32F, slots);
    neighbours->motions = scope_texture(scope, GL_RGBA32F, slots);
}

static Pass begin(const Neighbours *neighbours, const Node *node, int which) {
    Pass pass = node_pass(node, &NEIGHBOUR_PASSES[which]);
    neighbours_send(neighbours, pass);
    return pass;
}

static void sort_by_digit(const Neighbours *neighbours, const Node *node, int digit) {
    buffer_clear(neighbours->tallies);
    for (int which = TALLY; which <= DEAL; which++) {
        Pass pass = begin(neighbours, node, which);
        pass_int(pass, "shift", digit * DIGIT_BITS);
        bind_storage(1, neighbours->entries[digit % 2]);
        bind_storage(2, neighbours->entries[1 - digit % 2]);
        bind_storage(3, neighbours->tallies);
        pass_dispatch(pass, (Size){divide_up(neighbours->count, BATCH), 1});
        if (which == TALLY) {
            node_prefix_sum(node, neighbours->tallies, tally_count(neighbours));
        }
    }
}

static void run_on_crowd(const Neighbours *neighbours, const Node *node, int which, Crowd crowd) {
    Pass pass = begin(neighbours, node, which);
    bind_storage(1, neighbours->entries[0]);
    bind_storage(4, crowd.places);
    bind_storage(5, crowd.motions);
    pass_dispatch(pass, (Size){neighbours->count, 1});
}

void neighbours_sort(Neighbours *neighbours, const Node *node, Crowd crowd) {
    // A search reads whole runs along x, so only the other two axes pay for small cells.
    neighbours->cells_a_unit[0] = (float)CELLS.x / (2 * crowd.half_size[0]);
    neighbours->cells_a_unit[1] = fminf((float)CELLS.y / (2 * crowd.half_size[1]), 2 / crowd.reach);
    neighbours->cells_a_unit[2] = fminf((float)CELLS.z / (2 * crowd.half_size[2]), 2 / crowd.reach);

    buffer_clear(neighbours->cell_starts);
    run_on_crowd(neighbours, node, LOCATE, crowd);
    node_prefix_sum(node, neighbours->cell_starts, extent_volume(CELLS) + 1);

    for (int digit = 0; digit < CELL_BITS / DIGIT_BITS; digit++) {
        sort_by_digit(neighbours, node, digit);
    }
    run_on_crowd(neighbours, node, GATHER, crowd);
}

void neighbours_send(const Neighbours *neighbours, Pass pass) {
    pass_int(pass, "point_count", neighbours->count);
    pass_floats(pass, "cells_a_unit", neighbours->cells_a_unit, 3);
    bind_storage(0, neighbours->cell_starts);
    bind_image(0, &neighbours->places, GL_READ_WRITE);
    bind_image(1, &neighbours->motions, GL_READ_WRITE);
}
