#include "live/window.h"

#include "base/log.h"
#include "os/clock.h"

// A window manager has its own idea of where a window goes, and may act on it after we have.
static const double INSISTING_SECONDS = 3, SECONDS_BETWEEN_CHECKS = 0.3;
enum { USUAL_HERTZ = 60, STAGGER = 40 };

bool window_open(Window *window, const Displays *displays, WindowPlan plan, Reason *reason) {
    SDL_Rect bounds = plan.monitor.bounds;
    // With no window manager to stretch it, a fullscreen window keeps the size it was made with.
    Size size = plan.is_fullscreen ? (Size){bounds.w, bounds.h} : plan.size;
    int stagger = plan.is_fullscreen ? 0 : STAGGER * plan.place;
    SDL_Window *handle =
        SDL_CreateWindow("myxo", bounds.x + (bounds.w - size.width) / 2 + stagger,
                         bounds.y + (bounds.h - size.height) / 2 + stagger, size.width, size.height,
                         (plan.is_fullscreen ? displays_fullscreen_flag(displays) : 0) |
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!handle) {
        return refuse(reason, "cannot open a window: %s", SDL_GetError());
    }
    if (plan.is_fullscreen) {
        displays_set_fullscreen(displays, handle, true);
    }
    *window = (Window){handle,
                       presenter_start(handle),
                       plan.monitor,
                       plan.is_fullscreen ? (Size){bounds.w * 2 / 3, bounds.h * 2 / 3} : plan.size,
                       plan.is_fullscreen,
                       .insists_until = clock_seconds() + INSISTING_SECONDS};
    return true;
}

bool window_close(Window *window) {
    bool has_stopped = !window->handle || presenter_stop(window->presenter);
    if (window->handle && has_stopped) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (Window){0};
    return has_stopped;
}

bool window_is_shown(const Window *window) {
    return window->handle && !window->is_hidden;
}

Size window_size(const Window *window) {
    Size size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (Size){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

int window_hertz(const Window *window) {
    return window->monitor.hertz > 0 ? window->monitor.hertz : USUAL_HERTZ;
}

// The one that holds the window's middle.
static void note_own_monitor(Window *window, const Displays *displays) {
    SDL_Rect own;
    SDL_GetWindowPosition(window->handle, &own.x, &own.y);
    SDL_GetWindowSize(window->handle, &own.w, &own.h);
    for (int i = 0; i < displays->count; i++) {
        const Monitor *monitor = &displays->items[i];
        if (SDL_PointInRect(&(SDL_Point){own.x + own.w / 2, own.y + own.h / 2}, &monitor->bounds)) {
            window->monitor = *monitor;
        }
    }
}

static void insist_on(Window *window, const Monitor *monitor) {
    if (!text_same(monitor->name, window->monitor.name) ||
        !SDL_RectEquals(&monitor->bounds, &window->monitor.bounds)) {
        log_limited("now on display %s, at %dx%d", monitor->name, monitor->bounds.w,
                    monitor->bounds.h);
    }
    window->monitor = *monitor;
    window->insists_until = clock_seconds() + INSISTING_SECONDS;
}

void window_follow(Window *window, const Displays *displays, const Monitor *wanted, bool has_news) {
    if (!window->is_fullscreen || !wanted) {
        note_own_monitor(window, displays);
        return;
    }
    if (has_news) {
        insist_on(window, wanted);
    }
    double now = clock_seconds();
    if (now < window->insists_until && now >= window->next_check) {
        window->next_check = now + SECONDS_BETWEEN_CHECKS;
        displays_cover(displays, window->handle, &window->monitor);
    }
}

void window_set_fullscreen(Window *window, const Displays *displays, bool is_fullscreen) {
    note_own_monitor(window, displays);
    window->is_fullscreen = is_fullscreen;
    displays_set_fullscreen(displays, window->handle, is_fullscreen);
    window->insists_until = clock_seconds() + INSISTING_SECONDS; // SDL's size may be stale
    if (!is_fullscreen) {
        SDL_Rect bounds = window->monitor.bounds;
        Size size = window->windowed_size;
        SDL_SetWindowSize(window->handle, size.width, size.height);
        SDL_SetWindowPosition(window->handle, bounds.x + (bounds.w - size.width) / 2,
                              bounds.y + (bounds.h - size.height) / 2);
    }
}
