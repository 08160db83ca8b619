#include "live/graphics.h"

#include "base/log.h"
#include "base/memory.h"
#include "live/gl_context.h"
#include "os/system.h"

// A window can serve only one thread, so each context has a hidden one of its own.
typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
} Surface;

struct Graphics {
    Surface drawing;
    Surface compiling;
};

// With no display, SDL quietly falls back to a driver that shows nothing.
static bool start_video_on_display(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    return !text_same(driver, "offscreen") && !text_same(driver, "dummy");
}

static bool start_video(GraphicsPlace place, Reason *reason) {
    if (place == GRAPHICS_OFFSCREEN) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, SYSTEM.offscreen_driver, SDL_HINT_OVERRIDE);
        return SDL_Init(SDL_INIT_VIDEO) == 0 ||
               refuse(reason, "cannot start SDL: %s", SDL_GetError());
    }
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    return start_video_on_display() ||
           refuse(reason, "there is no display to play on; use 'myxo render', or --headless");
}

static SDL_Window *create_hidden(void) {
    return SDL_CreateWindow("myxo (hidden)", 0, 0, 16, 16, SDL_WINDOW_HIDDEN | SDL_WINDOW_OPENGL);
}

static bool start_gl(Surface *drawing, Reason *reason) {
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

Graphics *graphics_open(GraphicsPlace place, Reason *reason) {
    Graphics *graphics = memory_zeroed(1, sizeof *graphics);
    if (!start_video(place, reason) || !start_gl(&graphics->drawing, reason)) {
        graphics_close(graphics);
        return NULL;
    }
    return graphics;
}

static void close_surface(Surface surface) {
    if (surface.context) {
        SDL_GL_DeleteContext(surface.context);
    }
    if (surface.handle) {
        SDL_DestroyWindow(surface.handle);
    }
}

void graphics_close(Graphics *graphics) {
    if (graphics) {
        close_surface(graphics->compiling);
        close_surface(graphics->drawing);
        SDL_Quit();
        free(graphics);
    }
}

static void use_second_context(void *owner, bool is_used) {
    const Surface *compiling = owner;
    SDL_GL_MakeCurrent(compiling->handle, is_used ? compiling->context : NULL);
}

SecondContext graphics_second_context(Graphics *graphics) {
    Surface *compiling = &graphics->compiling;
    if (!compiling->handle) {
        compiling->handle = create_hidden();
        compiling->context = compiling->handle ? gl_context_share(compiling->handle) : NULL;
        if (!compiling->context) {
            log_line("the picture will pause while shaders compile: %s", SDL_GetError());
        }
    }
    return (SecondContext){compiling->context ? compiling : NULL, use_second_context};
}

void graphics_leave_windows(const Graphics *graphics) {
    SDL_GL_MakeCurrent(graphics->drawing.handle, graphics->drawing.context);
}

void graphics_survey_displays(Displays *displays) {
    *displays = (Displays){0};
    if (start_video_on_display()) {
        displays_open(displays);
        displays_close(displays);
        displays->x = NULL;
    }
    SDL_Quit();
}
