// Starts the ffmpeg program on a stream of raw frames.
#pragma once

#include "media/ffmpeg.h"
#include "media/frame_writer_plan.h"

// False, with a reason, unless the name ends like a kind of video that we make.
bool encoder_takes(const char *path, Reason *reason);

Process *encoder_start(const FrameWriterPlan *plan, Reason *reason);
