// Where pictures can go: a recording of a show, a share of it, or a rendered video.
#pragma once

#include "base/problems.h"
#include "os/file.h"

typedef enum { DESTINATION_RECORDING, DESTINATION_SHARE, DESTINATION_RENDER } DestinationUse;
typedef enum {
    VIDEO_UNSAID,
    VIDEO_H264,
    VIDEO_PRORES,
    VIDEO_HAP,
    VIDEO_VP9,
    VIDEO_GIF,
    VIDEO_RAW
} VideoCodec;

// What a render asks for, beside its file's name. Zero is what that name gives.
typedef struct {
    VideoCodec codec;
    bool has_alpha;
} RenderFormat;

typedef struct {
    DestinationUse use;
    const char *mark;  // how a file's name ends, or a share starts
    const char *muxer; // by FFmpeg's name; NULL for PipeWire
    VideoCodec codec;
    const char *options; // for the muxer and the protocol, as NAME=VALUE:NAME=VALUE
    bool holds_alpha;
} Destination;

// NULL, with a reason, for what is of no kind that we know.
const Destination *destination_find(DestinationUse use, const char *to, Reason *reason);

// The same for a render, and NULL too if such a file cannot hold the format.
const Destination *destination_of_render(const char *path, RenderFormat format, Reason *reason);

// By one of the names that --codec takes.
bool video_codec_find(const char *name, VideoCodec *codec, Reason *reason);
const char *video_codec_title(VideoCodec codec);

// The name under which a share appears in PipeWire, or NULL if it goes elsewhere.
const char *destination_pipewire_name(const char *to);

// Of what a share writes to. An address is no file.
FileStatus destination_share_status(const char *to);

// For messages: an address without its password or stream key.
void destination_describe(const char *to, char *text, size_t size);
