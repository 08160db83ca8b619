// A small map of what covers each texel: how much, and that times its depth and its depth squared.
// Unlike depths, these can be blurred, and still give the mean and the spread (Donnelly and
// Lauritzen, 2006). Soft shadows and ambient occlusion are both read from such maps.
#pragma once

#include "nodes/node.h"

extern const ProgramSpec MOMENT_PASSES[3];

#define MOMENT_PROGRAMS ALL_OF(MOMENT_PASSES)

typedef struct {
    Texture map;
    Texture spare;
    int cell; // the side of a texel, in those of the depth buffer that it comes from; even
} Moments;

void moments_init(Moments *moments, Node *node, Size depth_size, int cell);

// With `projection`, a perspective one, the depths are 1 / distance, which a plane keeps linear.
void moments_from_depth(const Moments *moments, const Node *node, const Texture *depth,
                        const float *projection);
// Over 4 times `spacing` texels each way. Above 2, the taps leave gaps.
void moments_blur(const Moments *moments, const Node *node, float spacing);
