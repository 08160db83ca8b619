// Compiled programs. They are shared by all who use them, and swapped in place on a reload.
#pragma once

#include "gpu/device.h"
#include "gpu/shader_source.h"

// Files below shaders/: `compute`, or `fragment` with `vertex` or else over the whole target.
typedef struct {
    const char *compute;
    const char *vertex;
    const char *fragment;
    const char *defines[2]; // names that select a variant with #ifdef
} ProgramSpec;

typedef struct {
    const ProgramSpec *spec;
    char *preamble;
    GLuint id; // 0 if it has never compiled
    GLint group_size[3];
} Program;

typedef struct {
    ShaderSources sources;
    Program **programs;
    int count;
} Programs;

typedef struct {
    GLenum type;
    const char *name;
} Stage;

// Fills `stages` and gives their number.
int program_stages(const ProgramSpec *spec, Stage stages[2]);

void programs_init(Programs *programs, Problems *problems);
void programs_free(Programs *programs);

// Compiles it with `declarations` before each stage. It lives as long as `programs`.
const Program *programs_add(Programs *programs, const ProgramSpec *spec, const char *declarations,
                            Problems *problems);

// Recompiles what uses the file. With any problem, the old text and programs all stay.
void programs_reload(Programs *programs, ShaderFile *file, const char *text, Problems *problems);
