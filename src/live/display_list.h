// The displays, as each window system's back end lists them.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { MOST_DISPLAYS = 16, DISPLAY_NAME_SIZE = 128 };

typedef struct {
    char name[DISPLAY_NAME_SIZE]; // its connector, and then its model
    SDL_Rect bounds;
    int hertz; // 0 if unknown
} Monitor;

typedef struct {
    void *x;                      // our own connection; NULL under other window systems
    Monitor items[MOST_DISPLAYS]; // the primary one first
    int count;
    uint32_t sdl_hash; // of them as SDL last listed them
} Displays;
