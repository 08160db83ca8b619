// Turns letters into glyphs, and sets them in lines. Distances are in ems, with y up.
#pragma once

#include "nodes/text/font.h"
#include "nodes/text/wrap.h"

typedef struct {
    float align;        // from 0 for the left to 1 for the right
    float spacing;      // this and the next two are in line heights
    float wrap_spacing; // the spacing that is assumed in choosing where to break
    float wrap_width;   // 0 if it is not to be broken
    float aspect;       // of the frame
    bool is_steady;     // all digits take one width, so that nothing moves when they change
} LayoutPlan;

typedef struct {
    Font *font;
    unsigned id;
    float x; // from the block's lower left corner
    float y;
} Glyph;

// The owner frees `glyphs`.
typedef struct {
    Glyph *glyphs;
    int count;
    int lines;
    float width; // of the block, which holds its lines and any ink that sticks out of them
    float height;
    WrapRange wrap;
} Layout;

// `fonts` has an item for each letter. Lines are as high as those of `first`, if it is among them.
Layout layout_letters(const Letters *letters, Font *const fonts[], const Font *first,
                      LayoutPlan plan);
