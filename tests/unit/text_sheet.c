// Glyphs in colour, distances, damaged fonts and awkward texts, as they are drawn.
#include "nodes/text/distance.h"
#include "nodes/text/sheet.h"
#include "support/scratch.h"
#include "support/typeset.h"

#define WORD(number) (((number) >> 8) & 255), ((number)&255)
#define LONG(number) 0, 0, WORD(number)

// DejaVu Sans has these glyphs in the order of ASCII.
enum { GLYPH_A = 36, GLYPH_H = 43, GLYPH_I = 44 };
enum { RED, GREEN, BLUE, ALPHA };

static char *font_path;

static FileText plain_font(void) {
    FileText font = file_read("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", &(Problems){0});
    assert_non_null(font.bytes);
    return font;
}

// The table's line in the file's directory: its tag, a checksum, where it is, and its size.
static uint8_t *entry_of(FileText font, const char *tag) {
    size_t at = 0;
    while (memcmp(font.bytes + at, tag, 4) != 0) {
        assert_true(++at + 4 <= font.size);
    }
    return (uint8_t *)font.bytes + at;
}

static void replace_table(FileText *font, const char *old, const char *tag, const uint8_t *table,
                          size_t size) {
    font->bytes = memory_checked(realloc(font->bytes, font->size + size));
    memcpy(font->bytes + font->size, table, size);
    uint8_t *entry = entry_of(*font, old);
    for (int i = 0; i < 4; i++) {
        entry[i] = (uint8_t)tag[i];
        entry[11 - i] = (uint8_t)(font->size >> 8 * i);
        entry[15 - i] = (uint8_t)(size >> 8 * i);
    }
    font->size += size;
}

static void save(FileText font) {
    assert_true(file_write(font_path, font.bytes, font.size, &(Reason){0}));
    free(font.bytes);
}

// DejaVu Sans with that COLR table, and a palette of red and blue.
static void save_color_font(const uint8_t *table, size_t size) {
    const uint8_t palette[] = {WORD(0), WORD(2), WORD(1), WORD(2), LONG(14), WORD(0), 0,
                               0,       255,     255,     255,     0,        0,       255};
    FileText font = plain_font();
    replace_table(&font, "FFTM", "COLR", table, size);
    replace_table(&font, "GDEF", "CPAL", palette, sizeof palette);
    save(font);
}

static bool draw(const char *font, const char *words, SourceImage *image, Reason *reason) {
    Typeset text = typeset(font, words, (LayoutPlan){.wrap_width = 3, .aspect = 1});
    *image = (SourceImage){0};
    bool ok = sheet_draw(&text.layout, LARGEST_EM, image, reason) &&
              font_is_sound(text.fonts.first, reason);
    typeset_free(&text);
    return ok;
}

// The share of a page where a channel is bright, and the mean place of that from the left.
typedef struct {
    double share;
    double across;
} Patch;

static Patch patch_of(const SourceImage *image, int page, int channel) {
    size_t area = bitmap_area(&image->bitmap) / (image->text.has_colors ? 2 : 1);
    size_t width = (size_t)image->bitmap.width;
    double count = 0;
    double sum = 0;
    for (size_t i = 0; i < area; i++) {
        bool is_bright = image->bitmap.pixels[(size_t)page * area + i][channel] > 200;
        count += is_bright;
        sum += is_bright ? (double)(i % width) : 0;
    }
    return (Patch){count / (double)area, sum / count / (double)width};
}

TEST(layers_are_painted_in_order_in_the_palettes_colours) {
    // clang-format off
    const uint8_t table[] = {
        WORD(0), WORD(1), LONG(14), LONG(20), WORD(2), // the header
        WORD(GLYPH_A), WORD(0), WORD(2),               // A has two layers:
        WORD(GLYPH_H), WORD(0), WORD(GLYPH_I), WORD(1)}; // a red H, and a blue I on its left stem
    // clang-format on
    save_color_font(table, sizeof table);
    SourceImage image;
    assert_true(draw(font_path, "A", &image, &(Reason){0}));
    assert_near(patch_of(&image, 0, RED).share, 0, 0);
    assert_between(patch_of(&image, 1, BLUE).across, 0.3, 0.4);
    assert_between(patch_of(&image, 1, RED).across, 0.55, 0.7);
    free(image.bitmap.pixels);
    assert_true(draw(font_path, "B", &image, &(Reason){0}));
    assert_between(patch_of(&image, 0, RED).share, 0.05, 0.2);
    free(image.bitmap.pixels);
}

// clang-format off
// The header of a COLR table of version 1, and its list of one glyph, whose paint comes next.
#define PAINT_OF(glyph) WORD(1), WORD(0), LONG(0), LONG(0), WORD(0), LONG(34), LONG(0), LONG(0), \
    LONG(0), LONG(0), LONG(1), WORD(glyph), LONG(10)
// clang-format on

