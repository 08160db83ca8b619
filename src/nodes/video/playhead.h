// Decides which of a reel's pictures each tick shows.
#pragma once

#include "nodes/node.h"
#include "nodes/video/reel.h"

// Zero, with a reel, is at the start.
typedef struct {
    Reel *reel;
    Still still;
    bool is_placed; // `still` is where the reel stands
    bool is_early;  // after a seek, until the beat catches up
    double owed;    // pictures
} Playhead;

// `node` is a video node. One who `waits` gets exactly the picture that is due; for others a slow
// decoder makes the clip slow, or jump to stay on the beat. True if the picture has changed.
bool playhead_tick(Playhead *playhead, const Node *node, bool waits);
