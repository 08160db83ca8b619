// One run of a program: begin it, give it uniforms and bindings, then dispatch or draw.
#pragma once

#include "gpu/program.h"
#include "gpu/scope.h"

typedef struct {
    const Program *program;
} Pass;

Pass pass_begin(const Program *program);

// A name that the shader does not use is ignored.
void pass_int(Pass pass, const char *name, int value);
void pass_uint(Pass pass, const char *name, unsigned value);
void pass_float(Pass pass, const char *name, float value);
// A vec2, vec3, vec4 or mat4, by `count`: 2, 3, 4 or 16.
void pass_floats(Pass pass, const char *name, const float *values, int count);

// `binding` is the number in the shader's layout().
void bind_sampler(int binding, const Texture *texture);
void bind_image(int binding, const Texture *texture, GLenum access);
void bind_storage(int binding, GLuint buffer);

// Runs at least `invocations`, in whole groups. What it writes is visible to all that follows.
void pass_dispatch(Pass pass, Size invocations);

// Runs a fragment shader over every pixel of `target`, with `uv` from 0 to 1.
void cover(const Texture *target);

void target_bind(const Texture *target);

// Bottom row first. Waits for the GPU, so it is not for the live loop.
void texture_read(const Texture *texture, GLenum layout, GLenum type, void *pixels);
