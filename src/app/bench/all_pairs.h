// The baseline of a case with neighbours: shaders/bench/all_pairs.glsl, a slice at a time.
#pragma once

#include "app/bench/contestant.h"

typedef struct {
    Scope scope;
    const Program *program;
    GLuint results;
    int count;
    int slice;
} AllPairs;

bool all_pairs_init(AllPairs *pairs, const Contestant *contestant, const ProgramSpec *spec,
                    Programs *programs, Problems *problems);

// `pass` is of its program, and has the node's buffers. The node's last step left its knobs bound.
void all_pairs_run(AllPairs *pairs, Pass pass, int slices);
