// Which control plays each parameter, and where it stands.
#pragma once

#include "show/show.h"

enum { UNKNOWN_POSITION = -1 };

// A control that plays a parameter.
typedef struct {
    const Knob *knob;
    const Binding *binding;
    float position;
    int rank; // of its mapping
} Hold;

typedef struct {
    Hold *items;
    int count;
    Hold next;
} Holds;

// The caller frees `items`.
Holds holds_find(Show *show);
// NULL if no control plays the knob.
const Hold *holds_foremost(const Holds *holds, const Knob *knob);
