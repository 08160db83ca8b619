// The state of the fluid node, which its tests read back.
#pragma once

#include "nodes/fluid/dye.h"
#include "nodes/fluid/pressure.h"
#include "nodes/fluid/splats.h"
#include "nodes/parts/wash.h"

typedef struct {
    Size grid;
    // In frame heights a second, through each cell's left and lower faces, and so one larger than
    // the grid each way. The node's `flow` has the same at the cells' centres.
    Texture velocities[2];
    Texture survey[2]; // the curl, the light of `stir`, and how that has changed
    Texture forces;
    Texture inks[2]; // this step's, and the last one's
    Texture rewound; // the ink to paint; made only once the deck leaves full speed
    Pressure pressure;
    Splats splats;
    Palette palette;
    Dye dye;
    Wash wash;
    double noise_phase; // 0..1
} Fluid;
