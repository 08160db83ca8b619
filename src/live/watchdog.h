// Tells a hung show from one that is merely slow. It counts polls and not seconds, so that Ctrl+Z
// or a sleeping laptop is no hang.
#pragma once

#include "live/shared_state.h"
#include "os/process.h"

#define WATCHDOG_POLL_SECONDS 0.05

// Zero, with `process` set, is ready.
typedef struct {
    const Process *process;
    int64_t frames;
    Phase phase;
    int still_polls;
    int busy_polls; // of those; it was using, or waiting for, a processor
    uint64_t work;  // at the last poll
} Watchdog;

bool watchdog_finds_hang(Watchdog *watchdog, const SharedState *shared);
