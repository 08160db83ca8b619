// Counts steps that fall on the beat or are played by hand, and glides from each to the next.
#pragma once

#include "nodes/node.h"

extern const ParamChoice DIVISIONS[];

// clang-format off
#define STEPPER_PARAMS                                                                             \
    {"every", PARAM_CHOICE, "beat", .choices = DIVISIONS, .help = "How often it takes a step"},    \
    {"step", PARAM_TRIGGER, .help = "Take a step now"},                                            \
    {"snap", PARAM_FLOAT, "0.5",                                                                   \
     .help = "At 1 a step is a cut; at 0 it glides evenly until the next"}
// clang-format on

typedef struct {
    double beat; // at the last tick
    bool has_followed;
    bool is_due;
    int64_t begun;  // how many steps
    float owed;     // how much of those is still to be made
    float progress; // of the newest, from 0 to 1
    float glided;   // in the node's last step; a cut does not count
} Stepper;

void stepper_follow(Stepper *stepper, const Node *node);
// How many steps it has moved on by.
float stepper_step(Stepper *stepper, const Node *node);
// How many steps to draw it back by.
float stepper_behind(const Stepper *stepper, const NodeFrame *frame);
