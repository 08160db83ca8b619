// An ISF header's PASSES and IMPORTED, and version 1's PERSISTENT_BUFFERS.
#pragma once

#include "nodes/formats/isf/header.h"

// The image with this name, new if need be. NULL, with a problem, past the limit.
IsfImage *isf_add_image(Isf *isf, const Header *header, const char *name);

// After the inputs, which sizes may name.
bool isf_read_images(Isf *isf, const Header *header);
