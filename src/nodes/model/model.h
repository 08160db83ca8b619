// The state of the model node, which its tests read back.
#pragma once

#include "nodes/model/copies.h"
#include "nodes/model/figure_buffers.h"
#include "nodes/model/jelly.h"
#include "nodes/parts/camera.h"
#include "nodes/parts/palette.h"
#include "nodes/parts/viewport.h"

extern const NodeClass MODEL_NODE;

typedef struct {
    FigureBuffers buffers;
    ModelCopies copies;
    Jelly jelly;
    Viewport viewport;
    Camera camera;
    Palette palette;
    double noise_phase; // 0..1
    float bands[16];
} Model;
