// Which lights myxo has turned on, so that it can turn them off whatever became of their mapping.
#pragma once

#include "show/outlets.h"

typedef struct {
    struct LitDevice *devices;
    int count;
} Lit;

// `message` is a note-on or a CC. The value 0 is dark.
void lit_note(Lit *lit, const char *device, MidiBytes message);

// Gives the message that darkens one of the device's lights, and forgets it. False if all are dark.
bool lit_take(Lit *lit, const char *device, MidiBytes *message);

void lit_free(Lit *lit);
