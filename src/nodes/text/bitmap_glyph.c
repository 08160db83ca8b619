#include "media/bitmap.h"
#include "nodes/text/color_glyph.h"

// FreeType's is blue first and top row first.
static Bitmap copy_of(const FT_Bitmap *picture) {
    Bitmap bitmap = bitmap_create((int)picture->width, (int)picture->rows);
    for (int y = 0; y < bitmap.height; y++) {
        const uint8_t *from = &picture->buffer[(ptrdiff_t)(bitmap.height - 1 - y) * picture->pitch];
        for (int x = 0; x < bitmap.width; x++, from += 4) {
            for (int channel = 0; channel < 4; channel++) {
                bitmap.pixels[y * bitmap.width + x][channel] = from[channel < 3 ? 2 - channel : 3];
            }
        }
    }
    return bitmap;
}

// `across` and `up` go from 0 to 1 over the bitmap.
static void add_sample(const Bitmap *bitmap, float across, float up, vec4 color) {
    float x = across * (float)bitmap->width - 0.5f;
    float y = up * (float)bitmap->height - 0.5f;
    for (int corner = 0; corner < 4; corner++) {
        int column = (int)floorf(x) + corner % 2;
        int row = (int)floorf(y) + corner / 2;
        if (column >= 0 && column < bitmap->width && row >= 0 && row < bitmap->height) {
            float weight = (1 - fabsf(x - (float)column)) * (1 - fabsf(y - (float)row)) / 255;
            for (int channel = 0; channel < 4; channel++) {
                color[channel] +=
                    weight * (float)bitmap->pixels[row * bitmap->width + column][channel];
            }
        }
    }
}

Sprite bitmap_glyph_draw(Font *font, unsigned glyph, float em) {
    FT_GlyphSlot slot = font->face->glyph;
    bool has_picture =
        FT_Load_Glyph(font->face, glyph, FT_LOAD_COLOR | FT_LOAD_BITMAP_METRICS_ONLY) == 0 &&
        slot->bitmap.width > 0 && slot->bitmap.rows > 0;
    if (!has_picture || FT_Load_Glyph(font->face, glyph, FT_LOAD_COLOR) != 0 ||
        slot->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        font->is_damaged |= has_picture;
        return (Sprite){0};
    }
    Bitmap bitmap = copy_of(&slot->bitmap);
    float own_em = font->face->size->metrics.y_ppem;
    float width = (float)bitmap.width / own_em;
    float height = (float)bitmap.height / own_em;
    float left = (float)slot->bitmap_left / own_em;
    float bottom = (float)slot->bitmap_top / own_em - height;
    bitmap_shrink(&bitmap, 1 + (int)(1.5f * fmaxf(width, height) * em));
    Sprite sprite = sprite_around(em, left, bottom, left + width, bottom + height);
    for (int y = sprite.box.bottom; y < sprite.box.top; y++) {
        for (int x = sprite.box.left; x < sprite.box.right; x++) {
            add_sample(&bitmap, (((float)x + 0.5f) / em - left) / width,
                       (((float)y + 0.5f) / em - bottom) / height,
                       sprite.pixels[pixel_box_index(sprite.box, x, y)]);
        }
    }
    free(bitmap.pixels);
    return sprite;
}