TEST(a_gradient_is_painted_if_freetype_reads_it_and_else_the_plain_glyph_is) {
    // clang-format off
    const uint8_t table[] = {PAINT_OF(GLYPH_A),
        10, 0, WORD(6), WORD(GLYPH_H),                                            // an H, filled
        4, 0, WORD(16), WORD(400), WORD(0), WORD(1100), WORD(0), WORD(400), WORD(9), // rightwards
        0, WORD(2), WORD(0), WORD(0), WORD(16384), WORD(16384), WORD(1), WORD(16384), // red to blue
        LONG(0), LONG(0)};
    // clang-format on
    save_color_font(table, sizeof table);
    SourceImage image;
    assert_true(draw(font_path, "A", &image, &(Reason){0}));
    assert_int_equal(patch_of(&image, 0, RED).share == 0, READS_PAINT_TREES);
    if (READS_PAINT_TREES) {
        assert_between(patch_of(&image, 1, RED).across, 0.3, 0.4);
        assert_between(patch_of(&image, 1, BLUE).across, 0.6, 0.75);
    }
    free(image.bitmap.pixels);
}

TEST(a_paint_that_names_itself_is_damage) {
    const uint8_t table[] = {PAINT_OF(GLYPH_A), 11, WORD(GLYPH_A), LONG(0), LONG(0)};
    save_color_font(table, sizeof table);
    SourceImage image;
    assert_int_equal(draw(font_path, "A", &image, &(Reason){0}), !READS_PAINT_TREES);
    free(image.bitmap.pixels);
}

static void fill_outlines_with(int byte) {
    FileText font = plain_font();
    const uint8_t *entry = entry_of(font, "glyf");
    memset(&font.bytes[entry[9] << 16 | entry[10] << 8 | entry[11]], byte,
           (size_t)(entry[13] << 16 | entry[14] << 8 | entry[15]));
    save(font);
}

TEST(a_font_whose_glyphs_are_garbled_or_blank_never_draws_nothing_in_silence) {
    SourceImage image;
    Reason reason;
    fill_outlines_with(0x55);
    assert_false(draw(font_path, "myxo", &image, &reason));
    assert_contains(reason.text, "is damaged");
    free(image.bitmap.pixels);
    fill_outlines_with(0);
    assert_true(draw(font_path, "myxo", &image, &reason));
    assert_between(patch_of(&image, 0, RED).share, 0.03, 0.3);
    free(image.bitmap.pixels);
}

TEST(the_longest_texts_give_pictures_of_a_bounded_size) {
    const char *parts[] = {"W",
                           "word ",
                           "a\n",
                           "\u20dd",
                           "👩\u200d",
                           "🇲🇽",
                           "東",
                           "\u200b",
                           "\u202e(א\u2067a[\u2069\u202c",
                           "🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉\n"};
    for (int i = 0; i < ARRAY_LENGTH(parts); i++) {
        TextBuilder words = {0};
        while (words.length + strlen(parts[i]) < PARAM_TEXT_SIZE) {
            text_append(&words, "%s", parts[i]);
        }
        SourceImage image;
        assert_true(draw("sans-serif", words.chars, &image, &(Reason){0}));
        assert_between(image.bitmap.width, 1, 4096);
        assert_between(image.bitmap.height, 1, 8192);
        assert_between((double)bitmap_area(&image.bitmap) * 4, 1, 50e6);
        free(image.bitmap.pixels);
        free(words.chars);
    }
}

TEST(distances_are_to_the_nearest_ink) {
    enum { SIDE = 40, REACH = 15 };
    const int inks[][2] = {{3, 4}, {20, 20}, {21, 30}, {39, 0}, {25, 19}};
    uint8_t pixels[SIDE * SIDE][4] = {0};
    for (int i = 0; i < ARRAY_LENGTH(inks); i++) {
        pixels[inks[i][1] * SIDE + inks[i][0]][ALPHA] = 200;
    }
    bitmap_alpha_to_distance(&(Bitmap){SIDE, SIDE, pixels}, REACH);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            double nearest = REACH;
            for (int i = 0; i < ARRAY_LENGTH(inks); i++) {
                nearest = fmin(nearest, fmax(hypot(x - inks[i][0], y - inks[i][1]) - 0.5, 0));
            }
            assert_near(pixels[y * SIDE + x][ALPHA], nearest / REACH * 255, 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_are_painted_in_order_in_the_palettes_colours),
        cmocka_unit_test(a_gradient_is_painted_if_freetype_reads_it_and_else_the_plain_glyph_is),
        cmocka_unit_test(a_paint_that_names_itself_is_damage),
        cmocka_unit_test(a_font_whose_glyphs_are_garbled_or_blank_never_draws_nothing_in_silence),
        cmocka_unit_test(the_longest_texts_give_pictures_of_a_bounded_size),
        cmocka_unit_test(distances_are_to_the_nearest_ink),
    };
    char *folder = scratch_create();
    font_path = path_from(folder, "font");
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(font_path);
    scratch_remove(folder);
    return failures;
}
