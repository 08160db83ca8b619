// Tells from a stream of movements which control a hand means, and what kind it is.
#pragma once

#include "control/encoder.h"
#include "show/frame_input.h"

enum { MOST_SUSPECTS = 16 };

typedef struct {
    uint32_t identity;
    int count;
    int last;
    int lowest;
    int highest;
    int right; // the first value that came twice running, as only an encoder's do; 0 if none
} Suspect;

// Zero has seen nothing.
typedef struct {
    Suspect suspects[MOST_SUSPECTS];
    int count;
} Recognizer;

// True once this control has shown itself. An encoder must be turned right, and then left.
bool recognizer_see(Recognizer *recognizer, const Control *control, Encoder *encoder);
