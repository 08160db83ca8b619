// Times for messages, written as --from takes them.
#pragma once

typedef struct {
    char text[32];
} TimeText;

// As 1:02:03.45.
TimeText time_text(double seconds);
// As 23:05:09, from the seconds since midnight.
TimeText time_of_day_text(double seconds);
