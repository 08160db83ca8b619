// What the cases with neighbours share: a node at full size and at a tenth, and the baseline of
// shaders/bench/all_pairs.glsl, a slice at a time. The `state` of such a case is a NeighbourCase.
#pragma once

#include "bench/case.h"
#include "bench/subject.h"

typedef struct {
    BenchSubject small;
    BenchSubject large;
    float (*scratch)[4]; // for the case's own use: one for each of the large one's agents
    int count;
    const Program *all_pairs;
    GLuint results;
    int slices;
    int slice;
} NeighbourCase;

// Compiles both nodes and the baseline, and sets their counts.
bool neighbour_case_init(NeighbourCase *run, const NodeClass *class, int count,
                         const ProgramSpec *all_pairs, BenchTools bench, Problems *problems);

// `pass` is the baseline's, and has the node's buffers. The node's last step left its knobs bound.
void neighbour_case_run_all_pairs(NeighbourCase *run, Pass pass);

void neighbour_case_describe(TextBuilder *facts, double neighbours, double neighbours_at_a_tenth);

void neighbour_case_step(void *state);
void neighbour_case_step_tenth(void *state);
void neighbour_case_stop(void *state);
