#include "base/suggestion.h"

#include <ctype.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

enum { LONGEST_COMPARED = 127, FEW = 8 };

static int edit_distance(const char *first, const char *second) {
    int first_length = (int)fmin((double)strlen(first), LONGEST_COMPARED);
    int second_length = (int)fmin((double)strlen(second), LONGEST_COMPARED);
    int row[LONGEST_COMPARED + 1] = {0};
    for (int j = 0; j <= second_length; j++) {
        row[j] = j;
    }
    for (int i = 0; i < first_length; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < second_length; j++) {
            int differs = tolower((unsigned char)first[i]) != tolower((unsigned char)second[j]);
            int best = smaller(diagonal + differs, smaller(row[j], row[j + 1]) + 1);
            diagonal = row[j + 1];
            row[j + 1] = best;
        }
    }
    return row[second_length];
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    if (suggestion->offers > 0 && text_same(name, suggestion->last)) {
        return;
    }
    text_put(suggestion->last, sizeof suggestion->last, "%s", name);
    int distance = edit_distance(suggestion->typed, name);
    if (suggestion->offers == 0 || distance < suggestion->distance) {
        suggestion->distance = distance;
        text_put(suggestion->nearest, sizeof suggestion->nearest, "%s", name);
    }
    size_t used = strlen(suggestion->offered);
    text_put(suggestion->offered + used, sizeof suggestion->offered - used, "%s%s",
             used ? ", " : "", name);
    suggestion->offers++;
}

const char *suggestion_hint(Suggestion *suggestion) {
    if (suggestion->offers == 0) {
        return "";
    }
    int length = (int)strlen(suggestion->typed);
    bool is_near = suggestion->distance <= 1 + length / 3 && suggestion->distance < length;
    bool all_fit = strlen(suggestion->offered) + 1 < sizeof suggestion->offered;
    char *hint = suggestion->hint;
    // Among a few choices, a guess that changes half the word misleads, as 'y' for '-y' would.
    if (is_near && (suggestion->offers > FEW || 2 * suggestion->distance < length)) {
        text_put(hint, sizeof suggestion->hint, "; did you mean '%s'?", suggestion->nearest);
    } else if (all_fit) {
        text_put(hint, sizeof suggestion->hint, "; use one of: %s", suggestion->offered);
    } else {
        text_put(hint, sizeof suggestion->hint, "; the nearest is '%s'", suggestion->nearest);
    }
    return hint;
}
