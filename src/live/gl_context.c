#include "live/gl_context.h"

#include "live/gl_context_egl.h"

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

SDL_GLContext gl_context_create(SDL_Window *window) {
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 0);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (!context) {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION,
                            SDL_GL_CONTEXT_RESET_NO_NOTIFICATION);
        return SDL_GL_CreateContext(window);
    }
    SDL_GLContext notified = gl_context_egl_create(NULL);
    if (notified) {
        SDL_GL_MakeCurrent(window, notified);
        SDL_GL_DeleteContext(context);
    }
    return notified ? notified : context;
}

SDL_GLContext gl_context_share(SDL_Window *window) {
    SDL_Window *first_window = SDL_GL_GetCurrentWindow();
    SDL_GLContext first = SDL_GL_GetCurrentContext();
    SDL_GLContext context = gl_context_egl_create(first);
    if (!context) {
        SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 1);
        context = SDL_GL_CreateContext(window);
        SDL_GL_MakeCurrent(first_window, first);
    }
    return context;
}
