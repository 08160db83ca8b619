#include "live/live_profile.h"

enum { TIMED_FRAMES = 32 };

void live_profile_free(LiveProfile *profiling) {
    profiler_free(&profiling->profiler);
    profiling->is_timing = false;
}

void live_profile_begin_frame(LiveProfile *profiling, Show *show) {
    profiling->is_timing |= show_take_request(show, REQUEST_PROFILE);
    if (profiling->is_timing) {
        profiling->profiler.waits = gpu_is_software();
        profiler_begin_frame(&profiling->profiler);
    }
}

json_t *live_profile_end_frame(LiveProfile *profiling, Show *show) {
    if (profiling->is_timing) {
        profiler_end_frame(&profiling->profiler);
    }
    if (profiling->profiler.frames < TIMED_FRAMES) {
        return NULL;
    }
    json_t *profile = profile_describe(&profiling->profiler, show);
    live_profile_free(profiling);
    return profile;
}
