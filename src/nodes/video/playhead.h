// Decides which of a decoded frames's pictures each tick shows.
#pragma once

#include "media/decoded_frames.h"
#include "nodes/node.h"

// Zero, with a decoded frames, is at the start.
typedef struct {
    DecodedFrames *decoded;
    Still still;
    bool is_placed; // `still` is where the decoded frames stands
    bool is_early;  // after a seek, until the beat catches up
    double owed;    // pictures
} Playhead;

// `node` is a video node. One who `waits` gets exactly the picture that is due; for others a slow
// decoder makes the clip slow, or jump to stay on the beat. True if the picture has changed.
bool playhead_tick(Playhead *playhead, const Node *node, bool waits);
