// Profiles a live show for a moment, each time that /app/profile asks.
#pragma once

#include "render/profile.h"

// Zero is ready.
typedef struct {
    Profiler profiler;
    bool is_timing;
} Inspector;

void inspector_free(Inspector *inspector);
void inspector_begin_frame(Inspector *inspector, Show *show);
// After the last timed frame it gives the profile, for the caller to release; otherwise NULL.
json_t *inspector_end_frame(Inspector *inspector, Show *show);
