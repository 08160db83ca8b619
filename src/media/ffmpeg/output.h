// A video file or stream: its encoders and its container.
#pragma once

#include <libswresample/swresample.h>

#include "media/ffmpeg/converter.h"
#include "media/ffmpeg/encoders.h"

typedef struct {
    AVCodecContext *encoder; // NULL if there is no such track
    AVStream *stream;
} Track;

typedef struct {
    AVFormatContext *container;
    Track video;
    Track sound;
    Converter converter;
    SwrContext *waiting_sound;
    int64_t sound_sent;
    AVPacket *packet;
} Output;

// With no `channels`, or a codec that goes without, it has no sound.
Output output_open(const char *to, VideoPlan plan, int channels);

// `number` counts frames at the plan's rate, and may leave some out.
void output_picture(Output *output, AVFrame *picture, int64_t number, bool is_key);
// Interleaved, at SOUNDTRACK_RATE.
void output_sound(Output *output, const int16_t *samples, int frames);

void output_finish(Output *output);
