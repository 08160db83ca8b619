// Profiles a live show for a moment, each time that /app/profile asks.
#pragma once

#include "engine/requests.h"
#include "render/profile.h"

// Zero is ready.
typedef struct {
    Profiler profiler;
    bool is_timing;
    unsigned served;
} LiveProfile;

void live_profile_free(LiveProfile *profiling);
void live_profile_begin_frame(LiveProfile *profiling, const Requests *requests);
// After the last timed frame it gives the profile, for the caller to release; otherwise NULL.
json_t *live_profile_end_frame(LiveProfile *profiling, const Mixer *mixer);
