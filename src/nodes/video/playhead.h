// Decides which of a clip's frames each tick shows.
#pragma once

#include "media/decoded_frames.h"
#include "nodes/node.h"

// With only `decoded` set, it is at the start.
typedef struct {
    DecodedFrames *decoded;
    VideoFrame frame;
    bool is_placed; // `frame` is the one before the next that is decoded
    bool is_early;  // after a seek, until the beat catches up
    double owed;    // frames
} Playhead;

// `node` is a video node. If it `waits`, it gets exactly the frame that is due; otherwise a slow
// decoder makes the clip slow, or jump to stay on the beat. True if the frame has changed.
bool playhead_tick(Playhead *playhead, const Node *node, bool waits);
