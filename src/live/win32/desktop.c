// live/displays.h through SDL, which names each display as Windows's settings do.
#include "base/text.h"
#include "live/displays.h"
#include "live/displays_sdl.h"
#include "os/win32/windows_api.h"

// Two projectors of one model differ only in this: DISPLAY2, from \\.\DISPLAY2.
static void add_connector(Monitor *monitor) {
    HMONITOR handle =
        MonitorFromPoint((POINT){monitor->bounds.x, monitor->bounds.y}, MONITOR_DEFAULTTONULL);
    MONITORINFOEXW facts = {.cbSize = sizeof facts};
    if (GetMonitorInfoW(handle, (MONITORINFO *)&facts)) {
        char device[CCHDEVICENAME];
        windows_put_text(device, sizeof device, facts.szDevice);
        Monitor plain = *monitor;
        text_put(monitor->name, sizeof monitor->name, "%s %s", device + strspn(device, "\\."),
                 plain.name);
    }
}

void displays_open(Displays *displays) {
    *displays = (Displays){0};
    displays_refresh(displays);
}

void displays_close(Displays *displays) {
    (void)displays;
}

bool displays_refresh(Displays *displays) {
    bool has_news = displays_sdl_list(displays);
    for (int i = 0; has_news && i < displays->count; i++) {
        add_connector(&displays->items[i]);
    }
    return has_news;
}

Uint32 displays_fullscreen_flag(const Displays *displays) {
    (void)displays;
    return DISPLAYS_SDL_FULLSCREEN;
}

void displays_set_fullscreen(const Displays *displays, SDL_Window *window, bool is_fullscreen) {
    (void)displays;
    displays_sdl_set_fullscreen(window, is_fullscreen);
}

void displays_cover(const Displays *displays, SDL_Window *window, const Monitor *screen) {
    displays_sdl_cover(window, displays_find(displays, screen->name));
}
