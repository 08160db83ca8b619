// GPU objects that are freed together. After one allocation fails the rest do nothing, so the
// owner checks `failed` once, before it uses any of them.
#pragma once

#include "gpu/device.h"

typedef struct {
    int width;
    int height;
} Size;

typedef struct {
    GLuint id;
    GLuint framebuffer; // draws into it; 0 for a depth texture
    GLenum format;
    Size size;
} Texture;

// Zero is empty.
typedef struct {
    struct GpuObject *objects;
    int count;
    bool failed;
    Reason reason;
} Scope;

// Cleared to zero, clamped at its edges, and filtered unless it holds integers.
Texture scope_texture(Scope *scope, GLenum format, Size size);
// Without `data`, its contents are undefined.
GLuint scope_buffer(Scope *scope, size_t bytes, const void *data);
GLuint scope_vertex_array(Scope *scope);

void scope_free(Scope *scope);

void texture_clear(const Texture *texture);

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

static inline double size_area(Size size) {
    return (double)size.width * size.height;
}
