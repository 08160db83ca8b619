// A fish of length 1, nose at +x and back at +y, at three levels of detail.
#pragma once

#include <stdint.h>

enum { FISH_LEVELS = 3, FISH_MOST_VERTICES = 400, FISH_MOST_INDICES = 1800 };

// The vertex shader mixes two builds: a round-finned reef fish, and a shark.
typedef struct {
    float round[3];
    float fin; // 0 on the body, and 1 at a fin's edge
    float sleek[3];
    float normal[3];
} FishVertex;

typedef struct {
    FishVertex vertices[FISH_MOST_VERTICES];
    uint16_t indices[FISH_MOST_INDICES];
    int vertex_count;
    int index_count;
    int first_index[FISH_LEVELS + 1]; // finest first
} FishMesh;

void fish_mesh_build(FishMesh *mesh);
