#include "nodes/text/typeset.h"

#include "nodes/text/fallback.h"
#include "nodes/text/sheet.h"

// It leaves no picture if the font is at fault, and one with a gap if only a letter is missing.
static bool set_in_font(const Letters *letters, const char *name, const SourceRequest *request,
                        LayoutPlan plan, float largest_em, SourceImage *image, Reason *reason) {
    Fonts fonts;
    bool ok = fonts_open(&fonts, name, request->named_in, request->reads, reason);
    if (ok && letters->count > 0) {
        Font **chosen = memory_zeroed((size_t)letters->count, sizeof *chosen);
        ok = fonts_choose(&fonts, letters, chosen, reason);
        Layout layout = layout_letters(letters, chosen, fonts.first, plan);
        if (!sheet_draw(&layout, largest_em, image, reason) ||
            !font_is_sound(fonts.first, reason)) {
            free(image->bitmap.pixels);
            image->bitmap = (Bitmap){0};
            ok = false;
        }
        image->text.align = plan.align;
        image->text.aspect = plan.aspect;
        image->text.narrowest = layout.wrap.narrowest;
        image->text.widest = layout.wrap.widest;
        free(layout.glyphs);
        free(chosen);
    }
    fonts_close(&fonts);
    return ok;
}

bool typeset_sheet(const char *words, const char *font, const SourceRequest *request,
                   LayoutPlan plan, float largest_em, SourceImage *image, Reason *reason) {
    Letters *letters = letters_read(words);
    bool ok = set_in_font(letters, font, request, plan, largest_em, image, reason);
    if (!ok && !image->bitmap.pixels) {
        set_in_font(letters, DEFAULT_FONT, request, plan, largest_em, image, &(Reason){0});
    }
    free(letters);
    return ok;
}
