// The GPU behind the current OpenGL context.
#pragma once

#include <glad/gl.h>

#include "base/problems.h"

// Loads the functions and sets the state that every pass assumes. False below OpenGL 4.3.
bool gpu_start(GLADloadfunc find_function, Reason *reason);

// That state again, for a second context on its own thread.
void gpu_prepare_context(void);

// A context that shares its objects with the first. A thread takes it up, and later puts it down.
typedef struct {
    void *owner;
    void (*use)(void *owner, bool is_used);
} SecondContext;

const char *gpu_name(void);
bool gpu_is_software(void);

// Misuses of OpenGL that the driver has reported so far; each is also logged.
int gpu_error_count(void);

// The vertex array for draws that have no attributes.
void gpu_bind_empty_vertices(void);
