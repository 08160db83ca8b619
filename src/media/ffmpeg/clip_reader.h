// A clip's frames in order, whole and not interlaced, each with the time for which it is shown.
#pragma once

#include "media/ffmpeg/filters.h"
#include "media/ffmpeg/input.h"

// Times are seconds from the start of the first frame.
typedef struct {
    AVFrame *picture;
    double start;
    double end;
} TimedFrame;

typedef struct {
    Input input;
    double length; // 0 for a camera; that of a long file with jumps is right after one lap
    bool is_cut_off;
    double origin;        // the stream's own time of the first frame
    double shift;         // that closes the jumps so far
    double usual_seconds; // of a frame
    Filters deinterlacer;
    bool is_drained;
    TimedFrame ahead; // a frame's end is known only from the next one's start
    bool has_ahead;
} ClipReader;

// `ahead` then has the first frame, or the job has failed.
void clip_reader_open(ClipReader *reader, const char *path);

// False at the end. `frame` brings its own AVFrame.
bool clip_reader_next(ClipReader *reader, TimedFrame *frame);

// The frames that follow start at or before that time, perhaps long before.
void clip_reader_seek(ClipReader *reader, double seconds);
