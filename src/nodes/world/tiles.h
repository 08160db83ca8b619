// Runs a pass only on the tiles of the frame in which something stands, or near which it does.
// A lone subject leaves most of a frame empty.
#pragma once

#include "base/maths.h"
#include "nodes/world/moments.h"

// For a pass whose vertex shader is world/tiles.vert. `survey` is of the camera's depths, blurred.
static inline void tiles_cover(Pass pass, const Moments *survey, Size frame,
                               const Texture *target) {
    enum { CELLS_A_TILE = 4 };
    Size cells = survey->map.size;
    Extent tiles = {divide_up(cells.width, CELLS_A_TILE), divide_up(cells.height, CELLS_A_TILE), 1};
    pass_int(pass, "tiles_across", tiles.x);
    pass_float(pass, "cells_a_tile", CELLS_A_TILE);
    pass_float(pass, "cell", (float)survey->cell);
    pass_size(pass, "frame_size", frame);
    bind_sampler(0, &survey->map);
    target_bind(target);
    gpu_bind_empty_vertices();
    draw_arrays(GL_TRIANGLES, 6 * extent_volume(tiles), 1);
}
