#include "render/compiled_class.h"

CompiledClass compiled_class_build(const NodeClass *class, Programs *programs, Problems *problems) {
    CompiledClass compiled = {.class = class};
    char *declarations =
        class_has_knob_block(class) ? knob_block_declare(class->spec.params) : text_copy("");
    const ShaderSources *shipped = programs->sources;
    ShaderSources sources = shader_sources_join(shipped, &class->own_files);
    programs->sources = &sources;
    const ProgramSpec *spec = NULL;
    for (int count = 0; (spec = node_class_program(class, count));) {
        const Program *program = programs_add(programs, spec, declarations, problems);
        *ARRAY_APPEND(compiled.programs, count) = program;
    }
    programs->sources = shipped;
    free(sources.files);
    free(declarations);
    return compiled;
}

typedef struct {
    const Specialization *specialization;
    ParamTable table;
} Rewriting;

static char *with_constants(const void *context, const char *text) {
    const Rewriting *rewriting = context;
    return specialization_apply(rewriting->specialization, rewriting->table, text);
}

CompiledClass compiled_class_build_lean(const NodeClass *class,
                                        const Specialization *specialization, Programs *programs,
                                        Problems *problems) {
    Programs before = *programs;
    ShaderFile fused = {"lib/fused.glsl", "lib/fused.glsl",
                        specialization_write_fused(specialization)};
    ShaderSources sources = shader_sources_join(&(ShaderSources){&fused, 1}, before.sources);
    programs->sources = specialization->effects[0] ? &sources : before.sources;
    programs->rewrite = class_has_knob_block(class) ? with_constants : NULL;
    programs->context = &(Rewriting){specialization, class->spec.params};
    CompiledClass compiled = compiled_class_build(class, programs, problems);
    *programs = (Programs){before.sources, .programs = programs->programs, programs->count};
    free(sources.files);
    free(fused.text);
    return compiled;
}

void compiled_class_free(CompiledClass *compiled) {
    free(compiled->programs);
}
