// A clip's picture as its decoder leaves it. The GPU turns it into colours, which on the CPU would
// cost as much as the decoding.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_PLANES = 4, LONGEST_FRAME_SIDE = 4096 };

// Rows with no gaps, the top one first.
typedef struct {
    int width;
    int height;
    int channels; // 1, 2 or 4
    int depth;    // bytes of a channel: 1 or 2
    size_t offset;
    float placing[4];    // a scale and a shift, from a point of the picture to one of the plane
    float weights[4][4]; // what each channel, from 0 to 1, adds to red, green, blue and alpha
} Plane;

// shaders/image_quad/convert.frag has the same numbers.
typedef enum { TRANSFER_SDR, TRANSFER_HLG, TRANSFER_PQ, TRANSFER_LINEAR } Transfer;

// One of the eight ways in which a picture can lie in its file. From a place in the upright
// picture, with y down, swap the axes and then mirror them to find its place in the file.
typedef struct {
    bool swaps;
    bool mirrors[2];
} Orientation;

typedef struct {
    int width; // as it is shown: upright, and with square pixels
    int height;
    Orientation orientation;
    int plane_count;
    Plane planes[MOST_PLANES];
    float bias[4]; // added to what the planes give
    Transfer transfer;
    float to_bt709[4][4]; // what each of its primaries is among ours, in linear light
} FrameLayout;

static inline size_t plane_bytes(const Plane *plane) {
    return (size_t)plane->width * (size_t)plane->height * (size_t)(plane->channels * plane->depth);
}

static inline size_t frame_bytes(const FrameLayout *layout) {
    const Plane *last = &layout->planes[layout->plane_count - 1];
    return last->offset + plane_bytes(last);
}

// Times are seconds from the clip's start.
typedef struct {
    const FrameLayout *layout;
    const uint8_t *pixels;
    double start;
    double end;
    double length; // of the clip; 0 for a camera
    bool is_only;  // the clip has no other frame
} VideoFrame;
