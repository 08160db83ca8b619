// Watches each deck's offspring once it has settled, and sends the show a verdict on it.
#pragma once

#include "base/queue.h"
#include "engine/engine.h"

// Zero is ready.
typedef struct {
    struct {
        uint32_t trial;
        int64_t next_tick;
        PictureStatistics parent;
        PictureStatistics child;
    } cases[DECK_COUNT];
} PictureCheck;

// Call once a frame.
void picture_check_watch(PictureCheck *check, Engine *engine, Queue *events);
