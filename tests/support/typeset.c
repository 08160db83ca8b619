#include "support/typeset.h"
#include "support/scratch.h"

Typeset typeset(const char *font, const char *text, LayoutPlan plan) {
    char *settings = file_real_path("tests/support/fonts.conf");
    set_variable("FONTCONFIG_FILE", settings);
    free(settings);
    Typeset result = {0};
    assert_true(fonts_open(&result.fonts, font, "scene.yaml", NULL, &result.reason));
    Letters *letters = letters_read(text);
    Font *chosen[PARAM_TEXT_SIZE];
    result.has_all_letters = fonts_choose(&result.fonts, letters, chosen, &result.reason);
    result.layout = layout_letters(letters, chosen, result.fonts.first, plan);
    free(letters);
    return result;
}

void typeset_free(Typeset *text) {
    free(text->layout.glyphs);
    fonts_close(&text->fonts);
}
