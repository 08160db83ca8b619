// Judges how a scene looks in silence, or with a loop of drums.
#pragma once

#include "nodes/registry.h"

typedef struct {
    const char *name;
    const char *macros; // where all stand, or NULL for as in the file
    bool has_music;
    int ticks;
    bool watches_limiter;      // so each frame is drawn
    bool watches_nothing_else; // and at 60 frames a second, where most flicker shows
} LoopCheck;

// Prints a line. `music` has a kick every half second, unless only the limiter is watched.
bool loop_check(const LoopCheck *check, Registry *registry, char *scene, const char *music);
