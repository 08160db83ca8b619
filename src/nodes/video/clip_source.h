// The video node's pictures. Each node plays its own clip; nodes that name one camera share it, as
// a device can be opened only once.
#pragma once

#include "nodes/image_source.h"

// The node's first row names the file.
enum { CLIP_FILE_ROW };

extern const ImageSource CLIP_SOURCE;
