// Tells controllers and OSC receivers what has changed, at most 30 times a second.
#pragma once

#include "control/lit_lights.h"
#include "control/mapping.h"

typedef struct {
    Mappings *mappings;
    const Outlets *outlets;
    Knobs sync;
    Lit lit;
    double slot; // of the last send
} Feedback;

// Adds /sync. It must not move afterwards.
void feedback_init(Feedback *feedback, Mappings *mappings, const Outlets *outlets,
                   Addresses *addresses);
void feedback_free(Feedback *feedback);

// Call after each live frame.
void feedback_send(Feedback *feedback, double time);

// Makes the next send say everything to the MIDI device again.
void feedback_greet_device(Feedback *feedback, const char *device);

// For the end of the show: turns every light off, and sends each mapping's goodbye.
void feedback_leave_devices(Feedback *feedback);
