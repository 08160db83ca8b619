// Starts all the parts of a live show, runs it, and stops them.
#pragma once

#include "live/frame_loop.h"

typedef struct {
    Opening opening;
    bool has_own_input; // as a ShowPlan's
    bool has_from;      // the last of the opening's assignments stands for --from
    LoopPlan loop;
    InputsPlan inputs;
    CapturePlan capture;
    CheckpointPlan checkpoint;
    const char *journal; // a path, or NULL
} PlayerPlan;

// Reports what is wrong, and gives the exit status.
int player_play(const PlayerPlan *plan, SharedState *shared);
