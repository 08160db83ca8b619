// Textures and volumes as data: their sizes and formats.
#pragma once

#include <math.h>

#include "gpu/access.h"

typedef struct {
    int width;
    int height;
} Size;

typedef struct {
    GLuint id;
    GLuint framebuffer; // draws into it
    GLenum format;
    Size size;
} Texture;

typedef struct {
    int x;
    int y;
    int z;
} Extent;

typedef struct {
    GLuint id;
    GLenum format;
    Extent extent;
} Volume;

bool format_holds_integers(GLenum format);
int format_bytes(GLenum format);

Access texture_access(const Texture *texture, AccessRoute route, AccessUse use);

static inline void textures_swap(Texture pair[2]) {
    Texture first = pair[0];
    pair[0] = pair[1];
    pair[1] = first;
}

static inline bool size_equal(Size first, Size second) {
    return first.width == second.width && first.height == second.height;
}

static inline float size_aspect(Size size) {
    return (float)size.width / (float)size.height;
}

static inline int size_short_side(Size size) {
    return size.width < size.height ? size.width : size.height;
}

// The long side against the short one.
static inline float size_elongation(Size size) {
    return size_aspect(size.width < size.height ? (Size){size.height, size.width} : size);
}

// A grid of the frame's shape, which is coarser than asked if it would be very long.
static inline Size size_with_short_side(Size frame, int cells) {
    const float LONGEST = 4320;
    float elongation = size_elongation(frame);
    cells = (int)fmaxf(fminf((float)cells, LONGEST / elongation), 1);
    int along = (int)fminf((float)cells * elongation, LONGEST);
    return frame.width < frame.height ? (Size){cells, along} : (Size){along, cells};
}

static inline int extent_volume(Extent extent) {
    return extent.x * extent.y * extent.z;
}

static inline double size_area(Size size) {
    return (double)size.width * size.height;
}
