// A clip without end, or a camera, decoded a few pictures ahead on a thread of its own. What cannot
// be played is tried again and again.
#pragma once

#include "base/bitmap.h"

typedef struct Reel Reel;

typedef struct {
    Bitmap bitmap;
    int index;            // in the clip
    int length;           // of the clip, as far as it is known
    bool is_length_known; // for it has been played through
    double fps;           // 0 for a camera
} Still;

// Only a reel that `opens_cameras` does. Pictures are scaled down to fit `longest`.
Reel *reel_open(const char *path, int longest, bool opens_cameras);
// After this, `reel_destroy` will soon not have to wait.
void reel_ask_to_end(Reel *reel);
bool reel_has_ended(const Reel *reel);
void reel_destroy(Reel *reel);

// Swaps the next picture for the one that is held. False if there is none yet or, for one who
// `waits`, if the reel is in trouble.
bool reel_next(Reel *reel, Still *held, bool waits);
void reel_seek(Reel *reel, int index);

// True once for each time that it stops playing.
bool reel_take_trouble(Reel *reel, Reason *reason);
