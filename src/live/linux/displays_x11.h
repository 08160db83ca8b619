// live/displays.h under X. SDL 2 misses outputs that go off and on or change mode, so we ask RandR.
#pragma once

#include "live/display_list.h"

// False if the server is too old; the rest are then not to be called.
bool displays_x11_open(Displays *displays);
void displays_x11_close(Displays *displays);
bool displays_x11_refresh(Displays *displays);
void displays_x11_cover(const Displays *displays, SDL_Window *window, SDL_Rect wanted);
void displays_x11_set_fullscreen(const Displays *displays, SDL_Window *window, bool is_fullscreen);
