// Keeps a live show's checkpoint: in the shared state for a restart, and on disk for --resume.
#pragma once

#include "live/shared_state.h"
#include "show/show.h"

typedef struct CheckpointWriter CheckpointWriter;

typedef struct {
    char *path;
    json_t *flags; // for --resume to bring back
} CheckpointPlan;

CheckpointWriter *checkpoint_writer_start(const Show *show, const Opening *opening,
                                          CheckpointPlan plan, SharedState *shared);
void checkpoint_writer_stop(CheckpointWriter *checkpoints);

// Neither waits for the disk. The second is for every frame.
void checkpoint_writer_keep_now(CheckpointWriter *checkpoints);
void checkpoint_writer_follow(CheckpointWriter *checkpoints, double time);
