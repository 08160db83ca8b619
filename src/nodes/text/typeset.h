// From words and a font's name to their sheet.
#pragma once

#include "nodes/image_source.h"
#include "nodes/text/layout.h"

#define DEFAULT_FONT "sans-serif:bold"

// The picture is as sheet.h says, or empty if there are no letters. After a failure it is in the
// default font, or has a gap for a missing letter.
bool typeset_sheet(const char *words, const char *font, const SourceRequest *request,
                   LayoutPlan plan, float largest_em, SourceImage *image, Reason *reason);
