// Which font each letter gets, how letters are shaped, and where lines break.
#include "support/typeset.h"

static const char SANS[] = "sans-serif:bold";
static const LayoutPlan TIGHT = {0};
static const LayoutPlan SPACED = {.spacing = 0.5f};

// Each glyph from left to right: the initial of its font's family, or its own name. A new line of
// the layout starts with a slash.
static const char *describe(const char *font, const char *words, LayoutPlan plan, bool names) {
    static char description[PARAM_TEXT_SIZE];
    Typeset text = typeset(font, words, plan);
    TextBuilder out = {0};
    assert_true(text.has_all_letters);
    for (int i = 0; i < text.layout.count; i++) {
        const Glyph *glyph = &text.layout.glyphs[i];
        char name[64] = {glyph->font->face->family_name[0]};
        if (names) {
            hb_font_glyph_to_string(glyph->font->shaper, glyph->id, name, sizeof name);
        }
        bool is_lower = i > 0 && glyph->y < glyph[-1].y - 0.9f;
        text_append(&out, "%s%s", is_lower ? "/" : names && i > 0 ? " " : "", name);
    }
    text_put(description, sizeof description, "%s", out.chars);
    free(out.chars);
    typeset_free(&text);
    return description;
}

// DejaVu, Noto Color Emoji, Lohit Devanagari or WenQuanYi.
static const char *fonts_of(const char *words, LayoutPlan plan) {
    return describe(SANS, words, plan, false);
}

static const char *glyphs_of(const char *words, LayoutPlan plan) {
    return describe(SANS, words, plan, true);
}

static Layout measure(const char *words, LayoutPlan plan) {
    Typeset text = typeset(SANS, words, plan);
    Layout layout = text.layout;
    typeset_free(&text);
    layout.glyphs = NULL;
    return layout;
}

static LayoutPlan within(float width) {
    return (LayoutPlan){.wrap_width = width, .aspect = 16.0f / 9};
}

TEST(each_letter_comes_from_a_font_that_has_it) {
    assert_string_equal(fonts_of("Zoë 🎉", TIGHT), "DDDDN");
    assert_string_equal(fonts_of("a東京1कb", TIGHT), "DWWDLD");
    assert_string_equal(fonts_of("🎉 12#", TIGHT), "NDDDD");
    assert_string_equal(describe("Lohit Devanagari", "कЖ", TIGHT, false), "LD");
}

TEST(an_emoji_of_many_parts_is_one_glyph_even_when_spaced) {
    const char *emoji[] = {"👩\u200d👩\u200d👧",
                           "👍🏽",
                           "🇧🇷",
                           "1\ufe0f\u20e3",
                           "❤\ufe0f\u200d🔥",
                           "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"};
    for (int i = 0; i < ARRAY_LENGTH(emoji); i++) {
        assert_string_equal(fonts_of(emoji[i], TIGHT), "N");
        assert_string_equal(fonts_of(emoji[i], SPACED), "N");
    }
    assert_string_equal(fonts_of("שש 🇧🇷🇯🇵", TIGHT), "NNDDD");
    assert_string_equal(fonts_of("ש 👩\u200d🚀", TIGHT), "NDD");
}

TEST(an_accent_takes_its_letter_along_to_a_font_that_has_both) {
    assert_string_equal(describe("Lohit Devanagari", "xx\u0323", TIGHT, false), "LDD");
}

TEST(a_selector_or_a_named_font_chooses_between_plain_and_colour) {
    assert_string_equal(fonts_of("❤❤\ufe0f⚡⚡\ufe0e😀😀\ufe0e", TIGHT), "DNNDND");
    assert_string_equal(describe("DejaVu Sans", "😀😀\ufe0f🎉", TIGHT, false), "DNN");
}

TEST(the_first_letter_that_no_font_has_is_named) {
    Typeset text = typeset(SANS, "a\u0e01\u0e02b", TIGHT);
    assert_false(text.has_all_letters);
    assert_contains(text.reason.text, "has no '\u0e01' (U+0E01)");
    assert_int_equal(text.layout.count, 4);
    typeset_free(&text);
}

TEST(letters_are_kerned_and_ligatures_part_when_spaced) {
    float apart = measure("A", TIGHT).width + measure("V", TIGHT).width;
    assert_between(measure("AV", TIGHT).width, apart - 0.2f, apart - 0.04f);
    assert_string_equal(glyphs_of("fin", TIGHT), "fi n");
    assert_string_equal(glyphs_of("fin", SPACED), "f i n");
    Layout plain = measure("HHH", TIGHT);
    assert_near(measure("HHH", SPACED).width, plain.width + plain.height, 0.001);
}

TEST(joined_scripts_are_shaped_and_spacing_does_not_tear_them) {
    // Final, medial and initial beh.
    assert_string_equal(glyphs_of("ببب", SPACED), "uniFE90 uniFE92 uniFE91");
    assert_near(measure("مرحبا", SPACED).width, measure("مرحبا", TIGHT).width, 0);
    assert_near(measure("हिन्दी", SPACED).width, measure("हिन्दी", TIGHT).width, 0);
    assert_true(measure("بب بب", SPACED).width > measure("بب بب", TIGHT).width + 0.5f);
    // The vowel is written before the consonant that it follows.
    assert_true(text_ends_with(glyphs_of("कि", TIGHT), " kadeva"));
    assert_string_equal(fonts_of("क्ष", TIGHT), "L");
}

