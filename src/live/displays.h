// The displays as they are now.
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

// SDL's video must be running.
void displays_open(Displays *displays);
void displays_close(Displays *displays);

// True if anything has happened to them, even if they are as they were again.
bool displays_refresh(Displays *displays);

// `wanted` is a number from 1, or else a name, a word of one or any part, in that order. -1 if it
// is not there.
int displays_find(const Displays *displays, const char *wanted);
// That one or else, as with NULL, the last. NULL while there is none.
const Monitor *displays_choose(const Displays *displays, const char *wanted);

// Has a fullscreen window cover the screen, unless it does already.
void displays_cover(const Displays *displays, SDL_Window *window, const Monitor *screen);
