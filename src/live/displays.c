#include "live/displays.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

typedef enum { MATCH_NONE, MATCH_PART, MATCH_WORD, MATCH_WHOLE } Match;

static Match match(const char *name, const char *wanted) {
    size_t length = strlen(wanted);
    // DP-1 is another connector than eDP-1 or DP-10, and does not mean those while it is unplugged.
    bool is_connector =
        (strchr(wanted, '-') || (text_starts_with(wanted, "DISPLAY") &&
                                 isdigit((unsigned char)wanted[strlen("DISPLAY")]))) &&
        isdigit((unsigned char)wanted[length - 1]);
    Match best = text_same(name, wanted) ? MATCH_WHOLE : MATCH_NONE;
    for (const char *at = name; *at && (at = text_find(at, wanted)); at++) {
        unsigned char before = at == name ? ' ' : at[-1];
        unsigned char after = at[length] ? at[length] : ' ';
        Match found = before == ' ' && after == ' '                         ? MATCH_WORD
                      : is_connector && (isalpha(before) || isdigit(after)) ? MATCH_NONE
                                                                            : MATCH_PART;
        best = SDL_max(best, found);
    }
    return best;
}

int displays_find(const Displays *displays, const char *wanted) {
    int number = 0;
    if (text_to_int(wanted, 0, INT32_MAX, &number)) {
        return number <= displays->count ? number - 1 : -1;
    }
    int found = -1;
    Match best = MATCH_NONE;
    for (int i = 0; i < displays->count; i++) {
        Match own = match(displays->items[i].name, wanted);
        found = own > best ? i : found;
        best = SDL_max(best, own);
    }
    return found;
}

const Monitor *displays_choose(const Displays *displays, const char *wanted) {
    int index = wanted ? displays_find(displays, wanted) : -1;
    return displays->count > 0 ? &displays->items[index < 0 ? displays->count - 1 : index] : NULL;
}
