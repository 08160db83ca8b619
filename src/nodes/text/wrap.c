#include "nodes/text/wrap.h"

#include <math.h>

// A title reads best as a block that is this many times flatter than the frame.
static const float BLOCK_FLATNESS = 1.69f;
// Two lines are not worth it if one of them has more of the text than this.
static const float LONGEST_SHARE = 0.75f;
// Lines that are on the screen shrink this far before they are broken again, so that a trembling
// hand does not flip between two wrappings.
static const float SLACK = 0.9f;
enum { HALVINGS = 24 };

typedef struct {
    int start;
    float width;
    float space; // after it
} Word;

typedef struct {
    Word *items;
    int count;
    float longest;
    float total;
} Words;

static Words words_of(const Letters *letters, const float *advances) {
    Words words = {0};
    Word *word = NULL;
    for (int i = 0; i < letters->count; i++) {
        if (!word || letters_can_break_at(letters, i)) {
            word = ARRAY_APPEND(words.items, words.count);
            word->start = i;
        }
        word->space += fmaxf(advances[i], 0);
        words.total += fmaxf(advances[i], 0);
        if (letters->codes[i] != ' ') {
            word->width += word->space;
            word->space = 0;
        }
        words.longest = fmaxf(words.longest, word->width);
    }
    return words;
}

// Fills each line in turn, and counts them. `starts_line` may be NULL.
static int fill_lines(const Words *words, float width, bool *starts_line) {
    int lines = 1;
    float used = 0;
    for (int i = 0; i < words->count; i++) {
        const Word *word = &words->items[i];
        bool breaks = i > 0 && used + word->width > fmaxf(width, words->longest);
        lines += breaks;
        used = (breaks ? 0 : used) + word->width + word->space;
        if (starts_line) {
            starts_line[word->start] = breaks;
        }
    }
    return lines;
}

static float least_width(const Words *words, int lines) {
    float too_little = 0;
    float enough = 2 * words->total;
    for (int i = 0; i < HALVINGS; i++) {
        float middle = (too_little + enough) / 2;
        *(fill_lines(words, middle, NULL) <= lines ? &enough : &too_little) = middle;
    }
    return fmaxf(enough, words->longest);
}

static int most_lines(const Words *words, float aspect) {
    int lines = (int)fmaxf(roundf(sqrtf(words->total / (BLOCK_FLATNESS * aspect))), 1);
    bool is_lopsided = lines == 2 && least_width(words, 2) > LONGEST_SHARE * words->total;
    return fill_lines(words, least_width(words, is_lopsided ? 1 : lines), NULL);
}

WrapRange wrap_letters(const Letters *letters, const float *advances, float width, float aspect,
                       bool *starts_line) {
    Words words = words_of(letters, advances);
    int most = most_lines(&words, aspect);
    int needed = fill_lines(&words, width, NULL);
    int lines = needed < most ? needed : most;
    float taken = least_width(&words, lines);
    fill_lines(&words, taken, starts_line);
    WrapRange range = {lines < most ? fminf(SLACK * taken, width) : 0,
                       lines > 1 ? fmaxf(least_width(&words, lines - 1), width) : INFINITY};
    free(words.items);
    return range;
}
