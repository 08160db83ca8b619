#include "nodes/text/letters.h"

#include <fribidi.h>
#include <string.h>

enum {
    LONGEST_CLUSTER = 32, // as in Unicode's stream-safe format; no language needs more
    ZERO_WIDTH_SPACE = 0x200B,
    KEYCAP = 0x20E3,
    TEXT_SELECTOR = 0xFE0E,
    EMOJI_SELECTOR = 0xFE0F,
};

// Each list ends with a zero.
typedef uint32_t CodeRange[2];

// clang-format off
// Unicode's Emoji_Presentation. The emoji blocks are taken whole, for the sake of future ones.
static const CodeRange EMOJI[] = {
    {0x231A, 0x231B}, {0x23E9, 0x23EC}, {0x23F0, 0x23F0}, {0x23F3, 0x23F3}, {0x25FD, 0x25FE},
    {0x2614, 0x2615}, {0x2648, 0x2653}, {0x267F, 0x267F}, {0x2693, 0x2693}, {0x26A1, 0x26A1},
    {0x26AA, 0x26AB}, {0x26BD, 0x26BE}, {0x26C4, 0x26C5}, {0x26CE, 0x26CE}, {0x26D4, 0x26D4},
    {0x26EA, 0x26EA}, {0x26F2, 0x26F3}, {0x26F5, 0x26F5}, {0x26FA, 0x26FA}, {0x26FD, 0x26FD},
    {0x2705, 0x2705}, {0x270A, 0x270B}, {0x2728, 0x2728}, {0x274C, 0x274C}, {0x274E, 0x274E},
    {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797}, {0x27B0, 0x27B0}, {0x27BF, 0x27BF},
    {0x2B1B, 0x2B1C}, {0x2B50, 0x2B50}, {0x2B55, 0x2B55}, {0x1F004, 0x1F004}, {0x1F0CF, 0x1F0CF},
    {0x1F18E, 0x1F19A}, {0x1F1E6, 0x1FAFF}, {0}};
// Those that are not format characters.
static const CodeRange IGNORABLE[] = {
    {0x034F, 0x034F}, {0x180B, 0x180F}, {0xFE00, 0xFE0F}, {0xE0100, 0xE01EF}, {0}};
// Hangul's fillers and the empty Braille cell.
static const CodeRange BLANK_LETTERS[] = {
    {0x115F, 0x1160}, {0x2800, 0x2800}, {0x3164, 0x3164}, {0xFFA0, 0xFFA0}, {0}};
// Chinese and Japanese, which have no spaces between words.
static const CodeRange UNSPACED[] = {
    {0x2E80, 0x312F}, {0x31A0, 0xA4CF}, {0xF900, 0xFAFF}, {0xFF01, 0xFF9F}, {0x20000, 0x3FFFF}, {0}};
// clang-format on

static bool is_among(const CodeRange *ranges, uint32_t code) {
    for (; ranges[0][0]; ranges++) {
        if (code >= ranges[0][0] && code <= ranges[0][1]) {
            return true;
        }
    }
    return false;
}

static hb_unicode_general_category_t category_of(uint32_t code) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

bool letter_is_ignorable(uint32_t code) {
    return category_of(code) == HB_UNICODE_GENERAL_CATEGORY_FORMAT || is_among(IGNORABLE, code);
}

bool letter_is_blank(uint32_t code) {
    return code == '\n' || category_of(code) == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR ||
           letter_is_ignorable(code) || is_among(BLANK_LETTERS, code);
}

static void keep_printable(Letters *letters) {
    int kept = 0;
    for (int i = 0; i < letters->count; i++) {
        uint32_t code = letters->codes[i];
        code = code == '\t' ? ' ' : code == 0x2028 || code == 0x2029 ? '\n' : code;
        bool is_control = category_of(code) == HB_UNICODE_GENERAL_CATEGORY_CONTROL && code != '\n';
        if (!is_control && (kept > 0 || code > ' ')) {
            letters->codes[kept++] = code;
        }
    }
    while (kept > 0 && letters->codes[kept - 1] <= ' ') {
        kept--;
    }
    letters->count = kept;
}

