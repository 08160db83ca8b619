// How the picture is fitted to the venue's projector and wall.
#pragma once

#include "scene/address.h"

enum {
    PROJECTOR_TEST_CARD,
    PROJECTOR_FIRST_CORNER, // anticlockwise from the bottom left
    PROJECTOR_FLIP = PROJECTOR_FIRST_CORNER + 4,
    PROJECTOR_FIRST_MASK, // left, bottom, right and top
    PROJECTOR_SOFTNESS = PROJECTOR_FIRST_MASK + 4,
    PROJECTOR_GAMMA,
    PROJECTOR_BLACK_LEVEL,
    PROJECTOR_RESET,
};

void projector_init(Knobs *projector, Addresses *addresses);

bool projector_is_adjusted(const Knobs *projector);

// False if the corners would fold the picture, once row `index` has this value.
bool projector_check(const Knobs *projector, int index, const ParamValue *value, Reason *reason);

// From a place in the picture to one on the display, both 0..1; columns first.
void projector_homography(const Knobs *projector, float matrix[3][3]);
