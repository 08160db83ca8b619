#include "nodes/text/layout.h"

#include <fribidi.h>
#include <string.h>

typedef struct {
    const Letters *letters;
    Font *const *fonts;
    hb_buffer_t *buffer;
    float spacing;
    float line_height;
    float ascent;
    bool is_steady;

    FriBidiCharType types[PARAM_TEXT_SIZE];
    FriBidiBracketType brackets[PARAM_TEXT_SIZE];
    FriBidiLevel levels[PARAM_TEXT_SIZE]; // odd where it runs from the right
    FriBidiParType direction;             // of the paragraph in hand
    FriBidiStrIndex order[PARAM_TEXT_SIZE];
    float advances[PARAM_TEXT_SIZE];
    bool starts_line[PARAM_TEXT_SIZE];

    Layout layout;
    float pen;
    float gap; // the spacing that is due before the next cluster
    float top; // of the ink, from the first baseline
    float bottom;
} Typesetter;

// Letters, in the order in which they are read.
typedef struct {
    int start;
    int end;
} Span;

// Spacing would tear these apart.
static bool is_joined(hb_script_t script) {
    static const hb_script_t JOINED[] = {
        HB_SCRIPT_ARABIC,     HB_SCRIPT_SYRIAC,    HB_SCRIPT_NKO,      HB_SCRIPT_MANDAIC,
        HB_SCRIPT_ADLAM,      HB_SCRIPT_MONGOLIAN, HB_SCRIPT_PHAGS_PA, HB_SCRIPT_HANIFI_ROHINGYA,
        HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI,   HB_SCRIPT_GURMUKHI, HB_SCRIPT_OGHAM};
    for (int i = 0; i < ARRAY_LENGTH(JOINED); i++) {
        if (script == JOINED[i]) {
            return true;
        }
    }
    return false;
}

// Which may differ from its run's, as a digit's does.
static bool is_joined_letter(uint32_t code) {
    return is_joined(hb_unicode_script(hb_unicode_funcs_get_default(), code)) ||
           fribidi_get_joining_type(code) == FRIBIDI_JOINING_TYPE_C;
}

