// What one movement of a control does to one parameter.
#pragma once

#include "control/mapping.h"

typedef struct {
    Command *command; // its failure says why a value was refused
    const Control *control;
    Binding *binding; // as it was before the movement
    float position;   // 0..1, with a 14-bit pair put together
    bool is_press;
    Holds *holds;
} Gesture;

// A TargetVisitor; its context is a Gesture.
void gesture_perform(void *gesture, const Target *target);

// Where the control would have to stand to give the target's value: 0..1.
float binding_position_of(const Binding *binding, const Target *target);

// And where the value would stand if it followed the control.
float binding_travel(const Binding *binding, const Target *target);
