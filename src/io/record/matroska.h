// Just enough Matroska to hand ffmpeg raw pictures and sound, with their times, down one pipe. With
// times, a dropped frame costs the encoder nothing and the sound stays in step.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { TRACK_PICTURE = 1, TRACK_SOUND = 2, RECORDED_FPS = 60 };

typedef struct {
    uint8_t bytes[512];
    size_t size;
} MatroskaHeader;

// For NV12 pictures, and the sound of io/record/soundtrack.h.
MatroskaHeader matroska_opening(int width, int height);

// What goes before `size` bytes of a track.
MatroskaHeader matroska_block(int track, double seconds, size_t size);
