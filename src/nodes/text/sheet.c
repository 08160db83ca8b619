#include "nodes/text/sheet.h"

#include "base/maths.h"
#include "nodes/text/color_glyph.h"
#include "nodes/text/distance.h"

enum { LONGEST_SIDE = 4000, MOST_PAGE_PIXELS = 6000000, EDGE_PIXELS = 2 };
// Round the block, in line heights: room for the widest outline, and for its soft edge.
static const float MARGIN = 1.25f * WIDEST_OUTLINE / 100;

typedef struct {
    Bitmap shapes;
    Bitmap colors; // empty if there is no such page
    PixelBox box;  // of either
    float em;      // in pixels, as is the next
    vec2 corner;   // of the block
} Pages;

static void draw_letter(const Pages *pages, const Glyph *glyph) {
    mat3 transform;
    font_transform(glyph->font, pages->em, transform);
    transform[2][0] = pages->corner[0] + glyph->x * pages->em;
    transform[2][1] = pages->corner[1] + glyph->y * pages->em;
    Mask mask = font_glyph_mask(glyph->font, glyph->id, transform, pages->box);
    for (int y = mask.box.bottom; y < mask.box.top; y++) {
        for (int x = mask.box.left; x < mask.box.right; x++) {
            // Added, so that no seam shows where two letters join.
            uint8_t *pixel = pages->shapes.pixels[pixel_box_index(pages->box, x, y)];
            int sum = pixel[3] + mask.coverage[pixel_box_index(mask.box, x, y)];
            pixel[0] = 255;
            pixel[3] = (uint8_t)(sum < 255 ? sum : 255);
        }
    }
    free(mask.coverage);
}

static void stamp(const Pages *pages, const Glyph *glyph, Sprite sprite) {
    int right = (int)lrintf(pages->corner[0] + glyph->x * pages->em);
    int up = (int)lrintf(pages->corner[1] + glyph->y * pages->em);
    PixelBox moved = {sprite.box.left + right, sprite.box.bottom + up, sprite.box.right + right,
                      sprite.box.top + up};
    PixelBox seen = pixel_box_overlap(moved, pages->box);
    for (int y = seen.bottom; y < seen.top; y++) {
        for (int x = seen.left; x < seen.right; x++) {
            const float *color = sprite.pixels[pixel_box_index(moved, x, y)];
            uint8_t *pixel = pages->colors.pixels[pixel_box_index(pages->box, x, y)];
            for (int i = 0; i < 4 && color[3] > 0; i++) {
                pixel[i] = (uint8_t)lrintf(255 * color[i] + (float)pixel[i] * (1 - color[3]));
            }
        }
    }
}

// A flag can have thousands of layers, so a glyph in colour is painted once for all its places.
static void draw_glyphs(const Pages *pages, const Layout *layout) {
    bool *is_drawn = memory_zeroed((size_t)layout->count + 1, sizeof *is_drawn);
    for (int i = 0; i < layout->count; i++) {
        const Glyph *glyph = &layout->glyphs[i];
        Sprite sprite = {0};
        if (is_drawn[i]) {
            continue;
        }
        if (!FT_IS_SCALABLE(glyph->font->face)) {
            sprite = bitmap_glyph_draw(glyph->font, glyph->id, pages->em);
        } else if (glyph->font->is_colored && font_glyph_has_layers(glyph->font, glyph->id)) {
            sprite = layered_glyph_draw(glyph->font, glyph->id, pages->em);
        } else {
            draw_letter(pages, glyph);
        }
        for (int same = i; sprite.pixels && same < layout->count; same++) {
            if (layout->glyphs[same].font == glyph->font && layout->glyphs[same].id == glyph->id) {
                stamp(pages, &layout->glyphs[same], sprite);
                is_drawn[same] = true;
            }
        }
        free(sprite.pixels);
    }
    free(is_drawn);
}

// Fonts blend in sRGB, and textures in linear light.
static void finish(Pages *pages, float reach) {
    bitmap_premultiply(&pages->shapes);
    for (size_t i = 0; i < bitmap_area(&pages->colors); i++) {
        uint8_t *pixel = pages->colors.pixels[i];
        for (int channel = 0; channel < 3 && pixel[3] > 0; channel++) {
            pixel[channel] = pixel[channel] < pixel[3] ? pixel[channel] * 255 / pixel[3] : 255;
        }
        pages->shapes.pixels[i][3] |= pixel[3];
    }
    bitmap_premultiply(&pages->colors);
    bitmap_alpha_to_distance(&pages->shapes, reach);
}

bool sheet_draw(const Layout *layout, float largest_em, SourceImage *image, Reason *reason) {
    float line = layout->height / (float)layout->lines;
    float width = layout->width + 2 * MARGIN * line;
    float height = layout->height + 2 * MARGIN * line;
    float em = fminf(
        fminf(largest_em, LONGEST_REACH / (MARGIN * line)),
        fminf(LONGEST_SIDE / fmaxf(width, height), sqrtf(MOST_PAGE_PIXELS / (width * height))));
    Size page = {(int)(width * em) + 2 * EDGE_PIXELS, (int)(height * em) + 2 * EDGE_PIXELS};
    bool has_colors = false;
    for (int i = 0; i < layout->count; i++) {
        has_colors |= layout->glyphs[i].font->is_colored;
    }
    Bitmap *sheet = &image->bitmap;
    *sheet = bitmap_create(page.width, page.height * (1 + has_colors));
    Pages pages = {.shapes = {page.width, page.height, sheet->pixels},
                   .box = {0, 0, page.width, page.height},
                   .em = em,
                   .corner = {((float)page.width - layout->width * em) / 2,
                              ((float)page.height - layout->height * em) / 2}};
    if (has_colors) {
        pages.colors =
            (Bitmap){page.width, page.height, sheet->pixels + bitmap_area(&pages.shapes)};
    }
    draw_glyphs(&pages, layout);
    for (int i = 0; i < layout->count; i++) {
        if (!font_is_sound(layout->glyphs[i].font, reason)) {
            return false;
        }
    }
    finish(&pages, MARGIN * line * em);
    image->text = (TextBlock){.lines = layout->lines,
                              .width = layout->width / line,
                              .line_pixels = line * em,
                              .reach = MARGIN,
                              .has_colors = has_colors,
                              .largest_em = largest_em};
    return true;
}
