// Draws opaque spheres for any node that has a camera and a palette.
#pragma once

#include "nodes/parts/camera.h"
#include "nodes/parts/palette.h"

typedef enum { SPHERE_IMPOSTOR, SPHERE_MESH, SPHERE_STYLE_COUNT } SphereStyle;

extern const ParamChoice SPHERE_STYLES[];
extern const ParamChoice SPHERE_SHADINGS[];
extern const ProgramSpec SPHERE_IMPOSTOR_PROGRAM;
extern const ProgramSpec SPHERE_MESH_PROGRAM;
extern const ProgramSpec SPHERE_SHADOW_PROGRAM;

#define SPHERE_PROGRAMS                                                                            \
    ONE(SPHERE_IMPOSTOR_PROGRAM), ONE(SPHERE_MESH_PROGRAM), ONE(SPHERE_SHADOW_PROGRAM)

// clang-format off
#define SPHERE_PARAMS                                                                              \
    {"style", PARAM_CHOICE, "impostor", .choices = SPHERE_STYLES,                                  \
     .help = "Exact ray-cast spheres, or slower 80-triangle meshes"},                              \
    {"shading", PARAM_CHOICE, "lit", .choices = SPHERE_SHADINGS,                                   \
     .help = "Plain discs of colour, or lit and glossy"},                                          \
    {"gloss", PARAM_FLOAT, "0.5", .help = "Highlight and rim light, when lit"},                    \
    {"color_spread", PARAM_FLOAT, "0.15", .help = "How far each sphere strays along the palette"}, \
    FOG_PARAM("0.4")
// clang-format on

typedef struct {
    int count;
    GLuint places;        // a vec4 each: centre and radius
    GLuint motions;       // a vec4 each: velocity in units a second, and place on the palette
    GLuint hues;          // a float each: radians round the colour wheel, 0 at first
    BufferView views[3];  // of those, for impostors
    VertexArray vertices; // for meshes
} Spheres;

// The node's simulation then fills `places` and `motions`.
void spheres_init(Spheres *spheres, Node *node, int count);

// How the spheres were at the time of a frame in slow motion, beyond what their velocities say.
// Zero is as they are.
typedef struct {
    float center[3];
    float spread; // from that centre: -0.1 is a tenth nearer
    float growth; // of each radius, likewise
    float youth;  // the share of a mean life that they had not yet lived; see spheres/life.glsl
} SphereRewind;

// Both into the bound target.
void spheres_draw(const Spheres *spheres, const Node *node, const NodeFrame *frame, Shot shot,
                  const Palette *palette, SphereRewind rewind);
void spheres_cast_shadow(const Spheres *spheres, const Node *node, const NodeFrame *frame);
