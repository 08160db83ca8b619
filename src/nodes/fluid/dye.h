// Ink keeps the colour that it was laid in, and a frozen fluid lays none. So a change of palette,
// hue or saturation then recolours the ink that is there.
#pragma once

#include "nodes/parts/palette.h"

enum { DYE_SAMPLES = 8 };

typedef struct {
    float laid[DYE_SAMPLES][3]; // the colours of the last step's ink
    float change[4][4];         // a matrix that takes those nearest to the palette's
    bool has_changed;
} Dye;

// At each step: the ink is now of the palette's colours.
void dye_settle(Dye *dye, const Palette *palette);
void dye_fit(Dye *dye, const Palette *palette);
