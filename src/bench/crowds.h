// What the cases with neighbours share: a node at full size and at a tenth, and the baseline of
// shaders/bench/all_pairs.glsl, a slice at a time. The `state` of such a case is a Crowds.
#pragma once

#include "bench/subject.h"

typedef struct {
    BenchSubject small;
    BenchSubject large;
    float (*scratch)[4]; // for the case's own use: one for each of the large one's agents
    int count;
    Scope scope;
    const Program *all_pairs;
    GLuint results;
    int slice;
} Crowds;

// Compiles both nodes and the baseline, and sets their counts.
bool crowds_init(Crowds *crowds, const NodeClass *class, int count, const ProgramSpec *all_pairs,
                 Programs *programs, Problems *problems);

// `pass` is the baseline's, and has the node's buffers. The node's last step left its knobs bound.
void crowds_run_all_pairs(Crowds *crowds, Pass pass, int slices);

void crowds_describe(TextBuilder *facts, double neighbours, double neighbours_at_a_tenth);

void crowds_step(void *state);
void crowds_step_tenth(void *state);
void crowds_stop(void *state);
