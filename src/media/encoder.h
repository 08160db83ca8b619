// Starts the ffmpeg program on a stream of raw frames.
#pragma once

#include "base/process.h"
#include "media/frame_writer_plan.h"

// False, with a reason, unless the name ends like a kind of video that we make.
bool encoder_takes(const char *path, Reason *reason);

bool encoder_start(Process *process, const FrameWriterPlan *plan, Reason *reason);