// HarfBuzz tells of clusters only by shaping, which needs no real font.
static void find_clusters(Letters *letters) {
    hb_face_t *face = hb_face_create(hb_blob_get_empty(), 0);
    hb_font_t *font = hb_font_create(face);
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_codepoints(buffer, letters->codes, letters->count, 0, -1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_PRESERVE_DEFAULT_IGNORABLES);
    hb_shape(font, buffer, NULL, 0);
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    for (unsigned i = 0; i < count; i++) {
        letters->starts_cluster[glyphs[i].cluster] = true;
    }
    for (int i = 0; i < letters->count; i++) {
        letters->starts_cluster[i] |= i == 0 || letters->codes[i - 1] == '\n';
    }
    hb_buffer_destroy(buffer);
    hb_font_destroy(font);
    hb_face_destroy(face);
}

static void shorten_clusters(Letters *letters) {
    int kept = 0;
    for (int i = 0, length = 0; i < letters->count; i++) {
        length = letters->starts_cluster[i] ? 1 : length + 1;
        if (length <= LONGEST_CLUSTER) {
            letters->codes[kept] = letters->codes[i];
            letters->starts_cluster[kept++] = letters->starts_cluster[i];
        }
    }
    letters->count = kept;
}

static void find_scripts(Letters *letters) {
    hb_script_t current = HB_SCRIPT_COMMON;
    for (int i = 0; i < letters->count; i++) {
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), letters->codes[i]);
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN) {
            for (int before = 0; current == HB_SCRIPT_COMMON && before < i; before++) {
                letters->scripts[before] = own;
            }
            current = own;
        }
        letters->scripts[i] = current;
    }
}

Letters *letters_read(const char *utf8) {
    Letters *letters = memory_zeroed(1, sizeof *letters);
    letters->count =
        fribidi_charset_to_unicode(FRIBIDI_CHAR_SET_UTF8, utf8, (int)strlen(utf8), letters->codes);
    keep_printable(letters);
    find_clusters(letters);
    shorten_clusters(letters);
    find_scripts(letters);
    return letters;
}

Cluster letters_cluster_at(const Letters *letters, int start) {
    int end = start + 1;
    while (end < letters->count && !letters->starts_cluster[end]) {
        end++;
    }
    return (Cluster){&letters->codes[start], end - start};
}

Presentation cluster_presentation(Cluster cluster) {
    bool is_emoji = false;
    for (int i = 0; i < cluster.count; i++) {
        uint32_t code = cluster.codes[i];
        if (code == TEXT_SELECTOR || code == EMOJI_SELECTOR) {
            return code == TEXT_SELECTOR ? PRESENTATION_TEXT : PRESENTATION_EMOJI_ASKED;
        }
        is_emoji |= code == KEYCAP || is_among(EMOJI, code);
    }
    return is_emoji ? PRESENTATION_EMOJI : PRESENTATION_TEXT;
}

// Such as a comma, a closing bracket or the mark of a long vowel.
static bool clings_to_previous(uint32_t code) {
    hb_unicode_general_category_t category = category_of(code);
    return category == HB_UNICODE_GENERAL_CATEGORY_CLOSE_PUNCTUATION ||
           category == HB_UNICODE_GENERAL_CATEGORY_FINAL_PUNCTUATION ||
           category == HB_UNICODE_GENERAL_CATEGORY_OTHER_PUNCTUATION ||
           category == HB_UNICODE_GENERAL_CATEGORY_DASH_PUNCTUATION ||
           category == HB_UNICODE_GENERAL_CATEGORY_MODIFIER_LETTER || letter_is_blank(code);
}

static bool clings_to_next(uint32_t code) {
    hb_unicode_general_category_t category = category_of(code);
    return category == HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION ||
           category == HB_UNICODE_GENERAL_CATEGORY_INITIAL_PUNCTUATION ||
           (letter_is_blank(code) && !is_among(UNSPACED, code) && !letter_is_ignorable(code));
}

bool letters_can_break_at(const Letters *letters, int index) {
    if (index == 0 || !letters->starts_cluster[index]) {
        return false;
    }
    uint32_t before = letters->codes[index - 1];
    uint32_t after = letters->codes[index];
    if (before == ' ' || before == ZERO_WIDTH_SPACE) {
        return after != ' ';
    }
    bool needs_no_space =
        is_among(UNSPACED, before) || is_among(UNSPACED, after) || is_among(EMOJI, after);
    return needs_no_space && !clings_to_next(before) && !clings_to_previous(after);
}
