// assemble_shaders FOLDER [SHADER...]   Writes every stage as the driver is given it, for
// glslangValidator. The shaders are for formats of which myxo ships none.
// With AMD_DEBUG set, it names each program ahead of what that driver prints about it.
#include <stdio.h>
#include <string.h>

#include "bench/case.h"
#include "nodes/registry.h"
#include "render/instance.h"
#include "render/renderer.h"
#include "support/test_graphics.h"

static Programs programs;
static const char *subject;
static PFNGLLINKPROGRAMPROC link_program;

static void name_and_link(GLuint id) {
    const ProgramSpec *spec = programs.programs[programs.count - 1]->spec;
    fprintf(stderr, "Program: %s", program_name(spec));
    for (int i = 0; i < ARRAY_LENGTH(spec->defines) && spec->defines[i]; i++) {
        fprintf(stderr, " %s", spec->defines[i]);
    }
    fprintf(stderr, "\t%s\n", subject);
    link_program(id);
}

static bool write_stages(const Program *program, int index, const char *folder, Reason *reason) {
    ShaderStage stages[2];
    bool ok = true;
    for (int i = 0; ok && i < program_stages(program->spec, stages); i++) {
        const char *source = program->stage_texts[i];
        char *path = text_format("%s/%d/%s", folder, index, stages[i].name);
        ok = folder_create_for(path, reason) && file_write(path, source, strlen(source), reason);
        free(path);
    }
    return ok;
}

static void compile(const NodeClass *class, BenchTools bench, Problems *problems) {
    subject = class->spec.name ? class->spec.name : "renderer";
    CompiledClass compiled = compiled_class_build(class, bench.programs, problems);
    compiled_class_free(&compiled);
}

static void compile_all(BenchTools bench, char *const *files, Problems *problems) {
    NodeSpecs nodes = registry_specs(bench.registry);
    for (; *files; files++) {
        const NodeSpec *spec = nodes.find(nodes.context, path_name(*files), *files, problems);
        if (spec) {
            compile(registry_class(spec), bench, problems);
        } else {
            problems_add(problems, (Position){.path = *files}, "does not load");
        }
    }
    for (const NodeClass *const *class = RENDERER_SHADERS; *class; class ++) {
        compile(*class, bench, problems);
    }
    const NodeSpec *spec = NULL;
    for (int i = 0; (spec = node_spec_at(nodes, i)); i++) {
        compile(registry_class(spec), bench, problems);
    }
    for (const BenchCase *const *each = BENCH_CASES; problems->count == 0 && *each; each++) {
        subject = "bench";
        void *comparison = memory_zeroed(1, (*each)->state_size);
        (*each)->start(comparison, bench, problems);
        (*each)->stop(comparison);
        free(comparison);
    }
}

int main(int count, char **arguments) {
    Reason reason = {"usage: assemble_shaders FOLDER [SHADER...]"};
    Problems problems = {0};
    Graphics *graphics = count >= 2 ? test_graphics_open(&reason) : NULL;
    ShaderSources sources = {0};
    programs.sources = &sources;
    Registry *registry = registry_create(NULL); // it holds the names of the shaders' stages
    if (graphics) {
        link_program = glLinkProgram;
        glLinkProgram = getenv("AMD_DEBUG") ? name_and_link : link_program;
        shader_sources_load_shipped(&sources, &problems);
        Scope scope = {0};
        compile_all((BenchTools){&programs, &scope, registry, graphics, 1}, arguments + 2,
                    &problems);
        scope_free(&scope);
    }
    bool ok = graphics && problems.count == 0;
    for (int i = 0; ok && i < programs.count; i++) {
        ok = write_stages(programs.programs[i], i, arguments[1], &reason);
    }
    if (!ok && !problems_report(&problems)) {
        fprintf(stderr, "%s\n", reason.text);
    }
    registry_destroy(registry);
    return !ok;
}
