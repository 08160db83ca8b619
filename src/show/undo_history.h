// The earlier states of a deck, for undo, and the later ones, for redo.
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
    Scene *before;
    Scene *after; // to tell what has moved since; NULL to bring back all of `before`
} Step;

typedef struct {
    Step steps[MOST_UNDOS]; // the newest last
    int count;
} StepStack;

typedef struct {
    StepStack past;
    StepStack future;
    Trial trial;
    bool ends_at_cue; // as it did on the nights of format 1 journals
} History;

void history_free(History *history);
void history_forget_future(History *history);

// Takes the scenes of a change that was just made. What was undone is forgotten.
void history_remember(History *history, Step step);

// Takes it. A full stack forgets its oldest.
void step_stack_push(StepStack *stack, Step step);
void step_free(Step step);
