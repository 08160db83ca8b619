#include "nodes/text/time_words.h"

#include <ctype.h>

#include "base/text.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, STAYS_AT_ZERO = 6 * HOUR };

// Moves `text` past them. Below 0 if there are too few.
static int read_digits(const char **text, int fewest) {
    int number = 0;
    int count = 0;
    for (; count < 2 && isdigit((unsigned char)**text); count++, ++*text) {
        number = 10 * number + (**text - '0');
    }
    return count < fewest ? -1 : number;
}

bool time_of_day_read(const char *text, int *time) {
    int parts[3] = {read_digits(&text, 1), -1, 0};
    for (int i = 1; i < 3 && *text == ':'; i++) {
        text++;
        parts[i] = read_digits(&text, 2);
    }
    *time = parts[0] * HOUR + parts[1] * MINUTE + parts[2];
    return !*text && parts[0] >= 0 && parts[1] >= 0 && parts[1] < 60 && parts[2] >= 0 &&
           parts[2] < 60 && *time <= DAY;
}

void clock_put(char *text, size_t size, int now, bool has_seconds, bool has_am_pm) {
    int hour = now % DAY / HOUR;
    int minute = now % HOUR / MINUTE;
    char seconds[8] = "";
    if (has_seconds) {
        text_put(seconds, sizeof seconds, ":%02d", now % MINUTE);
    }
    if (has_am_pm) {
        text_put(text, size, "%d:%02d%s %s", (hour + 11) % 12 + 1, minute, seconds,
                 hour < 12 ? "AM" : "PM");
    } else {
        text_put(text, size, "%02d:%02d%s", hour, minute, seconds);
    }
}

void countdown_put(char *text, size_t size, int now, int until) {
    int left = (until + DAY - now % DAY) % DAY;
    left = left > DAY - STAYS_AT_ZERO ? 0 : left;
    if (left >= HOUR) {
        text_put(text, size, "%d:%02d:%02d", left / HOUR, left % HOUR / MINUTE, left % MINUTE);
    } else {
        text_put(text, size, "%d:%02d", left / MINUTE, left % MINUTE);
    }
}
