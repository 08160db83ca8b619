// Chooses the best encoder that opens on this machine.
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

#include "media/destination.h"
#include "media/recording_mark.h"

typedef struct {
    const Destination *destination;
    int width;
    int height;
    AVRational rate;
    bool has_alpha;
    TakeStart start; // of a recording
} VideoPlan;

// Both give NULL if none opens.
AVCodecContext *encoders_open_video(VideoPlan plan, const AVOutputFormat *muxer);
AVCodecContext *encoders_open_sound(VideoCodec beside, int channels, const AVOutputFormat *muxer);

// The format of the frames that it is given, before any upload to the GPU.
enum AVPixelFormat encoder_format(const AVCodecContext *encoder);
