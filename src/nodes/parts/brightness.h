// The row by which a node's shaders multiply its light.
#pragma once

// clang-format off
#define BRIGHTNESS_PARAM(initial)                                                                  \
    {"brightness", PARAM_FLOAT, initial, 0, 8, CURVE_SQUARE, .flags = PARAM_FRAMES,                \
     .help = "Above 1, highlights bloom"}
// clang-format on
