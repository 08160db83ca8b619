// A file's sound, in one format from its start to its end.
#pragma once

#include <libswresample/swresample.h>

#include "media/ffmpeg/input.h"

typedef struct {
    Input input;
    SwrContext *resampler;
    AVFrame *decoded;
    AVFrame *format; // has no samples; what it does not say is taken from the file's first frame
    AVFrame *samples;
} SoundReader;

// It gives interleaved floats, unless its `format` is then changed.
SoundReader sound_reader_open(const char *path);

// Fills `samples`, perhaps with none. False at the end.
bool sound_reader_next(SoundReader *reader);
