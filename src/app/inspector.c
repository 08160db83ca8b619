#include "app/inspector.h"

enum { TIMED_FRAMES = 32 };

void inspector_free(Inspector *inspector) {
    profiler_free(&inspector->profiler);
    inspector->is_timing = false;
}

void inspector_begin_frame(Inspector *inspector, Show *show) {
    inspector->is_timing |= show_take_request(show, REQUEST_PROFILE);
    if (inspector->is_timing) {
        inspector->profiler.waits = gpu_is_software();
        profiler_begin_frame(&inspector->profiler);
    }
}

json_t *inspector_end_frame(Inspector *inspector, Show *show) {
    if (inspector->is_timing) {
        profiler_end_frame(&inspector->profiler);
    }
    if (inspector->profiler.frames < TIMED_FRAMES) {
        return NULL;
    }
    json_t *profile = profile_describe(&inspector->profiler, show);
    inspector_free(inspector);
    return profile;
}
