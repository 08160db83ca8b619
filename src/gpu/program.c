#include "gpu/program.h"

#include <string.h>

#include "base/memory.h"

enum { LOG_SIZE = 4096 };

int program_stages(const ProgramSpec *spec, Stage stages[2]) {
    if (spec->compute) {
        stages[0] = (Stage){GL_COMPUTE_SHADER, spec->compute};
        return 1;
    }
    stages[0] = (Stage){GL_VERTEX_SHADER, spec->vertex ? spec->vertex : "lib/cover.vert"};
    stages[1] = (Stage){GL_FRAGMENT_SHADER, spec->fragment};
    return 2;
}

static bool attach_stage(GLuint id, const ShaderSources *sources, Stage stage, const char *preamble,
                         Problems *problems) {
    char *source = shader_assemble(sources, stage.name, preamble, problems);
    if (!source) {
        return false;
    }
    GLuint shader = glCreateShader(stage.type);
    glShaderSource(shader, 1, (const char *const[]){source}, NULL);
    glCompileShader(shader);
    free(source);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        shader_explain_log(sources, stage.name, log, problems);
    }
    glAttachShader(id, shader);
    glDeleteShader(shader);
    return compiled;
}

// 0 on failure.
static GLuint build(const ShaderSources *sources, const Program *program, Problems *problems) {
    Stage stages[2];
    int count = program_stages(program->spec, stages);
    GLuint id = glCreateProgram();
    bool compiled = true;
    for (int i = 0; i < count; i++) {
        compiled = compiled && attach_stage(id, sources, stages[i], program->preamble, problems);
    }
    GLint linked = GL_FALSE;
    if (compiled) {
        glLinkProgram(id);
        glGetProgramiv(id, GL_LINK_STATUS, &linked);
    }
    if (compiled && !linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(id, sizeof log, NULL, log);
        shader_explain_log(sources, stages[count - 1].name, log, problems);
    }
    if (!linked) {
        glDeleteProgram(id);
    }
    return linked ? id : 0;
}

static void adopt(Program *program, GLuint id) {
    glDeleteProgram(program->id);
    program->id = id;
    if (id && program->spec->compute) {
        glGetProgramiv(id, GL_COMPUTE_WORK_GROUP_SIZE, program->group_size);
    }
}

void programs_init(Programs *programs, Problems *problems) {
    *programs = (Programs){0};
    char *shipped = path_shipped("shaders");
    char *folder = path_canonical(shipped);
    shader_sources_load(&programs->sources, folder, problems);
    free(folder);
    free(shipped);
}

void programs_free(Programs *programs) {
    for (int i = 0; i < programs->count; i++) {
        glDeleteProgram(programs->programs[i]->id);
        free(programs->programs[i]->preamble);
        free(programs->programs[i]);
    }
    free(programs->programs);
    shader_sources_free(&programs->sources);
}

const Program *programs_add(Programs *programs, const ProgramSpec *spec, const char *declarations,
                            Problems *problems) {
    Program *program = memory_zeroed(1, sizeof *program);
    program->spec = spec;
    TextBuilder preamble = {0};
    for (int i = 0; i < ARRAY_LENGTH(spec->defines) && spec->defines[i]; i++) {
        text_append(&preamble, "#define %s\n", spec->defines[i]);
    }
    text_append(&preamble, "%s", declarations);
    program->preamble = preamble.chars;
    *ARRAY_APPEND(programs->programs, programs->count) = program;
    if (problems->count == 0) { // a broken include would be reported by every program
        adopt(program, build(&programs->sources, program, problems));
    }
    return program;
}

// All of a program's stages as one text, to tell whether an edit has touched it.
static char *whole_source(const ShaderSources *sources, const Program *program) {
    Stage stages[2];
    int count = program_stages(program->spec, stages);
    TextBuilder whole = {0};
    Problems ignored = {0};
    for (int i = 0; i < count; i++) {
        char *source = shader_assemble(sources, stages[i].name, "", &ignored);
        text_append(&whole, "%s", source ? source : "");
        free(source);
    }
    problems_free(&ignored);
    return whole.chars;
}

void programs_reload(Programs *programs, ShaderFile *file, const char *text, Problems *problems) {
    int problems_before = problems->count;
    char *old_text = file->text;
    char *new_text = text_copy(text);
    GLuint *fresh = memory_zeroed((size_t)programs->count, sizeof(GLuint));
    for (int i = 0; i < programs->count && problems->count == problems_before; i++) {
        file->text = old_text;
        char *before = whole_source(&programs->sources, programs->programs[i]);
        file->text = new_text;
        char *after = whole_source(&programs->sources, programs->programs[i]);
        if (strcmp(before, after) != 0) {
            fresh[i] = build(&programs->sources, programs->programs[i], problems);
        }
        free(before);
        free(after);
    }
    bool ok = problems->count == problems_before;
    for (int i = 0; i < programs->count; i++) {
        if (ok && fresh[i]) {
            adopt(programs->programs[i], fresh[i]);
        } else {
            glDeleteProgram(fresh[i]);
        }
    }
    file->text = ok ? new_text : old_text;
    free(ok ? old_text : new_text);
    free(fresh);
}
