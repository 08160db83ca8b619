// One face of a font file, open for shaping and drawing.
#pragma once

#include <cglm/cglm.h>
#include <freetype/freetype.h>
#include <freetype/ftcolor.h>

#include "nodes/text/letters.h"

typedef struct {
    char *path;
    FT_Library library;
    FT_StreamRec stream;
    FT_Face face;
    hb_font_t *shaper;
    float unit; // of the shaper's distances, in ems
    bool is_colored;
    bool is_damaged; // one of its glyphs could not be read
} Font;

// COLR's second version, which has gradients. Before FreeType 2.13 its reader was an experiment,
// with other units, and Debian switches it off.
enum { READS_PAINT_TREES = FREETYPE_MAJOR * 100 + FREETYPE_MINOR >= 213 };

// Whole pixels, y up. The right and top edges are outside it.
typedef struct {
    int left;
    int bottom;
    int right;
    int top;
} PixelBox;

// How much of each pixel a shape covers, bottom row first. The owner frees `coverage`.
typedef struct {
    PixelBox box;
    uint8_t *coverage;
} Mask;

Font *font_open(const char *path, int index, Reason *reason);
void font_close(Font *font);
// False if it has proved to be damaged.
bool font_is_sound(const Font *font, Reason *reason);

// True if it has a glyph for all of the cluster, and they are not blank where they should show.
bool font_can_draw(Font *font, Cluster cluster);
// False if it has none, or they cannot be read.
bool font_glyph_paint_tree(const Font *font, unsigned glyph, FT_OpaquePaint *root);
// True if a COLR table paints it.
bool font_glyph_has_layers(const Font *font, unsigned glyph);

// From font units to pixels, of which an em has that many.
void font_transform(const Font *font, float em, mat3 transform);

// The part of a glyph's outline that is within `bounds`. `transform` takes font units to pixels.
Mask font_glyph_mask(Font *font, unsigned glyph, mat3 transform, PixelBox bounds);

PixelBox pixel_box_overlap(PixelBox first, PixelBox second);

static inline size_t pixel_box_area(PixelBox box) {
    return (size_t)(box.right - box.left) * (size_t)(box.top - box.bottom);
}

static inline size_t pixel_box_index(PixelBox box, int x, int y) {
    return (size_t)(y - box.bottom) * (size_t)(box.right - box.left) + (size_t)(x - box.left);
}
