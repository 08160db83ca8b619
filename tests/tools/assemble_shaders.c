// assemble_shaders FOLDER   Writes every stage as the driver is given it, for glslangValidator.
#include <stdio.h>
#include <string.h>

#include "app/bench/case.h"
#include "app/window.h"
#include "render/renderer.h"

static bool write_stages(const Programs *programs, int index, const char *folder, Reason *reason) {
    const Program *program = programs->programs[index];
    Stage stages[2];
    bool ok = true;
    for (int i = 0; ok && i < program_stages(program->spec, stages); i++) {
        Problems none = {0};
        char *source =
            shader_assemble(&programs->sources, stages[i].name, program->preamble, &none);
        char *path = text_format("%s/%d/%s", folder, index, stages[i].name);
        ok = folder_create_for(path, reason) && file_write(path, source, strlen(source), reason);
        free(path);
        free(source);
    }
    return ok;
}

int main(int count, char **arguments) {
    Reason reason = {"usage: assemble_shaders FOLDER"};
    Problems problems = {0};
    Window *window = count == 2 ? window_open((WindowPlan){.mode = WINDOW_HIDDEN}, &reason) : NULL;
    Renderer *renderer = window ? renderer_create(0, &problems) : NULL;
    bool ok = renderer != NULL;
    for (const BenchCase *const *bench = BENCH_CASES; ok && *bench; bench++) {
        void *contest = memory_zeroed(1, (*bench)->state_size);
        ok = (*bench)->start(contest, &renderer->programs, &problems);
        (*bench)->stop(contest);
        free(contest);
    }
    for (int i = 0; ok && i < renderer->programs.count; i++) {
        ok = write_stages(&renderer->programs, i, arguments[1], &reason);
    }
    if (!ok && !problems_report(&problems)) {
        fprintf(stderr, "%s\n", reason.text);
    }
    return !ok;
}
