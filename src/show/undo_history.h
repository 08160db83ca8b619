// The earlier states of a deck's scene, for undo, and the later ones, for redo.
#pragma once

#include "scene/scene.h"

enum { MOST_UNDOS = 32 };

// An offspring is watched for a while, and taken back if it is not fit to be shown.
typedef struct {
    bool is_open;
    uint32_t number; // new for each
    int64_t ticks;   // since it was bred
    int gliding_ticks;
    int generations; // bred since the last state that was not on trial
} Trial;

typedef struct {
    Scene *scenes[MOST_UNDOS]; // the newest last
    int count;
} SceneStack;

typedef struct {
    SceneStack past;
    SceneStack future;
    Trial trial;
} History;

void history_clear(History *history);

// Takes the state that a change has just replaced. What was undone is forgotten.
void history_remember(History *history, Scene *scene);

// Takes it. A full stack forgets its oldest.
void scene_stack_push(SceneStack *stack, Scene *scene);
