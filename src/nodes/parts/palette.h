// A gradient for any node to colour with; its shaders include lib/palette.glsl.
#pragma once

#include "nodes/node.h"
#include "param/palettes.h"

// clang-format off
#define PALETTE_PARAMS(initial_palette)                                                            \
    {"palette", PARAM_PALETTE, initial_palette, .choices = PALETTES,                               \
     .help = "A named gradient, or a list of your own colours, darkest first"},                    \
    {"hue", PARAM_FLOAT, "0", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,                  \
     .help = "Turns the palette round the colour wheel"},                                          \
    {"saturation", PARAM_FLOAT, "1", 0, 2, .flags = PARAM_FRAMES, .help = "0 is grey"},            \
    {"brightness", PARAM_FLOAT, "1", 0, 8, CURVE_SQUARE, .flags = PARAM_FRAMES,                    \
     .help = "Above 1, highlights bloom"}
// clang-format on

enum { PALETTE_STEPS = 512 }; // as in lib/palette.glsl

typedef struct {
    Texture texture;
    uint32_t chosen;               // a hash of the value
    float shown[PALETTE_STEPS][3]; // sRGB, gliding to the chosen gradient
    int ticks_to_glide;
    float hue;
    float saturation;
} Palette;

void palette_init(Palette *palette, Node *node);
void palette_start(Palette *palette, const Node *node);
void palette_step(Palette *palette, const Node *node);
void palette_bind(const Palette *palette);

// Gives any other colour of the node the same `hue` and `saturation`.
void palette_recolor(const Node *node, const float srgb[3], float linear[3]);
