#include "nodes/text/lines.h"

#include <fribidi.h>
#include <math.h>
#include <string.h>

#include "param/param.h"

// A block of lines this many letters wide for each line high about fills a frame.
static const float LETTERS_A_LINE_HIGH = 6;

typedef struct {
    FriBidiChar letters[PARAM_TEXT_SIZE];
    int count;
} Letters;

static Letters printable_letters(const char *text) {
    Letters all;
    Letters kept = {0};
    text += strspn(text, " \t\r\n");
    all.count =
        fribidi_charset_to_unicode(FRIBIDI_CHAR_SET_UTF8, text, (int)strlen(text), all.letters);
    for (int i = 0; i < all.count; i++) {
        if (all.letters[i] == '\t' || all.letters[i] == '\n' || all.letters[i] >= ' ') {
            kept.letters[kept.count++] = all.letters[i] == '\t' ? ' ' : all.letters[i];
        }
    }
    while (kept.count > 0 && kept.letters[kept.count - 1] <= ' ') {
        kept.count--;
    }
    return kept;
}

// At the spaces nearest to equal shares.
static void wrap(Letters *text) {
    int lines = (int)(sqrtf((float)text->count / LETTERS_A_LINE_HIGH) + 0.5f);
    for (int line = 1; line < lines; line++) {
        int ideal = text->count * line / lines;
        int best = -PARAM_TEXT_SIZE;
        for (int i = 0; i < text->count; i++) {
            best = text->letters[i] == ' ' && abs(i - ideal) < abs(best - ideal) ? i : best;
        }
        if (abs(best - ideal) <= text->count / lines / 2) {
            text->letters[best] = '\n';
        }
    }
}

static void append_line(TextBuilder *out, const FriBidiChar *letters, int count) {
    FriBidiChar visual[PARAM_TEXT_SIZE];
    char bytes[4 * PARAM_TEXT_SIZE];
    FriBidiParType direction = FRIBIDI_PAR_ON;
    bool is_ordered =
        count > 0 && fribidi_log2vis(letters, count, &direction, visual, NULL, NULL, NULL);
    count = is_ordered ? fribidi_remove_bidi_marks(visual, count, NULL, NULL, NULL) : 0;
    text_append(out, "%.*s",
                fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, visual, count, bytes), bytes);
}

char *lines_arrange(const char *text, bool wraps, int *line_count) {
    Letters letters = printable_letters(text);
    if (wraps && !strchr(text, '\n')) {
        wrap(&letters);
    }
    TextBuilder out = {0};
    *line_count = 0;
    for (int start = 0, end = 0; end <= letters.count; end++) {
        if (end == letters.count || letters.letters[end] == '\n') {
            text_append(&out, "%s", (*line_count)++ > 0 ? "\n" : "");
            append_line(&out, &letters.letters[start], end - start);
            start = end + 1;
        }
    }
    return out.chars;
}
