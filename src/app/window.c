#include "app/window.h"

#include <SDL.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"

struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    SDL_Window *second_handle; // hidden; a surface can serve only one thread
    SDL_GLContext second_context;
    bool has_vsync;
    Size windowed_size;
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

static int choose_display(const char *wanted) {
    int count = SDL_GetNumVideoDisplays();
    int number = 0;
    if (wanted && text_to_int(wanted, 1, count, &number)) {
        return number - 1;
    }
    bool is_name = wanted && !text_to_int(wanted, 0, INT32_MAX, &number);
    for (int i = 0; is_name && i < count; i++) {
        if (strcasestr(SDL_GetDisplayName(i), wanted)) {
            return i;
        }
    }
    // SDL lists the primary display first, so the last is the external one.
    if (wanted) {
        log_line("there is no display '%s' (see 'myxo list devices'); using display %d, %s", wanted,
                 count, SDL_GetDisplayName(count - 1));
    }
    return count - 1;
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

    int display = plan.mode == WINDOW_FULLSCREEN || plan.display ? choose_display(plan.display) : 0;
    // With no window manager to stretch it, a fullscreen window keeps the size it was made with.
    SDL_Rect bounds = {0};
    SDL_GetDisplayBounds(display, &bounds);
    window->windowed_size = plan.size;
    if (plan.mode == WINDOW_FULLSCREEN) {
        plan.size = (Size){bounds.w, bounds.h};
        window->windowed_size = (Size){bounds.w * 2 / 3, bounds.h * 2 / 3};
    }
    int place = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)display);
    window->handle =
        SDL_CreateWindow("myxo", place, place, plan.size.width, plan.size.height,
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

void window_present(const Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

void window_toggle_fullscreen(Window *window) {
    bool was_fullscreen = is_fullscreen(window);
    SDL_SetWindowFullscreen(window->handle, was_fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    if (was_fullscreen) {
        int place = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(
            (unsigned)SDL_GetWindowDisplayIndex(window->handle));
        SDL_SetWindowSize(window->handle, window->windowed_size.width,
                          window->windowed_size.height);
        SDL_SetWindowPosition(window->handle, place, place);
    }
    SDL_ShowCursor(was_fullscreen ? SDL_ENABLE : SDL_DISABLE);
}

double window_frame_seconds(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    int hertz = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    // SDL rounds the rate; with vsync, a limit a little faster never makes a frame late.
    return 1.0 / (window->has_vsync ? hertz + 1 : hertz);
}

void window_list_displays(TextList *names) {
    int count = start_video_on_display() ? SDL_GetNumVideoDisplays() : 0;
    for (int i = 0; i < count; i++) {
        text_list_add(names, text_copy(SDL_GetDisplayName(i)));
    }
    SDL_Quit();
}
