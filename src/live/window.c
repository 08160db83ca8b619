#include "live/window.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "live/gl_context.h"
#include "live/presenter.h"
#include "os/clock.h"

// A window manager has its own idea of where a window goes, and may act on it after we have.
static const double INSISTING_SECONDS = 3, SECONDS_BETWEEN_CHECKS = 0.3;
static const GLuint64 LONGEST_WAIT_NANOSECONDS = 1000000000;
// A swap that takes longer than this many refreshes is being held back.
static const double LONGEST_SWAP = 2.5;
// Without events for the first time, frames are left out to make a gap for them. After the second,
// they are taken in anyhow, as one may be the wish to quit.
static const double SECONDS_TO_MAKE_GAP = 0.1, SECONDS_TO_FORCE_EVENTS = 2;
enum { USUAL_HERTZ = 60 };

// A window can serve only one thread, so each context has its own.
typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
} Surface;

struct Window {
    SDL_Window *handle; // the one that is seen, if any is
    Surface drawing;
    Surface compiling;
    SDL_GLContext presenting;
    Presenter *presenter; // without one, frames are drawn straight into the window
    Texture screen;
    double took_events_at;
    GLsync last_frame; // it goes with the context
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
    if (plan.display && displays_find(displays, plan.display) < 0) {
        log_line("there is no display '%s' (see 'myxo list devices'); using %s until there is",
                 plan.display, monitor->name);
    }
    return *monitor;
}

