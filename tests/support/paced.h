// A specimen that keeps a deck's pace, and the measures of its pictures that such tests share.
#pragma once

#include "show/pace.h"
#include "support/specimen.h"

// A node or a shader of tests/shaders, at full pace. An effect is given a picture with hills.
Specimen *paced_specimen(const char *node, Size size, const char *settings);

// One tick and one frame. Gives how much the picture changed, as a mean of sRGB-like levels.
double paced_frame(Specimen *specimen, Pace *pace, float speed);
