// Draws a layout as a picture that shaders/text/place.frag colours and outlines.
#pragma once

#include "nodes/image_source.h"
#include "nodes/text/layout.h"

// In percent of a line's height.
enum { WIDEST_OUTLINE = 20 };
// In pixels.
enum { LARGEST_EM = 512 };

// The picture has the block in the middle of a page, where red is the letters' coverage and alpha
// is the distance from any ink. If there are glyphs in colour, a second page above that has those.
// False if a font proves to be damaged; the caller frees the pixels then too.
bool sheet_draw(const Layout *layout, float largest_em, SourceImage *image, Reason *reason);
