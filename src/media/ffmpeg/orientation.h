// Which way up a picture lies in its file.
#pragma once

#include "media/ffmpeg/input.h"
#include "media/video_frame.h"

// By its Exif or a display matrix, to the nearest quarter turn.
Orientation orientation_of(const Input *input, const AVFrame *frame);

Orientation orientation_of_matrix(const int32_t *matrix);
