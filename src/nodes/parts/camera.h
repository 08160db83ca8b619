// The orbit camera of every 3D node; its shaders include lib/camera.glsl. Y is up.
#pragma once

#include "nodes/node.h"

// clang-format off
#define CAMERA_PARAMS CAMERA_PARAMS_FROM("10", "4")
#define CAMERA_PARAMS_FROM(pitch, distance)                                                        \
    {"camera_yaw", PARAM_FLOAT, "0", -180, 180, .unit = "degrees",                                 \
     .flags = PARAM_FRAMES | PARAM_WRAPS,                                                          \
     .help = "Where the camera stands on its orbit"},                                              \
    {"camera_pitch", PARAM_FLOAT, pitch, -90, 90, .unit = "degrees",                               \
     .flags = PARAM_FRAMES, .help = "How far above the target it stands"},                         \
    {"camera_roll", PARAM_FLOAT, "0", -180, 180, .unit = "degrees",                                \
     .flags = PARAM_FRAMES | PARAM_WRAPS,                                                          \
     .help = "Tilts the horizon"},                                                                 \
    {"camera_distance", PARAM_FLOAT, distance, 0.3f, 30, CURVE_LOG, "units",                       \
     .flags = PARAM_FRAMES, .help = "From the target"},                                            \
    {"camera_fov", PARAM_FLOAT, "45", 10, 120, .unit = "degrees",                                  \
     .flags = PARAM_FRAMES, .help = "Field of view, top to bottom"},                               \
    {"camera_spin", PARAM_FLOAT, "6", -180, 180, .unit = "degrees/s",                              \
     .flags = PARAM_FRAMES, .help = "How fast it orbits by itself"},                               \
    {"camera_target", PARAM_VEC3, "0 0 0", -5, 5, .unit = "units",                                 \
     .help = "The point that it looks at"}
// clang-format on

typedef struct {
    double turns; // of its own orbit, 0..1
} Camera;

void camera_step(Camera *camera, const Node *node);
void camera_send(const Camera *camera, const Node *node, const NodeFrame *frame, Pass pass);
