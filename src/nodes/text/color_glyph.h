// Draws the glyphs that have colours of their own: bitmaps, and the layers of a COLR table.
#pragma once

#include "nodes/text/font.h"

// sRGB times alpha, bottom row first. The owner frees `pixels`.
typedef struct {
    PixelBox box;
    vec4 *pixels;
} Sprite;

// Where a glyph goes, in pixels.
typedef struct {
    float x;
    float y;
    float em;
    PixelBox bounds; // that it is cut to
} GlyphPlace;

// Each gives false if the glyph is not of its kind, and notes any damage in the font.
bool bitmap_glyph_draw(Font *font, unsigned glyph, GlyphPlace place, Sprite *sprite);
bool layered_glyph_draw(Font *font, unsigned glyph, GlyphPlace place, Sprite *sprite);

// From font units to pixels.
static inline void glyph_place_transform(GlyphPlace place, const Font *font, mat3 transform) {
    float scale = place.em / (float)font->face->units_per_EM;
    glm_mat3_copy((mat3){{scale, 0, 0}, {0, scale, 0}, {place.x, place.y, 1}}, transform);
}

// Clear, and just large enough for these corners, which are in ems from the glyph's origin.
static inline Sprite sprite_around(GlyphPlace place, float left, float bottom, float right,
                                   float top) {
    PixelBox box = pixel_box_overlap(
        place.bounds,
        (PixelBox){(int)floorf(place.x + left * place.em), (int)floorf(place.y + bottom * place.em),
                   (int)ceilf(place.x + right * place.em), (int)ceilf(place.y + top * place.em)});
    return (Sprite){box, memory_zeroed(pixel_box_area(box) + 1, sizeof(vec4))};
}
