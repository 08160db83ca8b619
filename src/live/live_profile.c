#include "live/live_profile.h"

enum { TIMED_FRAMES = 32 };

void live_profile_free(LiveProfile *profiling) {
    profiler_free(&profiling->profiler);
    profiling->is_timing = false;
}

void live_profile_begin_frame(LiveProfile *profiling, const Requests *requests) {
    profiling->is_timing |= request_is_new(requests, REQUEST_PROFILE, &profiling->served);
    if (profiling->is_timing) {
        profiling->profiler.waits = gpu_is_software();
        profiler_begin_frame(&profiling->profiler);
    }
}

json_t *live_profile_end_frame(LiveProfile *profiling, const Mixer *mixer) {
    if (profiling->is_timing) {
        profiler_end_frame(&profiling->profiler);
    }
    if (profiling->profiler.frames < TIMED_FRAMES) {
        return NULL;
    }
    json_t *profile = profile_describe(&profiling->profiler, mixer);
    live_profile_free(profiling);
    return profile;
}