static void shape(Typesetter *setter, Span line, Span run) {
    static const hb_feature_t NO_LIGATURES[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    static const hb_feature_t STEADY[] = {
        {HB_TAG('t', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    const Font *font = setter->fonts[run.start];
    const uint32_t *codes = setter->letters->codes;
    hb_script_t script = setter->letters->scripts[run.start];
    hb_buffer_t *buffer = setter->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, &codes[line.start], line.end - line.start,
                             (unsigned)(run.start - line.start), run.end - run.start);
    hb_buffer_set_script(buffer, script);
    hb_buffer_set_direction(buffer,
                            setter->levels[run.start] % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    if (setter->is_steady) {
        hb_shape(font->shaper, buffer, STEADY, ARRAY_LENGTH(STEADY));
        return;
    }
    // An emoji of several parts is a ligature too.
    bool is_emoji = cluster_presentation((Cluster){&codes[run.start], run.end - run.start}) !=
                    PRESENTATION_TEXT;
    bool is_loose = setter->spacing != 0 && !is_joined(script) && !(is_emoji && font->is_colored);
    hb_shape(font->shaper, buffer, NO_LIGATURES, is_loose ? ARRAY_LENGTH(NO_LIGATURES) : 0);
}

static hb_position_t widest_digit(const Font *font) {
    hb_position_t widest = 0;
    for (hb_codepoint_t digit = '0', glyph = 0; digit <= '9'; digit++) {
        hb_font_get_nominal_glyph(font->shaper, digit, &glyph);
        hb_position_t width = hb_font_get_glyph_h_advance(font->shaper, glyph);
        widest = width > widest ? width : widest;
    }
    return widest;
}

// Many display fonts have no digits of one width, so each is centred in the room of the widest.
static void even_out_digits(Typesetter *setter, Span line, Span run) {
    hb_position_t widest = widest_digit(setter->fonts[run.start]);
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(setter->buffer, &count);
    hb_glyph_position_t *places = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        uint32_t code = setter->letters->codes[line.start + (int)glyphs[i].cluster];
        if (code >= '0' && code <= '9') {
            places[i].x_offset += (widest - places[i].x_advance) / 2;
            places[i].x_advance = widest;
        }
    }
}

static void set_run(Typesetter *setter, Span line, Span run) {
    shape(setter, line, run);
    if (setter->is_steady) {
        even_out_digits(setter, line, run);
    }
    Font *font = setter->fonts[run.start];
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(setter->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(setter->buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        int letter = line.start + (int)glyphs[i].cluster;
        float from = setter->pen;
        if (i == 0 || glyphs[i].cluster != glyphs[i - 1].cluster) {
            setter->pen += setter->gap;
            setter->gap = is_joined_letter(setter->letters->codes[letter]) ? 0 : setter->spacing;
        }
        *ARRAY_APPEND(setter->layout.glyphs, setter->layout.count) =
            (Glyph){font, glyphs[i].codepoint, setter->pen + (float)places[i].x_offset * font->unit,
                    (float)places[i].y_offset * font->unit};
        setter->pen += (float)places[i].x_advance * font->unit;
        setter->advances[letter] += (setter->pen - from) / setter->line_height;
    }
}

static bool share_run(const Typesetter *setter, int first, int second) {
    return abs(first - second) == 1 && setter->levels[first] == setter->levels[second] &&
           setter->fonts[first] == setter->fonts[second] &&
           setter->letters->scripts[first] == setter->letters->scripts[second];
}

// Adds its glyphs from left to right, on a baseline at 0.
static void set_line(Typesetter *setter, Span line) {
    int count = line.end - line.start;
    FriBidiStrIndex *order = setter->order;
    setter->pen = setter->gap = 0;
    for (int i = 0; i < count; i++) {
        order[i] = line.start + i;
    }
    if (count == 0 ||
        !fribidi_reorder_line(0, &setter->types[line.start], count, 0, setter->direction,
                              &setter->levels[line.start], NULL, order)) {
        return;
    }
    for (int left = 0, right = 0; right < count; right++) {
        if (right + 1 == count || !share_run(setter, order[right], order[right + 1])) {
            int start = order[left] < order[right] ? order[left] : order[right];
            set_run(setter, line, (Span){start, start + right - left + 1});
            left = right + 1;
        }
    }
}

static void find_levels(Typesetter *setter, Span paragraph) {
    int at = paragraph.start;
    int count = paragraph.end - at;
    const uint32_t *codes = &setter->letters->codes[at];
    setter->direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(codes, count, &setter->types[at]);
    fribidi_get_bracket_types(codes, count, &setter->types[at], &setter->brackets[at]);
    if (!fribidi_get_par_embedding_levels_ex(&setter->types[at], &setter->brackets[at], count,
                                             &setter->direction, &setter->levels[at])) {
        memset(&setter->levels[at], 0, (size_t)count);
    }
}

// Moves the newest glyphs down to their line, and `align` of their width to the left of 0.
static void place_line(Typesetter *setter, int first_glyph, float align) {
    Layout *layout = &setter->layout;
    float baseline = -(float)layout->lines++ * setter->line_height;
    float left = 0;
    float right = setter->pen;
    for (int i = first_glyph; i < layout->count; i++) {
        Glyph *glyph = &layout->glyphs[i];
        float unit = glyph->font->unit;
        hb_glyph_extents_t ink = {0};
        // HarfBuzz may measure layers by painting them, which is slow. They keep to their line.
        // A steady line's ink is left out too, as it differs from digit to digit.
        if (!setter->is_steady && !font_glyph_has_layers(glyph->font, glyph->id)) {
            hb_font_get_glyph_extents(glyph->font->shaper, glyph->id, &ink);
        }
        glyph->y += baseline;
        left = fminf(left, glyph->x + (float)ink.x_bearing * unit);
        right = fmaxf(right, glyph->x + ((float)ink.x_bearing + (float)ink.width) * unit);
        setter->top = fmaxf(setter->top, glyph->y + (float)ink.y_bearing * unit);
        setter->bottom =
            fminf(setter->bottom, glyph->y + ((float)ink.y_bearing + (float)ink.height) * unit);
    }
    for (int i = first_glyph; i < layout->count; i++) {
        layout->glyphs[i].x -= left + align * (right - left);
    }
    layout->width = fmaxf(layout->width, right - left);
    setter->bottom = fminf(setter->bottom, baseline + setter->ascent - setter->line_height);
}

static void set_paragraph(Typesetter *setter, Span paragraph, LayoutPlan plan) {
    const Letters *letters = setter->letters;
    find_levels(setter, paragraph);
    // A text with line breaks of its own gets no others.
    if (plan.wrap_width > 0 && paragraph.end - paragraph.start == letters->count) {
        setter->spacing = plan.wrap_spacing * setter->line_height;
        set_line(setter, paragraph);
        setter->layout.count = 0;
        setter->layout.wrap = wrap_letters(letters, setter->advances, plan.wrap_width, plan.aspect,
                                           setter->starts_line);
    }
    setter->spacing = plan.spacing * setter->line_height;
    for (int start = paragraph.start, next = start; next <= paragraph.end; next++) {
        if (next == paragraph.end || setter->starts_line[next]) {
            Span line = {start, next};
            while (next < paragraph.end && line.end > start &&
                   letters->codes[line.end - 1] == ' ') {
                line.end--;
            }
            int first_glyph = setter->layout.count;
            set_line(setter, line);
            place_line(setter, first_glyph, plan.align);
            start = next;
        }
    }
}

// A text that is all in another script is as high as that script's font makes it.
static const Font *measuring_font(const Letters *letters, Font *const fonts[], const Font *first) {
    const Font *other = NULL;
    for (int i = 0; i < letters->count; i++) {
        if (fonts[i] == first && !letter_is_blank(letters->codes[i])) {
            return first;
        }
        other = !other && fonts[i] != first && !fonts[i]->is_colored ? fonts[i] : other;
    }
    return other ? other : first;
}

Layout layout_letters(const Letters *letters, Font *const fonts[], const Font *first,
                      LayoutPlan plan) {
    const Font *measure = measuring_font(letters, fonts, first);
    const FT_Size_Metrics *metrics = &measure->face->size->metrics;
    Typesetter *setter = memory_zeroed(1, sizeof *setter);
    setter->letters = letters;
    setter->fonts = fonts;
    setter->is_steady = plan.is_steady;
    setter->buffer = hb_buffer_create();
    setter->line_height = (float)metrics->height * measure->unit;
    setter->top = setter->ascent = (float)metrics->ascender * measure->unit;
    setter->layout.wrap.widest = INFINITY;
    for (int start = 0, end = 0; end <= letters->count; end++) {
        if (end == letters->count || letters->codes[end] == '\n') {
            set_paragraph(setter, (Span){start, end}, plan);
            start = end + 1;
        }
    }
    Layout layout = setter->layout;
    layout.height = setter->top - setter->bottom;
    for (int i = 0; i < layout.count; i++) {
        layout.glyphs[i].x += plan.align * layout.width;
        layout.glyphs[i].y -= setter->bottom;
    }
    hb_buffer_destroy(setter->buffer);
    free(setter);
    return layout;
}
