// live/displays.h under X, and else through SDL.
#include "base/text.h"
#include "live/displays.h"
#include "live/displays_sdl.h"
#include "live/linux/displays_wayland.h"
#include "live/linux/displays_x11.h"

void displays_open(Displays *displays) {
    *displays = (Displays){0};
    if (!text_same(SDL_GetCurrentVideoDriver(), "x11") || !displays_x11_open(displays)) {
        displays_refresh(displays);
    }
}

void displays_close(Displays *displays) {
    if (displays->x) {
        displays_x11_close(displays);
    }
}

bool displays_refresh(Displays *displays) {
    if (displays->x) {
        return displays_x11_refresh(displays);
    }
    bool has_news = displays_sdl_list(displays);
    if (has_news && displays_sdl_is_wayland()) {
        displays_wayland_add_connectors(displays);
    }
    return has_news;
}

Uint32 displays_fullscreen_flag(const Displays *displays) {
    return displays->x ? SDL_WINDOW_BORDERLESS : DISPLAYS_SDL_FULLSCREEN;
}

void displays_set_fullscreen(const Displays *displays, SDL_Window *window, bool is_fullscreen) {
    if (displays->x) {
        displays_x11_set_fullscreen(displays, window, is_fullscreen);
        SDL_SetWindowBordered(window, !is_fullscreen);
    } else {
        displays_sdl_set_fullscreen(window, is_fullscreen);
    }
}

void displays_cover(const Displays *displays, SDL_Window *window, const Monitor *screen) {
    if (displays->x) {
        displays_x11_cover(displays, window, screen->bounds);
    } else {
        displays_sdl_cover(window, displays_find(displays, screen->name));
    }
}
