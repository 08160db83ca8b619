// Which control plays each parameter, and where it stands.
#pragma once

#include "control/mapping.h"

enum { UNKNOWN_POSITION = -1 };

// A control that plays a parameter.
typedef struct {
    const Knob *knob;
    const Binding *binding;
    float position;
    int rank; // of its mapping
} BoundControl;

typedef struct {
    BoundControl *items;
    int count;
    BoundControl next;
} BoundControls;

// The caller frees `items`.
BoundControls bound_controls_find(const Mappings *mappings);
// NULL if no control plays the knob.
const BoundControl *bound_controls_foremost(const BoundControls *bound, const Knob *knob);
