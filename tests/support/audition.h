// One scene that is played to be measured.
#pragma once

#include "engine/engine.h"
#include "support/miniature.h"

typedef struct {
    Engine engine;
    Scope scope;
    Texture output;
    int ticks;
    int limited_ticks; // of those that ended in a picture
    int faults;
} Audition;

// Reports what is wrong; call `audition_end` whatever it gives.
bool audition_start(Audition *audition, Registry *registry, char *scene, Canvas canvas);
// False after any fault, or any failure of the renderer.
bool audition_end(Audition *audition);

// One frame. If it is not `seen`, only what later frames depend on is drawn.
void audition_play(Audition *audition, int ticks, const AudioFeatures *heard, bool is_seen);
// One tick in which the clock and the routes go on, and the simulations wait.
void audition_skip(Audition *audition, const AudioFeatures *heard);
// The last picture, with three bytes a pixel and the bottom row first.
void audition_look(const Audition *audition, void *pixels);

// Prints a measure, and after it the fault unless it is sound.
void audition_report(Audition *audition, const char *what, double value, bool is_sound,
                     const char *fault);
