// Turns an ISF header's INPUTS into parameter rows and images, and tells the shader's kind.
#pragma once

#include "nodes/formats/isf/header.h"

bool isf_read_inputs(Isf *isf, const Header *header);
