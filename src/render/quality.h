// Quality is the share of the full work that a frame does, from 0 to 1.
#pragma once

#include "nodes/node.h"

// Saves the work partly on resolution and partly on agents.
Canvas quality_canvas(Size frame, float quality);

float quality_automatic(Size frame, bool is_software);

// After that many of the governor's steps.
Canvas quality_lowered(Canvas canvas, int steps);
