#include "app/window.h"

#include <SDL.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/memory.h"

// A window manager has its own idea of where a window goes, and may act on it after we have.
static const double INSISTING_SECONDS = 3, SECONDS_BETWEEN_CHECKS = 0.3;
static const GLuint64 LONGEST_WAIT_NANOSECONDS = 1000000000;

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Window *second_handle; // hidden; a surface can serve only one thread
    SDL_GLContext second_context;
    bool has_vsync;
    GLsync presented; // the last frame; it goes with the context
    Size windowed_size;
    Displays displays;
    char wanted[256]; // the display that was last asked for
    Monitor monitor;  // the one that we are on
    double insists_until;
    double next_check;
};

// With no display, SDL quietly falls back to a driver that shows nothing.
static bool start_video_on_display(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return !text_same(driver, "offscreen") && !text_same(driver, "dummy");
}

static bool start_video(WindowMode mode, Reason *reason) {
    if (mode == WINDOW_HIDDEN) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
        return SDL_Init(SDL_INIT_VIDEO) == 0 ||
               refuse(reason, "cannot start SDL: %s", SDL_GetError());
    }
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    return start_video_on_display() ||
           refuse(reason, "there is no display to play on; use 'myxo render', or --headless");
}

static Monitor first_monitor(const Displays *displays, WindowPlan plan) {
    if (displays->count == 0) {
        return (Monitor){.bounds = {.w = plan.size.width, .h = plan.size.height}};
    }
    const Monitor *monitor = displays_choose(
        displays, plan.mode == WINDOW_FULLSCREEN || plan.display ? plan.display : "1");
    if (plan.display && plan.mode != WINDOW_HIDDEN && displays_find(displays, plan.display) < 0) {
        log_line("there is no display '%s' (see 'myxo list devices'); using %s until there is",
                 plan.display, monitor->name);
    }
    return *monitor;
}

static bool is_fullscreen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

static bool create(Window *window, WindowPlan plan, Reason *reason) {
    // FULLSCREEN_DESKTOP changes no mode, and stays up when the focus goes elsewhere.
    static const Uint32 FLAGS[] = {
        [WINDOW_FULLSCREEN] = SDL_WINDOW_FULLSCREEN_DESKTOP | SDL_WINDOW_RESIZABLE,
        [WINDOW_WINDOWED] = SDL_WINDOW_RESIZABLE,
        [WINDOW_HIDDEN] = SDL_WINDOW_HIDDEN,
    };
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    displays_open(&window->displays);
    window->monitor = first_monitor(&window->displays, plan);
    // With no window manager to stretch it, a fullscreen window keeps the size it was made with.
    SDL_Rect bounds = window->monitor.bounds;
    window->windowed_size = plan.size;
    if (plan.mode == WINDOW_FULLSCREEN) {
        plan.size = (Size){bounds.w, bounds.h};
        window->windowed_size = (Size){bounds.w * 2 / 3, bounds.h * 2 / 3};
    }
    window->handle = SDL_CreateWindow(
        "myxo", bounds.x + (bounds.w - plan.size.width) / 2,
        bounds.y + (bounds.h - plan.size.height) / 2, plan.size.width, plan.size.height,
        FLAGS[plan.mode] | SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        return refuse(reason,
                      "myxo needs OpenGL 4.3, which this GPU or its driver does not offer (%s)",
                      SDL_GetError());
    }
    if (plan.mode != WINDOW_HIDDEN) {
        window->has_vsync = SDL_GL_SetSwapInterval(1) == 0;
        SDL_DisableScreenSaver();
        SDL_StopTextInput(); // an input method would swallow keys, and draw on the output
        SDL_ShowCursor(is_fullscreen(window) ? SDL_DISABLE : SDL_ENABLE);
    }
    return gpu_start((GLADloadfunc)SDL_GL_GetProcAddress, reason);
}

