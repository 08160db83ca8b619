// Pulls colours to the brand's: each takes the brand palette's hue at its own lightness.
#pragma once

#include "nodes/node.h"
#include "nodes/parts/glide.h"

enum { BRAND_STEPS = 128 }; // as in wash/wash.comp

typedef struct {
    // The brand's colour at each lightness, from black to white, divided by its strength.
    float hues[BRAND_STEPS][3];
    PaletteGlide glide;
    float amount; // 0 for an effect that is not in a scene, which is the user's to colour
} BrandColors;

// Once a tick, and at the start. True if colours now come out differently.
bool brand_colors_follow(BrandColors *brand, const Node *node);

// Hands a pass the colour of that row, as a vec3 of the same name.
void brand_send_color(const BrandColors *brand, const Node *node, Pass pass, const char *name);

// These take linear light.
void brand_pull(const BrandColors *brand, float light[3]);
// For a colour that `hue` and `saturation` have changed from `plain`; they give way to the brand.
void brand_pull_from(const BrandColors *brand, const float plain[3], float light[3]);
// The same for one of several colours that must be told apart, as species are. Each takes its hue
// from another part of the palette.
void brand_pull_member(const BrandColors *brand, int index, int count, const float plain[3],
                       float light[3]);
