// Tells controllers and OSC receivers what has changed, at most 30 times a second.
#pragma once

#include "show/show.h"

// Call after each live frame.
void feedback_send(Show *show, double time);

// Both make the next call say everything again: to one MIDI device, or to the OSC receivers.
void feedback_greet_device(Show *show, const char *device);
void feedback_resend_osc(Show *show);

// For the end of the show: turns every light off, and sends each mapping's goodbye.
void feedback_leave_devices(Show *show);