Window *window_open(WindowPlan plan, Reason *reason) {
    Window *window = memory_zeroed(1, sizeof *window);
    plan.size = plan.mode == WINDOW_HIDDEN ? (Size){16, 16} : plan.size;
    if (!start_video(plan.mode, reason) || !create(window, plan, reason)) {
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    if (window->second_context) {
        SDL_GL_DeleteContext(window->second_context);
    }
    if (window->second_handle) {
        SDL_DestroyWindow(window->second_handle);
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    displays_close(&window->displays);
    SDL_Quit();
    free(window);
}

static void use_second_context(void *owner, bool is_used) {
    const Window *window = owner;
    SDL_GL_MakeCurrent(window->second_handle, is_used ? window->second_context : NULL);
}

SecondContext window_second_context(Window *window) {
    if (!window->second_handle) {
        SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 1);
        window->second_handle =
            SDL_CreateWindow("compiler", 0, 0, 16, 16, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
        window->second_context =
            window->second_handle ? SDL_GL_CreateContext(window->second_handle) : NULL;
        if (!window->second_context) {
            log_line("the picture will pause while shaders compile: %s", SDL_GetError());
        }
        SDL_GL_MakeCurrent(window->handle, window->context);
    }
    return (SecondContext){window->second_context ? window : NULL, use_second_context};
}

Size window_size(const Window *window) {
    Size size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (Size){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

// A driver would queue several frames, and each would put a knob's effect one frame later. One
// stays in flight, so that the GPU has work while the next is prepared.
void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
    GLsync before = window->presented;
    window->presented = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (before) {
        glClientWaitSync(before, GL_SYNC_FLUSH_COMMANDS_BIT, LONGEST_WAIT_NANOSECONDS);
        glDeleteSync(before);
    }
}

// The one that holds the window's middle.
static void note_own_monitor(Window *window) {
    SDL_Rect own;
    SDL_GetWindowPosition(window->handle, &own.x, &own.y);
    SDL_GetWindowSize(window->handle, &own.w, &own.h);
    for (int i = 0; i < window->displays.count; i++) {
        const Monitor *monitor = &window->displays.items[i];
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

void window_follow_displays(Window *window, const char *wanted) {
    double now = clock_seconds();
    if (now < window->next_check) {
        return;
    }
    window->next_check = now + SECONDS_BETWEEN_CHECKS;
    bool is_due =
        displays_refresh(&window->displays) || !text_same(window->wanted, wanted ? wanted : "");
    text_put(window->wanted, sizeof window->wanted, "%s", wanted ? wanted : "");
    const Monitor *monitor = displays_choose(&window->displays, wanted);
    if (!is_fullscreen(window) || !monitor) {
        note_own_monitor(window);
        return;
    }
    if (is_due) {
        insist_on(window, monitor);
    }
    if (now < window->insists_until) {
        displays_cover(&window->displays, window->handle, &window->monitor);
    }
}

void window_toggle_fullscreen(Window *window) {
    bool was_fullscreen = is_fullscreen(window);
    note_own_monitor(window);
    SDL_SetWindowFullscreen(window->handle, was_fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    window->insists_until =
        clock_seconds() + INSISTING_SECONDS; // SDL's idea of the size may be stale
    if (was_fullscreen) {
        SDL_Rect bounds = window->monitor.bounds;
        Size size = window->windowed_size;
        SDL_SetWindowSize(window->handle, size.width, size.height);
        SDL_SetWindowPosition(window->handle, bounds.x + (bounds.w - size.width) / 2,
                              bounds.y + (bounds.h - size.height) / 2);
    }
    SDL_ShowCursor(was_fullscreen ? SDL_ENABLE : SDL_DISABLE);
}

double window_frame_seconds(const Window *window) {
    int hertz = window->monitor.hertz > 0 ? window->monitor.hertz : 60;
    // The rate is rounded; with vsync, a limit a little faster never makes a frame late.
    return 1.0 / (window->has_vsync ? hertz + 1 : hertz);
}

void window_survey_displays(Displays *displays) {
    *displays = (Displays){0};
    if (start_video_on_display()) {
        displays_open(displays);
        displays_close(displays);
        displays->x = NULL;
    }
    SDL_Quit();
}