TEST(runs_from_the_right_are_turned_round_and_numbers_are_not) {
    assert_string_equal(glyphs_of("aאבb", TIGHT), "a uni05D1 uni05D0 b");
    assert_string_equal(glyphs_of("א(12)ב", TIGHT), "uni05D1 parenleft one two parenright uni05D0");
    assert_string_equal(glyphs_of("אב!\nab!", TIGHT), "exclam uni05D1 uni05D0/a b exclam");
}

TEST(only_what_does_not_fit_is_broken) {
    const char *words = "Welcome to the long night of the mould";
    Layout line = measure(words, TIGHT);
    float width = line.width / line.height;
    assert_int_equal(measure(words, within(1.01f * width)).lines, 1);
    assert_int_equal(measure(words, within(0.99f * width)).lines, 2);
    assert_int_equal(measure(words, within(0.4f * width)).lines, 3);
    assert_int_equal(measure("iii iii iii iii iii", within(8)).lines, 1);
    assert_int_equal(measure("WWW WWW WWW WWW WWW", within(8)).lines, 2);
    assert_int_equal(measure("Last orders", within(1)).lines, 1);
    assert_int_equal(measure("WWW WWW WWW WWW WWW\nW", within(8)).lines, 2);
    assert_int_equal(measure("Greetings to all at the\r\nbar\n", TIGHT).lines, 2);
    LayoutPlan upright = {.wrap_width = 1, .aspect = 9.0f / 16};
    assert_int_equal(measure("Last orders", upright).lines, 2);
}

TEST(lines_are_even_and_break_where_the_script_allows) {
    assert_string_equal(fonts_of("mm mm mm mm mm mm", within(11)), "DDDDDDDD/DDDDDDDD");
    assert_string_equal(fonts_of("東京東京東京東京東京", within(6)), "WWWWW/WWWWW");
    assert_string_equal(fonts_of("東京東京東。東京東京", within(6)), "WWWWWW/WWWW");
    assert_string_equal(fonts_of("東京東京「東京東京」", within(6)), "WWWWWW/WWWW");
    assert_string_equal(fonts_of("mmmmmm\u00a0mmmmmm", within(6)), "DDDDDDDDDDDDD");
    // What is read first is on the first line.
    assert_true(text_starts_with(glyphs_of("אאאאאאאא בבבבבבבב", within(6)), "uni05D0"));
}

TEST(a_wrapping_holds_for_the_range_that_it_gives) {
    const char *words = "A name that is far too long for one line of the frame, or even for two";
    for (int width = 1; width < 60; width++) {
        Layout layout = measure(words, within((float)width));
        assert_between(width, layout.wrap.narrowest, layout.wrap.widest);
        if (layout.lines > 1) {
            assert_int_equal(measure(words, within(0.99f * layout.wrap.widest)).lines,
                             layout.lines);
            assert_true(measure(words, within(1.01f * layout.wrap.widest)).lines < layout.lines);
        }
    }
}

static hb_position_t uneven_advance(hb_font_t *font, void *font_data, hb_codepoint_t glyph,
                                    void *user_data) {
    (void)font_data;
    (void)user_data;
    return hb_font_get_glyph_h_advance(hb_font_get_parent(font), glyph) / (1 + (int)glyph % 2);
}

// Every font of the tests has digits of one width, so every other glyph is narrowed here.
static float colon_place(const char *time, bool is_steady) {
    Typeset text = typeset(SANS, "", TIGHT);
    Font *font = text.fonts.first;
    hb_font_t *even = font->shaper;
    hb_font_funcs_t *funcs = hb_font_funcs_create();
    hb_font_funcs_set_glyph_h_advance_func(funcs, uneven_advance, NULL, NULL);
    font->shaper = hb_font_create_sub_font(even);
    hb_font_set_funcs(font->shaper, funcs, NULL, NULL);
    Letters *letters = letters_read(time);
    Layout layout = layout_letters(letters, (Font *[]){font, font, font, font, font}, font,
                                   (LayoutPlan){.is_steady = is_steady});
    float from_centre = layout.glyphs[2].x - layout.width / 2;
    free(layout.glyphs);
    free(letters);
    hb_font_destroy(font->shaper);
    hb_font_funcs_destroy(funcs);
    font->shaper = even;
    typeset_free(&text);
    return from_centre;
}

TEST(a_steady_line_stands_still_in_a_font_with_uneven_digits) {
    assert_true(fabsf(colon_place("11:00", false) - colon_place("00:11", false)) > 0.3f);
    assert_near(colon_place("11:00", true), colon_place("00:11", true), 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_line_stands_still_in_a_font_with_uneven_digits),
        cmocka_unit_test(each_letter_comes_from_a_font_that_has_it),
        cmocka_unit_test(an_emoji_of_many_parts_is_one_glyph_even_when_spaced),
        cmocka_unit_test(an_accent_takes_its_letter_along_to_a_font_that_has_both),
        cmocka_unit_test(a_selector_or_a_named_font_chooses_between_plain_and_colour),
        cmocka_unit_test(the_first_letter_that_no_font_has_is_named),
        cmocka_unit_test(letters_are_kerned_and_ligatures_part_when_spaced),
        cmocka_unit_test(joined_scripts_are_shaped_and_spacing_does_not_tear_them),
        cmocka_unit_test(runs_from_the_right_are_turned_round_and_numbers_are_not),
        cmocka_unit_test(only_what_does_not_fit_is_broken),
        cmocka_unit_test(lines_are_even_and_break_where_the_script_allows),
        cmocka_unit_test(a_wrapping_holds_for_the_range_that_it_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
