#include "base/file_name.h"

#include <string.h>

#include "base/memory.h"

enum { LONGEST_ENDING = 16 };

// Control characters, and those that break a line or turn the direction of writing.
static bool is_invisible(unsigned letter) {
    return letter < 0x20 || (letter >= 0x7F && letter <= 0x9F) ||
           (letter >= 0x2028 && letter <= 0x202E) || (letter >= 0x2066 && letter <= 0x2069);
}

// The length of the letter at `text`, or 0 if no name may hold it.
static size_t safe_letter_length(const char *text) {
    unsigned letter = 0;
    size_t length = text_read_letter(text, &letter);
    return is_invisible(letter) || strchr("<>:\"/\\|?*", *text) ? 0 : length;
}

// A dash stands for what was left out within a word. The caller frees it.
static char *keep_safe_letters(const char *wish) {
    char *kept = memory_zeroed(strlen(wish) + 1, 1);
    char *end = kept;
    for (bool has_gap = false; *wish;) {
        size_t length = safe_letter_length(wish);
        if (length > 0 && has_gap && end > kept && !strchr(" .-", end[-1]) &&
            !strchr(" .-", *wish)) {
            *end++ = '-';
        }
        memcpy(end, wish, length);
        end += length;
        has_gap = length == 0;
        wish += length + has_gap;
    }
    return kept;
}

static void trim_end(char *text) {
    for (size_t length = strlen(text); length > 0 && strchr(". ", text[length - 1]);) {
        text[--length] = '\0';
    }
}

// To Windows these are devices, whatever their ending.
static bool is_device(const char *name) {
    char stem[FILE_NAME_SIZE];
    text_put(stem, sizeof stem, "%.*s", (int)strcspn(name, "."), name);
    trim_end(stem);
    bool is_port = text_starts_with(stem, "com") || text_starts_with(stem, "lpt");
    char word[sizeof stem + 2];
    text_put(word, sizeof word, "/%s/", is_port ? stem + 3 : stem);
    return text_find(is_port ? "/0/1/2/3/4/5/6/7/8/9/¹/²/³/" : "/con/prn/aux/nul/conin$/conout$/",
                     word);
}

static void put_cut(char name[FILE_NAME_SIZE], const char *start, const char *whole) {
    const char *dot = strrchr(whole, '.');
    const char *ending = dot && strlen(dot) <= LONGEST_ENDING ? dot : strchr(whole, '\0');
    text_put(name, FILE_NAME_SIZE - strlen(ending), "%s%.*s", start, (int)(ending - whole), whole);
    memcpy(strchr(name, '\0'), ending, strlen(ending) + 1);
    trim_end(name);
}

bool file_name_make_safe(const char *wish, char name[FILE_NAME_SIZE], Reason *reason) {
    char *kept = keep_safe_letters(wish);
    trim_end(kept);
    const char *whole = kept + strspn(kept, ".~- ");
    put_cut(name, "", whole);
    if (is_device(name)) {
        put_cut(name, "_", whole);
    }
    free(kept);
    return name[0] ||
           refuse(reason, "that name has no letter or digit that a file's name can hold");
}
