// Watches each deck's offspring once it has settled, and sends the show a verdict on it.
#pragma once

#include "app/engine.h"
#include "base/queue.h"

// Zero is ready.
typedef struct {
    struct {
        uint32_t trial;
        int64_t next_tick;
        Vitals parent;
        Vitals child;
    } cases[DECK_COUNT];
} Judge;

// Call once a frame.
void judge_watch(Judge *judge, Engine *engine, Queue *events);
