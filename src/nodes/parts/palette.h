// A gradient for any node to colour with, pulled to the brand's; its shaders include
// lib/palette.glsl.
#pragma once

#include "nodes/parts/brand_colors.h"
#include "nodes/parts/brightness.h"
#include "param/palettes.h"

// clang-format off
#define PALETTE_PARAMS(initial_palette)                                                            \
    {"palette", PARAM_PALETTE, initial_palette, .choices = PALETTES,                               \
     .help = "A named gradient, or a list of your own colours, darkest first"},                    \
    {"hue", PARAM_FLOAT, "0", -180, 180, .unit = "degrees", .flags = PARAM_WRAPS,                  \
     .help = "Turns the palette round the colour wheel"},                                          \
    {"saturation", PARAM_FLOAT, "1", 0, 2, .flags = PARAM_FRAMES, .help = "0 is grey"},            \
    BRIGHTNESS_PARAM("1")
// clang-format on

enum { PALETTE_STEPS = 512 }; // as in lib/palette.glsl

typedef struct {
    Texture texture;
    float shown[PALETTE_STEPS][3]; // sRGB, gliding to the chosen gradient
    PaletteGlide glide;
    float hue;
    float saturation;
    BrandColors brand;
    bool is_washed; // set by a node that brings in the brand later, with a Wash
} Palette;

void palette_init(Palette *palette, Node *node);
// Once a tick, and at the start. True if its colours have changed.
bool palette_follow(Palette *palette, const Node *node);
void palette_bind(const Palette *palette);
// In linear light, as palette_at() gives it to a shader.
void palette_color(const Palette *palette, float place, float linear[3]);

// Gives any other colour of the node the same `hue` and `saturation`.
void palette_recolor(const Node *node, const float srgb[3], float linear[3]);
// And the brand too, for each of a numbered family of colours, of which `count` are in use.
void palette_recolor_member(const Palette *palette, const Node *node, const char *family, int index,
                            int count, float linear[3]);
