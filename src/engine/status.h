// /status: how the show is running. It can only be read.
#pragma once

#include "scene/address.h"
#include "show/frame_input.h"

enum {
    STATUS_FRAME,
    STATUS_FPS,
    STATUS_FRAME_TIME,
    STATUS_SELECTED,
    STATUS_LIMITING,
    STATUS_QUALITY,
    STATUS_RESTARTS,
    STATUS_COMPILING,
};

void status_init(Knobs *status, Addresses *addresses);
void status_read(Knobs *status, const FrameInput *input, int64_t frame);
