// Draws the glyphs that have colours of their own: bitmaps, and the layers of a COLR table.
#pragma once

#include "base/maths.h"
#include "nodes/text/font.h"

// sRGB times alpha, bottom row first, round the glyph's origin. The owner frees `pixels`.
typedef struct {
    PixelBox box;
    vec4 *pixels;
} Sprite;

// `em` is in pixels. Each notes any damage in the font.
Sprite bitmap_glyph_draw(Font *font, unsigned glyph, float em);
Sprite layered_glyph_draw(Font *font, unsigned glyph, float em);

// Clear, and just large enough for these edges. They are in ems, and cut to what a glyph can need.
static inline Sprite sprite_around(float em, float left, float bottom, float right, float top) {
    PixelBox box = {(int)floorf(em * clamp(left, -1, 3)), (int)floorf(em * clamp(bottom, -1, 2)),
                    (int)ceilf(em * clamp(right, -1, 3)), (int)ceilf(em * clamp(top, -1, 2))};
    return box.left < box.right && box.bottom < box.top
               ? (Sprite){box, memory_zeroed(pixel_box_area(box), sizeof(vec4))}
               : (Sprite){0};
}
