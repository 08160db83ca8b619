// Arm an address, move a control, and the binding is written into the user's mapping.
#pragma once

#include "control/learn_detector.h"
#include "control/mapping.h"

typedef struct {
    char *path;
    FileText before;
    uint32_t after; // a hash of what was written, to tell if the user has edited it since
} LearnedBinding;

typedef struct {
    Mappings *mappings;
    const Outlets *outlets;
    Knobs knobs;
    Command arming; // its reply waits for the binding to be saved
    char *folder;   // for a device that has no mapping of the user's yet
    Detector detector;
    LearnedBinding *learned;
    int learned_count;
} Learn;

// Adds /learn. It must not move afterwards.
void learn_init(Learn *learn, Mappings *mappings, const Outlets *outlets, Addresses *addresses);
void learn_free(Learn *learn);

// True if learning took the movement, which then plays nothing.
bool learn_hear(Learn *learn, const Control *control);

void learn_hear_saved(Learn *learn, const SaveResult *result);
