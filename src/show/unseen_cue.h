// /cue: loads a scene on a hidden deck, to be shaped in the preview, and then takes it to the wall.
#pragma once

#include "show/mixer.h"

typedef struct {
    Mixer *mixer;
    Knobs knobs;
    int resets; // the mixer's, when the scene was cued; the next calls it off
} UnseenCue;

void unseen_cue_init(UnseenCue *cue, Mixer *mixer, Addresses *addresses);

// Before the mixer's tick.
void unseen_cue_tick(UnseenCue *cue);
