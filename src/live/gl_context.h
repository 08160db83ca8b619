// OpenGL 4.3 contexts for SDL's windows. They are told of a GPU reset, if the driver can tell.
#pragma once

#include <SDL.h>

// Before any window is made.
void gl_context_set_attributes(void);

// It becomes current. NULL on failure, and SDL_GetError says why.
SDL_GLContext gl_context_create(SDL_Window *window);

// Another, which shares the objects of the current one. That one stays current.
SDL_GLContext gl_context_share(SDL_Window *window);
