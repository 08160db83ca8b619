// Runs ffprobe and ffmpeg on a clip or a camera. Every call here waits, so they are for a worker.
#pragma once

#include "media/bitmap.h"
#include "media/ffmpeg.h"

typedef struct {
    double fps;
    int length;        // in frames; an estimate
    const char *codec; // NULL leaves the choice to ffmpeg
} ClipFacts;

// A device or a named pipe, which has only a newest picture.
bool video_is_camera(const char *path);

bool decoder_probe(const char *path, ClipFacts *facts, Reason *reason);

// Pictures are scaled down to fit `longest`. A camera's facts are zero.
Process *decoder_start(const char *path, int longest, ClipFacts facts, int first, Reason *reason);

// Reuses the bitmap's pixels. False at the end, after a long silence, or once `goes_on` says no.
bool decoder_read(const Process *process, Bitmap *bitmap, bool (*goes_on)(void *context),
                  void *context);
