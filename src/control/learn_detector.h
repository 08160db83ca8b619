// Tells from a stream of movements which control a hand means, and what kind it is.
#pragma once

#include "control/endless_encoder.h"
#include "show/frame_input.h"

enum { MOST_CANDIDATES = 16 };

typedef struct {
    uint32_t identity;
    int count;
    int last;
    int lowest;
    int highest;
    int right; // the first value that came twice running, as only an encoder's do; 0 if none
} Candidate;

// Zero has seen nothing.
typedef struct {
    Candidate candidates[MOST_CANDIDATES];
    int count;
} Detector;

// True once this control has shown itself. An encoder must be turned right, and then left.
bool detector_see(Detector *detector, const Control *control, Encoder *encoder);
