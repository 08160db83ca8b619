// The state of the physarum node, which its tests read back.
#pragma once

#include "nodes/parts/palette.h"

enum { PHYSARUM_WAVES = 4 };

extern const NodeClass PHYSARUM_NODE;

typedef struct {
    int count;
    // Images, as OpenGL 4.3 promises only 16 MiB of storage buffer. physarum/agent.glsl has the
    // packing. A sorting step writes into the second, and the two then trade places.
    Texture agents[2];
    Texture counts;    // agents in each cell after the last step
    Texture trails[2]; // packed as in physarum/cell.glsl; the first is current
    GLuint tile_starts;
    Palette palette;
    int ticks_since_sort;
    float wave_radius[PHYSARUM_WAVES]; // in frame heights
    float wave_strength[PHYSARUM_WAVES];
    int next_wave;
} Physarum;
