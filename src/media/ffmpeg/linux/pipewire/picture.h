// The pictures that we take from PipeWire, as FFmpeg's frames.
#pragma once

#include <libavutil/frame.h>
#include <spa/buffer/buffer.h>
#include <spa/param/video/format-utils.h>

// Any size and rate of the pixel formats that we read.
const struct spa_pod *picture_formats(struct spa_pod_builder *builder);

// An empty frame for that format, with its colour tags.
AVFrame *picture_create(const struct spa_video_info_raw *format, bool is_camera);

// False, and the frame is left alone, if the buffer holds no whole picture.
bool picture_copy(AVFrame *picture, const struct spa_buffer *buffer);
