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
} TestScene;

// Reports what is wrong; call `test_scene_end` whatever it gives.
bool test_scene_start(TestScene *tested, Registry *registry, char *scene, Canvas canvas);
// False after any fault, or any failure of the renderer.
bool test_scene_end(TestScene *tested);

// One frame. If it is not `seen`, only what later frames depend on is drawn.
void test_scene_play(TestScene *tested, int ticks, const AudioFeatures *heard, bool is_seen);
// One tick in which the clock and the routes go on, and the simulations wait.
void test_scene_skip(TestScene *tested, const AudioFeatures *heard);
// The last picture, with three bytes a pixel and the bottom row first.
void test_scene_look(const TestScene *tested, void *pixels);

// Prints a measure, and after it the fault unless it is sound.
void test_scene_report(TestScene *tested, const char *what, double value, bool is_sound,
                       const char *fault);
