// A clock's and a countdown's digits. A time of day is in seconds since midnight.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Reads 23:30 or 23:30:15. False if it is anything else.
bool time_of_day_read(const char *text, int *time);

void clock_put(char *text, size_t size, int now, bool has_seconds, bool has_am_pm);

// It counts across midnight, and stays at 0:00 for six hours after `until`.
void countdown_put(char *text, size_t size, int now, int until);
