// SDL passes the wish for notices of a GPU reset on to GLX, but not to EGL.
#pragma once

#include <SDL.h>

// A context like the current one, with that wish. NULL unless the current one is EGL's. `shared`
// may be NULL.
SDL_GLContext gl_context_egl_create(SDL_GLContext shared);
