// A clip without end, or a camera, decoded a few pictures ahead on a thread of its own. What cannot
// be played is tried again and again.
#pragma once

#include "media/bitmap.h"

typedef struct DecodedFrames DecodedFrames;

typedef struct {
    Bitmap bitmap;
    int index;            // in the clip
    int length;           // of the clip, as far as it is known
    bool is_length_known; // for it has been played through
    double fps;           // 0 for a camera
} VideoFrame;

// A camera is refused unless `opens_cameras`. Pictures are scaled down to fit `longest`.
DecodedFrames *decoded_frames_open(const char *path, int longest, bool opens_cameras);
// True once `decoded_frames_destroy` would not have to wait.
bool decoded_frames_ask_to_end(DecodedFrames *decoded);
void decoded_frames_destroy(DecodedFrames *decoded);

// Swaps the next picture for the one that is held. False if there is none yet or, if it
// `waits`, once the clip cannot be played.
bool decoded_frames_next(DecodedFrames *decoded, VideoFrame *held, bool waits);
void decoded_frames_seek(DecodedFrames *decoded, int index);

// True once for each time that it stops playing.
bool decoded_frames_take_trouble(DecodedFrames *decoded, Reason *reason);
