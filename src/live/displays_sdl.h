// live/displays.h as SDL alone can do it. Each system's desktop.c builds on this.
#pragma once

#include "live/display_list.h"

// It changes no mode, and stays up when the focus goes elsewhere.
#define DISPLAYS_SDL_FULLSCREEN SDL_WINDOW_FULLSCREEN_DESKTOP

bool displays_sdl_is_wayland(void);

// True if they differ from those that we had. Their names then lack the connectors.
bool displays_sdl_list(Displays *displays);
void displays_sdl_set_fullscreen(SDL_Window *window, bool is_fullscreen);
// -1 is no display, and does nothing.
void displays_sdl_cover(SDL_Window *window, int index);