static bool is_fullscreen(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

static SDL_Window *create_hidden(void) {
    return SDL_CreateWindow("myxo (hidden)", 0, 0, 16, 16, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
}

static bool start_gl(Window *window, Reason *reason) {
    Surface *drawing = &window->drawing;
    gl_context_set_attributes();
    drawing->handle = create_hidden();
    drawing->context = drawing->handle ? gl_context_create(drawing->handle) : NULL;
    if (!drawing->context) {
        return refuse(reason,
                      "myxo needs OpenGL 4.3, which this GPU or its driver does not offer (%s)",
                      SDL_GetError());
    }
    return gpu_start((GLADloadfunc)SDL_GL_GetProcAddress, reason);
}

// A frame loop that must swap for itself does without vsync, which could hold it back.
static void start_presenting(Window *window) {
    window_second_context(window);
    window->presenting = gpu_draws_on_two_threads() ? gl_context_share(window->handle) : NULL;
    if (window->presenting) {
        window->presenter = presenter_start(window->handle, window->presenting);
    } else {
        SDL_GL_MakeCurrent(window->handle, window->drawing.context);
        SDL_GL_SetSwapInterval(0);
    }
}

static bool show(Window *window, WindowPlan plan, Reason *reason) {
    displays_open(&window->displays);
    window->monitor = first_monitor(&window->displays, plan);
    // With no window manager to stretch it, a fullscreen window keeps the size it was made with.
    SDL_Rect bounds = window->monitor.bounds;
    window->windowed_size = plan.size;
    if (plan.mode == WINDOW_FULLSCREEN) {
        plan.size = (Size){bounds.w, bounds.h};
        window->windowed_size = (Size){bounds.w * 2 / 3, bounds.h * 2 / 3};
    }
    // FULLSCREEN_DESKTOP changes no mode, and stays up when the focus goes elsewhere.
    Uint32 fullscreen = plan.mode == WINDOW_FULLSCREEN ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    window->handle = SDL_CreateWindow(
        "myxo", bounds.x + (bounds.w - plan.size.width) / 2,
        bounds.y + (bounds.h - plan.size.height) / 2, plan.size.width, plan.size.height,
        fullscreen | SDL_WINDOW_RESIZABLE | SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return refuse(reason, "cannot open a window: %s", SDL_GetError());
    }
    SDL_DisableScreenSaver();
    SDL_StopTextInput(); // an input method would swallow keys, and draw on the output
    SDL_ShowCursor(fullscreen ? SDL_DISABLE : SDL_ENABLE);
    start_presenting(window);
    return true;
}

Window *window_open(WindowPlan plan, Reason *reason) {
    Window *window = memory_zeroed(1, sizeof *window);
    if (!start_video(plan.mode, reason) || !start_gl(window, reason) ||
        (plan.mode != WINDOW_HIDDEN && !show(window, plan, reason))) {
        window_close(window);
        return NULL;
    }
    return window;
}

static void close_surface(Surface surface) {
    if (surface.context) {
        SDL_GL_DeleteContext(surface.context);
    }
    if (surface.handle) {
        SDL_DestroyWindow(surface.handle);
    }
}

void window_close(Window *window) {
    if (!window || (window->presenter && !presenter_stop(window->presenter))) {
        return;
    }
    close_surface(window->compiling);
    close_surface(window->drawing);
    close_surface((Surface){window->handle, window->presenting});
    displays_close(&window->displays);
    SDL_Quit();
    free(window);
}

static void use_second_context(void *owner, bool is_used) {
    const Surface *compiling = owner;
    SDL_GL_MakeCurrent(compiling->handle, is_used ? compiling->context : NULL);
}

SecondContext window_second_context(Window *window) {
    Surface *compiling = &window->compiling;
    if (!compiling->handle) {
        compiling->handle = create_hidden();
        compiling->context = compiling->handle ? gl_context_share(compiling->handle) : NULL;
        if (!compiling->context) {
            log_line("the picture will pause while shaders compile: %s", SDL_GetError());
        }
    }
    return (SecondContext){compiling->context ? compiling : NULL, use_second_context};
}

Size window_size(const Window *window) {
    Size size;
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (Size){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

int window_hertz(const Window *window) {
    return window->monitor.hertz > 0 ? window->monitor.hertz : USUAL_HERTZ;
}

// Under Wayland, SDL tells the compositor of a new size at once. A swap that then brings a picture
// of the old size ends the connection.
static bool must_be_left_alone(const Window *window) {
    return window->presenter && text_same(SDL_GetCurrentVideoDriver(), "wayland") &&
           presenter_is_busy(window->presenter);
}

bool window_takes_events(Window *window) {
    double now = clock_seconds();
    if (must_be_left_alone(window) && now - window->took_events_at < SECONDS_TO_FORCE_EVENTS) {
        return false;
    }
    window->took_events_at = now;
    return true;
}

const Texture *window_begin_frame(Window *window) {
    window->screen.size = window_size(window);
    return window->presenter ? presenter_begin_frame(window->presenter, window->screen.size)
                             : &window->screen;
}

// A driver would queue several frames, and each would put a knob's effect one frame later. One
// stays in flight, so that the GPU has work while the next is prepared.
static void await_frame_before(Window *window) {
    GLsync before = window->last_frame;
    window->last_frame = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (before) {
        glClientWaitSync(before, GL_SYNC_FLUSH_COMMANDS_BIT, LONGEST_WAIT_NANOSECONDS);
        glDeleteSync(before);
    }
}

bool window_end_frame(Window *window) {
    bool is_in_step = false;
    if (!window->presenter) {
        SDL_GL_SwapWindow(window->handle);
    } else if (!must_be_left_alone(window) ||
               clock_seconds() - window->took_events_at < SECONDS_TO_MAKE_GAP) {
        is_in_step = presenter_end_frame(window->presenter, LONGEST_SWAP / window_hertz(window));
    }
    await_frame_before(window);
    return is_in_step;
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
    Reason absence = {""};
    if (wanted && displays_find(&window->displays, wanted) < 0) {
        refuse(&absence, "there is no display '%s'; plug it in, or choose another", wanted);
    }
    open_problem_put("display", "Picture", absence.text);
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

void window_survey_displays(Displays *displays) {
    *displays = (Displays){0};
    if (start_video_on_display()) {
        displays_open(displays);
        displays_close(displays);
        displays->x = NULL;
    }
    SDL_Quit();
}
