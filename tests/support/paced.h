// A node that keeps a deck's pace, and the measures of its pictures that such tests share.
#pragma once

#include "show/pace.h"
#include "support/test_node.h"

// A node or a shader of tests/shaders, at full pace. An effect is given a picture with hills.
TestNode *paced_node(const char *node, Size size, const char *settings);

// Their mean difference, in levels like sRGB's 255.
double pictures_apart(float (*first)[4], float (*second)[4], int pixel_count);

// One tick and one frame. Gives how far the picture is from the one before.
double paced_frame(TestNode *tested, Pace *pace, float speed);
