// /cue: loads a scene on a hidden deck, to be shaped in the preview, and then takes it to the wall.
#pragma once

#include "show/mixer.h"

typedef struct {
    Mixer *mixer;
    Knobs knobs;
} UnseenCue;

void unseen_cue_init(UnseenCue *cue, Mixer *mixer, Addresses *addresses);

// Before the mixer's tick.
void unseen_cue_tick(const UnseenCue *cue);
