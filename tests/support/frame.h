// A small picture of a scene, and its measures. Brightness is a pixel's largest sRGB channel, from
// 0 to 255.
#pragma once

#include <stdint.h>

enum { FRAME_WIDTH = 256, FRAME_HEIGHT = 144 };

typedef struct {
    uint8_t pixels[FRAME_WIDTH * FRAME_HEIGHT][3];
} Frame;

double frame_mean_brightness(const Frame *frame);
double frame_lit_share(const Frame *frame);
double frame_white_share(const Frame *frame);
// The standard deviation of the brightness.
double frame_contrast(const Frame *frame);
// The share of its blocks that hold detail.
double frame_spread_of_detail(const Frame *frame);

// The mean change of a pixel, against the mean brightness.
double frame_change(const Frame *earlier, const Frame *later);
// The same with both made equally bright, so that a flash of the whole picture counts for nothing.
double frame_movement(const Frame *earlier, const Frame *later);
