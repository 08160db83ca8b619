// The last steps to the wall: brightness, tone map, hold and overlay, the flash limiter and the
// projector's shape.
#pragma once

#include "gpu/readback.h"
#include "render/compositor.h"
#include "scene/knobs.h"

typedef struct {
    const Program *const *programs;
    Scope scope;
    Texture lights; // what the limiter's probes see
    GLuint probes;
    GLuint verdict;
    Readback readback;
    float limiting; // 0..1: how hard the limiter acted, a frame or two ago
} Master;

typedef struct {
    const Knobs *master;
    const Knobs *projector;
} MasterKnobs;

// Both are 8-bit sRGB, of any size, and either may be NULL. Framebuffer 0 is the window.
typedef struct {
    const Texture *wall;
    const Texture *clean; // without the projector's shape, tones or test card
} Outputs;

// Not a node, but compiled and reloaded as one is.
extern const NodeClass MASTER_SHADERS;

// False if the GPU cannot hold it; call `master_free` whatever it gives.
bool master_init(Master *master, const Program *const *programs);
void master_free(Master *master);

// `seconds` have passed since the last picture that it was given.
void master_present(Master *master, MasterKnobs knobs, FinalPicture final, float seconds,
                    Outputs outputs);

// The wall's picture once more, as `master_present` has just limited it.
void master_draw_wall(const Master *master, MasterKnobs knobs, FinalPicture final,
                      const Texture *wall);

// From a clean output to NV12 in BT.709, top row first. `planes` is GL_R8 and half as high again.
void master_pack(const Master *master, const Texture *clean, const Texture *planes);
