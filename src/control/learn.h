// Arm an address, move a control, and the binding is written into the user's mapping.
#pragma once

#include "control/learn_detector.h"
#include "control/mapping_history.h"

typedef struct {
    Mappings *mappings;
    const Outlets *outlets;
    Knobs knobs;
    Command arming; // its reply waits for the binding to be saved
    char *folder;   // for a device that has no mapping of the user's yet
    Detector detector;
    MappingHistory history;
    Knobs binding_knobs;
} Learn;

// Adds /learn and /binding. It must not move afterwards.
void learn_init(Learn *learn, Mappings *mappings, const Outlets *outlets, Addresses *addresses);
void learn_free(Learn *learn);

bool learn_is_armed(const Learn *learn);

// True if learning took the movement, which then plays nothing.
bool learn_hear(Learn *learn, const Control *control);

void learn_hear_saved(Learn *learn, const SaveResult *result);
