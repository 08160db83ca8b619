// Saves screenshots on a thread of its own.
#pragma once

#include "media/bitmap.h"

typedef struct Screenshots Screenshots;

Screenshots *screenshots_start(void);
// Saves those that wait.
void screenshots_stop(Screenshots *screenshots);

// Takes the path and the pixels. An existing file gets a namesake. False if too many are waiting.
bool screenshots_add(Screenshots *screenshots, char *path, Bitmap picture, int64_t frame);
