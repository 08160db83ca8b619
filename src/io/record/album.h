// Saves screenshots on a thread of its own.
#pragma once

#include "base/bitmap.h"

typedef struct Album Album;

Album *album_start(void);
// Saves those that wait.
void album_stop(Album *album);

// Takes the path and the pixels. An existing file gets a namesake. False if too many are waiting.
bool album_add(Album *album, char *path, Bitmap picture, int64_t frame);
