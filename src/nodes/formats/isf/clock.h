// An ISF shader's TIME, TIMEDELTA and FRAMEINDEX, which keep the pace of its deck.
#pragma once

#include "nodes/node.h"

typedef struct {
    double seconds;   // at the last step
    double last_step; // its length
    double drawn_at;
    int frames;          // that it has been told of; 0 starts it afresh
    float frames_behind; // 0..1: how far the deck lies before the last of those
} IsfClock;

void isf_clock_step(IsfClock *clock, double seconds);

// Once a draw: how many of the shader's own frames are due, which is 1 at full speed.
int isf_clock_frames_due(IsfClock *clock, float speed);

// For a run of the shader that moves it on by `frames`.
void isf_clock_send(IsfClock *clock, const Node *node, const NodeFrame *frame, Pass pass,
                    int frames);
