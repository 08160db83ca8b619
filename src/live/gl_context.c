#include "live/gl_context.h"

#include <EGL/egl.h>
#include <stdbool.h>

void gl_context_set_attributes(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

// SDL passes the wish for reset notices on to GLX, but not to EGL. This makes a context like the
// current one with that wish. NULL unless the current one is EGL's.
static SDL_GLContext create_through_egl(EGLContext shared) {
    // clang-format off
    static const EGLint ATTRIBUTES[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
        EGL_NONE};
    // clang-format on
    EGLDisplay display = eglGetCurrentDisplay();
    EGLint wanted[] = {EGL_CONFIG_ID, 0, EGL_NONE};
    EGLConfig config = NULL;
    EGLint count = 0;
    bool is_found = display != EGL_NO_DISPLAY &&
                    eglQueryContext(display, eglGetCurrentContext(), EGL_CONFIG_ID, &wanted[1]) &&
                    eglChooseConfig(display, wanted, &config, 1, &count) && count == 1;
    return is_found ? eglCreateContext(display, config, shared, ATTRIBUTES) : NULL;
}

SDL_GLContext gl_context_create(SDL_Window *window) {
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 0);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (!context) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION,
                            SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
        return SDL_GL_CreateContext(window);
    }
    SDL_GLContext notified = create_through_egl(EGL_NO_CONTEXT);
    if (notified) {
        SDL_GL_MakeCurrent(window, notified);
        SDL_GL_DeleteContext(context);
    }
    return notified ? notified : context;
}

SDL_GLContext gl_context_share(SDL_Window *window) {
    SDL_Window *first_window = SDL_GL_GetCurrentWindow();
    SDL_GLContext first = SDL_GL_GetCurrentContext();
    SDL_GLContext context = create_through_egl(first);
    if (!context) {
        SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 1);
        context = SDL_GL_CreateContext(window);
        SDL_GL_MakeCurrent(first_window, first);
    }
    return context;
}
