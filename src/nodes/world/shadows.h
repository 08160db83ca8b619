// A world's key light, and what it sees of the members: their surfaces, and their clouds of
// spheres.
#pragma once

#include "nodes/parts/camera.h"
#include "nodes/world/moments.h"

// clang-format off
#define LIGHT_PARAMS                                                                               \
    {"light_angle", PARAM_FLOAT, "-50", -180, 180, .unit = "degrees",                              \
     .flags = PARAM_FRAMES | PARAM_WRAPS,                                                          \
     .help = "Where the light stands: 0 is behind the camera, and 90 to its right"},               \
    {"light_height", PARAM_FLOAT, "45", 5, 90, .unit = "degrees", .flags = PARAM_FRAMES,           \
     .help = "Above the horizon"},                                                                 \
    {"light_follows", PARAM_BOOL, "on", .flags = PARAM_FRAMES,                                     \
     .help = "The light goes round with the camera, so that no shot finds a dark side"},           \
    {"light_color", PARAM_COLOR, "#ffffff", .help = "Tints what the light reaches"},               \
    {"shadow_color", PARAM_COLOR, "#505468", .help = "The light that is left in a shadow"},        \
    {"shadows", PARAM_FLOAT, "1", .flags = PARAM_FRAMES, .help = "How dark they are; 0 is off"},   \
    {"softness", PARAM_FLOAT, "0.4", .help = "Of their edges"},                                    \
    {"cloud_density", PARAM_FLOAT, "0.6", 0.02f, 4, CURVE_LOG,                                     \
     .help = "How much light spheres stop; lower lets it deep into a cloud"},                      \
    {"reach", PARAM_FLOAT, "3", 1, 20, CURVE_LOG, "units", .flags = PARAM_FRAMES,                  \
     .help = "How far from the camera's target shadows fall; less makes them finer"}
// clang-format on

typedef struct {
    Texture depth;
    Moments surfaces;
    Texture cloud; // moments too, which the spheres add up
} Shadows;

// What `shadows_cast` found.
typedef struct {
    bool has_surfaces;
    bool has_cloud;
} Casters;

void shadows_init(Shadows *shadows, Node *node);

// Without perspective. Its view's z is the direction to the light.
View light_view(const Node *node, Pose camera, const float target[3]);

// `frame` is the world's.
Casters shadows_cast(const Shadows *shadows, const Node *node, const NodeFrame *frame,
                     const View *light);
