// The state of the reaction node, which its tests read back.
#pragma once

#include "nodes/parts/current.h"
#include "nodes/parts/palette.h"

typedef struct {
    Texture dish[2];   // the chemicals u and v; the first is current
    Texture last_dish; // as it was a tick ago
    Texture climate;   // what each cell adds to the feed and the kill, and its diffusion
    Texture surface;   // v, its slope and the climate's colour, for painting
    float rates[2][2]; // feed and kill, gliding to the regime's and to the mask's
    double steps_due;
    double noise_phase; // 0..1
    Current current;
    Palette palette;
} Reaction;
