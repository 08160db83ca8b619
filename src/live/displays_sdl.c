#include "live/displays_sdl.h"

#include "base/hash.h"
#include "base/text.h"

bool displays_sdl_is_wayland(void) {
    return text_same(SDL_GetCurrentVideoDriver(), "wayland");
}

static Monitor describe(int index) {
    Monitor monitor = {0};
    SDL_DisplayMode mode = {0};
    const char *name = SDL_GetDisplayName(index);
    text_put(monitor.name, sizeof monitor.name, "%s", name ? name : "");
    SDL_GetDisplayBounds(index, &monitor.bounds);
    SDL_GetDesktopDisplayMode(index, &mode);
    monitor.hertz = mode.refresh_rate;
    return monitor;
}

bool displays_sdl_list(Displays *displays) {
    Displays fresh = {.count = SDL_clamp(SDL_GetNumVideoDisplays(), 0, MOST_DISPLAYS)};
    for (int i = 0; i < fresh.count; i++) {
        const Monitor *monitor = &fresh.items[i];
        fresh.items[i] = describe(i);
        char summary[2 * DISPLAY_NAME_SIZE];
        text_put(summary, sizeof summary, "%s %d %d %d %d %d", monitor->name, monitor->bounds.x,
                 monitor->bounds.y, monitor->bounds.w, monitor->bounds.h, monitor->hertz);
        fresh.sdl_hash = hash_pair(fresh.sdl_hash, hash_text(summary));
    }
    if (fresh.sdl_hash == displays->sdl_hash) {
        return false;
    }
    *displays = fresh;
    return true;
}

void displays_sdl_set_fullscreen(SDL_Window *window, bool is_fullscreen) {
    SDL_SetWindowFullscreen(window, is_fullscreen ? DISPLAYS_SDL_FULLSCREEN : 0);
}

void displays_sdl_cover(SDL_Window *window, int index) {
    if (index >= 0 && SDL_GetWindowDisplayIndex(window) != index) {
        int place = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)index);
        displays_sdl_set_fullscreen(window, false);
        SDL_SetWindowPosition(window, place, place);
        displays_sdl_set_fullscreen(window, true);
    }
}
