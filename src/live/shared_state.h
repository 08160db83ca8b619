// Memory that the show's process shares with its supervisor, and so with its next run.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/json.h"
#include "base/log.h"
#include "engine/journal_writer.h"
#include "io/dmx/streams.h"
#include "live/waiting_saves.h"
#include "os/shared_memory.h"
#include "render/work_trace.h"

enum { MOST_CHECKPOINT_BYTES = 16 << 20, MOST_RECALLED_BYTES = 1 << 20 };

typedef enum {
    PHASE_STARTING,
    PHASE_FIRST_FRAME,
    PHASE_PLAYING,
    PHASE_PRESENTING,
    PHASE_LEAVING, // it is finishing its recording and its saves
    PHASE_CLOSING, // all that is left is to tidy up
} Phase;

typedef struct {
    SharedMemoryName name; // empty if it is not shared

    _Atomic int64_t frames; // of all runs; the heartbeat
    _Atomic Phase phase;
    atomic_bool is_software; // a renderer whose frames may take seconds
    bool may_have_hung_gpu;  // this run ended at a reset of the GPU, which no other program caused
    WorkTrace trace;

    // From the supervisor.
    int restarts;
    int quick_crashes; // in a row, each soon after a start
    bool blames_scenes;
    Blame blame;
    bool is_on_probation; // this run began with many exact frames, after a failure
    int probation_doublings;
    bool is_resumable;               // no other myxo had the checkpoint's file first
    LogLine lines[LOG_RECENT_LINES]; // what it has said, for the panel
    int line_count;
    // By --resume, each with its zero. They may hold a stream's key, so no command line shows them.
    char recalled_flags[MOST_RECALLED_BYTES];

    // For the next run.
    bool has_begun;
    double start; // the clock's reading at the show's time 0
    double beat;
    double beat_time;
    int osc_port;
    int panel_port;
    int quality_steps;
    JournalMark journal;
    WaitingSaves waiting_saves;
    DmxStreams lit;
    atomic_int newest; // the other may be half written
    char checkpoints[2][MOST_CHECKPOINT_BYTES];
} SharedState;

// It lasts as long as the program, so a worker that would not stop can go on using it.
SharedState *shared_state_create(void);

// Room for the next checkpoint, which counts once it is kept. One that is too long is dropped.
JsonWriter shared_state_draft(SharedState *shared);
void shared_state_keep(SharedState *shared, const JsonWriter *draft);
// Empty before the first.
const char *shared_state_checkpoint(const SharedState *shared);
