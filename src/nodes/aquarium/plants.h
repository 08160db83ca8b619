// The coral, weed and anemones on the reef. Each frame lists the strands in sight, and draws those.
#pragma once

#include "nodes/aquarium/painter.h"

extern const ProgramSpec PLANT_PASSES[3];

// A class that uses these also lists PREFIX_SUM_PROGRAM.
#define PLANT_PROGRAMS ALL_OF(PLANT_PASSES)

typedef struct {
    GLuint ranks;
    GLuint strands;
    GLuint draw_command;
    VertexArray vertex_array;
} Plants;

void plants_init(Plants *plants, Node *node);

// Both do nothing without terrain.
void plants_list(const Plants *plants, Painter painter);
void plants_draw(const Plants *plants, Painter painter);
