// The file that rendered frames go to.
#pragma once

#include "base/output_guard.h"

typedef struct {
    const char *path; // last.png, folder/%05d.png or a video file
    int width;
    int height;
    double fps;
    double seconds;
    const char *sound; // a file whose sound a video takes, or NULL
    double sound_from; // seconds into it
    OutputGuard *guard;
} FrameWriterPlan;
