#include "nodes/text/font.h"

#include <SDL_stdinc.h>
#include <freetype/ftoutln.h>
#include <hb-ft.h>

#include "base/file.h"
#include "base/maths.h"

enum { SHAPING_PIXELS = 1024, SUBPIXELS = 64, FARTHEST_PIXEL = 16000 };

// FreeType would map the file, and crash if it were cut short by a save meanwhile.
static unsigned long read_stream(FT_Stream stream, unsigned long offset, unsigned char *bytes,
                                 unsigned long count) {
    FILE *file = stream->descriptor.pointer;
    bool is_lost = fseek(file, (long)offset, SEEK_SET) != 0;
    // With no count, it asks only for the seek's error.
    return count == 0 ? is_lost : is_lost ? 0 : (unsigned long)fread(bytes, 1, count, file);
}

static bool choose_size(FT_Face face) {
    if (FT_IS_SCALABLE(face)) {
        return FT_Set_Pixel_Sizes(face, 0, SHAPING_PIXELS) == 0;
    }
    int largest = 0;
    for (int i = 0; i < face->num_fixed_sizes; i++) {
        const FT_Bitmap_Size *sizes = face->available_sizes;
        largest = sizes[i].y_ppem > sizes[largest].y_ppem ? i : largest;
    }
    return FT_HAS_COLOR(face) && FT_Select_Size(face, largest) == 0;
}

Font *font_open(const char *path, int index, Reason *reason) {
    Font *font = memory_zeroed(1, sizeof *font);
    FileStatus status = file_status(path);
    FILE *file = status.kind == FILE_KIND_PLAIN ? file_open(path, "rb") : NULL;
    font->path = text_copy(path);
    font->stream = (FT_StreamRec){
        .size = (unsigned long)status.size, .descriptor.pointer = file, .read = read_stream};
    FT_Open_Args source = {FT_OPEN_STREAM, .stream = &font->stream};
    if (!file || FT_Init_FreeType(&font->library) != 0 ||
        FT_Open_Face(font->library, &source, index, &font->face) != 0 || !choose_size(font->face) ||
        font->face->size->metrics.y_ppem == 0 || font->face->size->metrics.height <= 0) {
        font_close(font);
        refuse(reason, "%s is not a font that can be read", path);
        return NULL;
    }
    font->is_colored = FT_HAS_COLOR(font->face);
    font->unit = 1.0f / (float)(SUBPIXELS * font->face->size->metrics.y_ppem);
    font->shaper = hb_ft_font_create_referenced(font->face);
    hb_ft_font_set_load_flags(font->shaper, FT_IS_SCALABLE(font->face)
                                                ? FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP
                                                : FT_LOAD_COLOR | FT_LOAD_BITMAP_METRICS_ONLY);
    return font;
}

void font_close(Font *font) {
    hb_font_destroy(font->shaper);
    FT_Done_FreeType(font->library);
    if (font->stream.descriptor.pointer) {
        fclose(font->stream.descriptor.pointer);
    }
    free(font->path);
    free(font);
}

bool font_is_sound(const Font *font, Reason *reason) {
    return !font->is_damaged || refuse(reason, "the font file %s is damaged", font->path);
}

bool font_glyph_paint_tree(const Font *font, unsigned glyph, FT_OpaquePaint *root) {
    *root = (FT_OpaquePaint){0};
    return READS_PAINT_TREES &&
           FT_Get_Color_Glyph_Paint(font->face, glyph, FT_COLOR_NO_ROOT_TRANSFORM, root);
}

bool font_glyph_has_layers(const Font *font, unsigned glyph) {
    FT_OpaquePaint paint;
    FT_UInt layer = 0;
    FT_UInt color = 0;
    return font_glyph_paint_tree(font, glyph, &paint) ||
           FT_Get_Color_Glyph_Layer(font->face, glyph, &layer, &color, &(FT_LayerIterator){0});
}

static bool has_ink(Font *font, unsigned glyph) {
    if (font_glyph_has_layers(font, glyph)) {
        return true;
    }
    bool is_read = FT_Load_Glyph(font->face, glyph, hb_ft_font_get_load_flags(font->shaper)) == 0;
    // A bitmap font need not have a picture for each of its glyphs.
    font->is_damaged |= !is_read && FT_IS_SCALABLE(font->face);
    return is_read && font->face->glyph->metrics.width > 0;
}

bool font_can_draw(Font *font, Cluster cluster) {
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_codepoints(buffer, cluster.codes, cluster.count, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font->shaper, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    bool has_all = true;
    bool shows = letter_is_blank(cluster.codes[0]);
    for (unsigned i = 0; has_all && i < count; i++) {
        has_all = glyphs[i].codepoint != 0;
        shows = shows || (has_all && has_ink(font, glyphs[i].codepoint));
    }
    hb_buffer_destroy(buffer);
    return has_all && shows;
}

PixelBox pixel_box_overlap(PixelBox first, PixelBox second) {
    PixelBox box = {SDL_max(first.left, second.left), SDL_max(first.bottom, second.bottom),
                    SDL_min(first.right, second.right), SDL_min(first.top, second.top)};
    return box.left < box.right && box.bottom < box.top ? box : (PixelBox){0};
}

void font_transform(const Font *font, float em, mat3 transform) {
    glm_mat3_identity(transform);
    glm_scale2d_uni(transform, em / (float)font->face->units_per_EM);
}

Mask font_glyph_mask(Font *font, unsigned glyph, mat3 transform, PixelBox bounds) {
    if (FT_Load_Glyph(font->face, glyph, FT_LOAD_NO_SCALE) != 0) {
        font->is_damaged = true;
        return (Mask){0};
    }
    FT_Outline *outline = &font->face->glyph->outline;
    for (int i = 0; i < outline->n_points; i++) {
        vec3 point = {(float)outline->points[i].x, (float)outline->points[i].y, 1};
        glm_mat3_mulv(transform, point, point);
        outline->points[i].x =
            lroundf(SUBPIXELS * clamp(point[0], -FARTHEST_PIXEL, FARTHEST_PIXEL));
        outline->points[i].y =
            lroundf(SUBPIXELS * clamp(point[1], -FARTHEST_PIXEL, FARTHEST_PIXEL));
    }
    FT_BBox ink;
    FT_Outline_Get_CBox(outline, &ink);
    PixelBox box = pixel_box_overlap(
        bounds, (PixelBox){(int)(ink.xMin / SUBPIXELS) - 1, (int)(ink.yMin / SUBPIXELS) - 1,
                           (int)(ink.xMax / SUBPIXELS) + 1, (int)(ink.yMax / SUBPIXELS) + 1});
    if (pixel_box_area(box) == 0) {
        return (Mask){0};
    }
    Mask mask = {box, memory_zeroed(pixel_box_area(box), 1)};
    FT_Bitmap target = {.rows = (unsigned)(box.top - box.bottom),
                        .width = (unsigned)(box.right - box.left),
                        .pitch = box.left - box.right,
                        .buffer = mask.coverage,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Translate(outline, (FT_Pos)-box.left * SUBPIXELS, (FT_Pos)-box.bottom * SUBPIXELS);
    font->is_damaged |= FT_Outline_Get_Bitmap(font->library, outline, &target) != 0;
    return mask;
}
