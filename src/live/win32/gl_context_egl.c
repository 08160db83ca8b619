#include "live/gl_context_egl.h"

// Here the context is WGL's, to which SDL passes the wish on.
SDL_GLContext gl_context_egl_create(SDL_GLContext shared) {
    (void)shared;
    return NULL;
}
