#include "scene/address_pattern.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

void segments_split(Segments *segments, const char *address) {
    text_put(segments->storage, sizeof segments->storage, "%s", address);
    segments->count = segments->next = 0;
    for (char *item = segments->storage; *(item += strspn(item, "/"));) {
        segments->items[segments->count++] = item;
        item += strcspn(item, "/");
        if (*item) {
            *item++ = '\0';
        }
    }
}

const char *segments_peek(const Segments *segments) {
    return segments->next < segments->count ? segments->items[segments->next] : "";
}

const char *segments_next(Segments *segments) {
    return segments->next < segments->count ? segments->items[segments->next++] : "";
}

bool pattern_has_wildcards(const char *pattern) {
    return strpbrk(pattern, "?*[{") != NULL;
}

// The places in the name that the pattern so far can have reached.
typedef struct {
    bool at[ADDRESS_SIZE];
} Reach;

static int lower(char letter) {
    return tolower((unsigned char)letter);
}

static bool class_holds(const char *start, const char *end, char letter) {
    bool is_negated = *start == '!';
    bool holds = false;
    for (const char *item = start + is_negated; item < end; item++) {
        char first = *item;
        item += item + 2 < end && item[1] == '-' ? 2 : 0;
        holds = holds || (lower(letter) >= lower(first) && lower(letter) <= lower(*item));
    }
    return holds != is_negated;
}

static void reach_words(const char *start, const char *end, const char *name, size_t from,
                        Reach *next) {
    for (const char *word = start; word <= end; word++) {
        size_t length = strcspn(word, ",}");
        if (text_compare(word, name + from, length) == 0) {
            next->at[from + length] = true;
        }
        word += length;
    }
}

// Moves every reached place over the token from `token` to `last`, its final character.
static Reach step_over(const char *token, const char *last, const char *name, const Reach *reach) {
    Reach next = {0};
    size_t length = strlen(name);
    for (size_t i = 0; i <= length; i++) {
        if (*token == '*') {
            next.at[i] = reach->at[i] || (i > 0 && next.at[i - 1]);
        } else if (reach->at[i] && *token == '{') {
            reach_words(token + 1, last, name, i, &next);
        } else if (reach->at[i] && i < length) {
            next.at[i + 1] = *token == '[' ? class_holds(token + 1, last, name[i])
                                           : *token == '?' || lower(*token) == lower(name[i]);
        }
    }
    return next;
}

bool pattern_matches(const char *pattern, const char *name) {
    if (!pattern_has_wildcards(pattern)) {
        return text_same(pattern, name);
    }
    Reach reach = {.at = {true}};
    for (const char *token = pattern; *token; token++) {
        const char *last = token;
        if (*token == '[' || *token == '{') {
            last = strchr(token, *token == '[' ? ']' : '}');
        }
        if (!last) {
            return false;
        }
        reach = step_over(token, last, name, &reach);
        token = last;
    }
    return reach.at[strlen(name)];
}
