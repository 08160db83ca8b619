// A small picture of a scene, and its measures. Brightness is a pixel's largest sRGB channel, from
// 0 to 255.
#pragma once

#include <stdint.h>

enum { MINIATURE_WIDTH = 256, MINIATURE_HEIGHT = 144 };

typedef struct {
    uint8_t pixels[MINIATURE_WIDTH * MINIATURE_HEIGHT][3];
} Miniature;

double miniature_mean_brightness(const Miniature *miniature);
double miniature_lit_share(const Miniature *miniature);
double miniature_white_share(const Miniature *miniature);
// The standard deviation of the brightness.
double miniature_contrast(const Miniature *miniature);
// The share of its blocks that hold detail.
double miniature_spread_of_detail(const Miniature *miniature);

// The mean change of a pixel, against the mean brightness.
double miniature_change(const Miniature *earlier, const Miniature *later);
// The same with both made equally bright, so that a flash of the whole picture counts for nothing.
double miniature_movement(const Miniature *earlier, const Miniature *later);
