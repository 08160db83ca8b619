// Which way up a picture lies in its file.
#pragma once

#include "media/ffmpeg/input.h"
#include "media/video_frame.h"

// To the nearest quarter turn: by a display matrix or, failing that, by a picture's Exif. `matrix`
// may be NULL, and the frame's or the stream's own is then used.
Orientation orientation_of(const Input *input, const AVFrame *frame, const int32_t *matrix);
