// One stream of a local file or a camera, and its decoder. Nothing else is ever opened: no network
// address, and no file that this one names.
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <stdbool.h>

typedef struct {
    const char *path;
    enum AVMediaType type;
    bool is_camera;
    bool is_strict; // damage ends the job, where a clip would play on past it
    bool has_jumps; // in its times, so that a time no longer says where to seek
    AVIOContext *file;
    AVFormatContext *container;
    AVStream *stream;
    AVCodecContext *decoder;
    AVPacket *packet;
} Input;

// Set `path`, `type` and `is_strict` first. An input that is open starts again from its beginning.
void input_open(Input *input);

// For one that is open: another of its streams.
void input_choose(Input *input, AVStream *stream);

// True if it is a picture's file, and not a container's.
bool input_is_picture(const Input *input);

// False at the end.
bool input_read(Input *input, AVFrame *frame);

// To a key frame near that time of the stream's own. False if it cannot be trusted to get there.
bool input_seek(Input *input, double seconds);

// True if this step from one time to the next is no pause, but the seam between MPEG files that
// were joined, or a break in a broadcast.
bool input_is_jump(Input *input, double seconds);

// Reads the last packets, as headers lie, and gives the stream's time at their end, less any jumps.
// A seek or an `input_open` must follow.
double input_find_end(Input *input, bool *is_cut_off);
