// Puts a clip's frame into a texture, by way of a texture for each of its planes.
#pragma once

#include "media/video_frame.h"
#include "nodes/node.h"

extern const ProgramSpec FRAME_UPLOAD_PROGRAMS[2];

typedef struct {
    Texture planes[MOST_PLANES];
} FrameUpload;

// Of the texture that it should go into.
Size frame_upload_size(const Node *node, const VideoFrame *frame);

// The CPU's part of the next.
void frame_upload_planes(FrameUpload *upload, Scope *scope, const VideoFrame *frame);

// As premultiplied sRGB. Does nothing if the node's scope fails.
void frame_upload(FrameUpload *upload, Node *node, const VideoFrame *frame, const Texture *target);
