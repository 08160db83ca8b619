// Moves a world's camera: its orbit, with a dolly, a fly-through, shake and cuts on the beat.
#pragma once

#include "nodes/parts/camera.h"

extern const ParamChoice CUT_PERIODS[];

// clang-format off
#define DIRECTOR_PARAMS                                                                            \
    ORBIT_PARAMS("15", "4.5"),                                                                     \
    {"camera_from", PARAM_INPUT, "none", .flags = PARAM_FRAMES | PARAM_LENDS_CAMERA,               \
     .help = "A 3D layer whose `camera_` values hold in place of these"},                          \
    {"dolly", PARAM_FLOAT, "0", .flags = PARAM_FRAMES,                                             \
     .help = "Moves in and out; at 1, from twice the distance to half"},                           \
    {"dolly_beats", PARAM_FLOAT, "32", 1, 256, CURVE_LOG, "beats", .flags = PARAM_FRAMES,          \
     .help = "For in and out again; a cut starts it over"},                                        \
    {"fly", PARAM_FLOAT, "0", .flags = PARAM_FRAMES,                                               \
     .help = "Narrows the orbit until the camera flies through the middle, looking ahead"},        \
    {"shake", PARAM_FLOAT, "0", 0, 1, CURVE_SQUARE, .flags = PARAM_FRAMES,                         \
     .help = "Shakes the camera; route the kick here"},                                            \
    {"cut", PARAM_TRIGGER, .help = "Cut to another angle now"},                                    \
    {"cut_every", PARAM_CHOICE, "never", .choices = CUT_PERIODS, .flags = PARAM_FRAMES,            \
     .help = "Cuts by itself, in time with the phrase"},                                           \
    {"cut_range", PARAM_FLOAT, "0.6", .flags = PARAM_FRAMES,                                       \
     .help = "How far a cut may turn, climb and close in; up to 0.3, words stay readable"}
// clang-format on

typedef struct {
    Camera orbit;
    double dolly_phase; // both run 0..1
    double shake_phase;
    int cuts;
    double beat; // the whole one in which it last stepped
    bool has_stepped;
} Director;

void director_step(Director *director, const Node *node);

// The node whose `camera_` rows count.
const Node *director_camera_node(const Node *node, const NodeFrame *frame);
// The eye stays above `lowest`.
Pose director_pose(const Director *director, const Node *node, const NodeFrame *frame,
                   float lowest);
