// The orbit camera of every 3D node; its shaders include lib/camera.glsl. Y is up.
#pragma once

#include "nodes/parts/shape.h"

// clang-format off
#define CAMERA_PARAMS CAMERA_PARAMS_FROM("10", "4")
#define CAMERA_PARAMS_FROM(pitch, distance)                                                        \
    ORBIT_PARAMS(pitch, distance),                                                                 \
    REPEAT_PARAM,                                                                                  \
    {"world_position", PARAM_VEC3, "0 0 0", -10, 10, .unit = "units", .flags = PARAM_FRAMES,       \
     .help = "Where it stands in a world"},                                                        \
    {"world_rotation", PARAM_VEC3, "0 0 0", -180, 180, .unit = "degrees",                          \
     .flags = PARAM_FRAMES | PARAM_WRAPS, .help = "Its turn about each axis of a world"},          \
    {"world_scale", PARAM_FLOAT, "1", 0.05f, 20, CURVE_LOG, "times", .flags = PARAM_FRAMES,        \
     .help = "Its size in a world"}

#define ORBIT_PARAMS(pitch, distance)                                                              \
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
#define FOG_PARAM(initial)                                                                         \
    {"fog", PARAM_FLOAT, initial, .help = "Darkens what lies behind the camera's target"}
// clang-format on

typedef struct Camera {
    double turns; // of its own orbit, 0..1
} Camera;

// What the camera looks at, which says how it fits a frame that is not 16:9.
typedef enum {
    FRAMING_SUBJECT, // is kept whole in a narrow frame, and repeated along a strip
    FRAMING_WORLD,   // goes on past the edges, and is seen closer on a strip
    FRAMING_PICTURE, // has the frame's shape, and must stay lined up with it
} Framing;

typedef struct {
    const Camera *camera;
    Framing framing;
    int copy; // below `camera_copies`; 0 is in the middle
} Shot;

// Where a camera stands, from the point that it orbits. Angles are in radians.
typedef struct {
    float target[3];
    float yaw;
    float pitch;
    float roll;
    float distance;
    float pan; // how far it looks aside, about the upright
} Pose;

void camera_step(Camera *camera, const Node *node);

// How large things at the target are against the frame's height: 1 at 16:9.
float camera_zoom(const Node *node, Framing framing);
// As its parameters and its own orbit have it.
Pose camera_pose(const Camera *camera, const Node *node, const NodeFrame *frame);
View camera_view(Pose pose, const Node *node, Framing framing);

// How many shots to draw: one in a world.
int camera_copies(const Node *node, const NodeFrame *frame, Framing framing);
// In a world it sends the frame's view, and the shot does not matter.
void camera_send(Shot shot, const Node *node, const NodeFrame *frame, Pass pass);
