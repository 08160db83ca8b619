#include "render/compiler.h"

#include "base/hash.h"
#include "param/value_text.h"

static const Size REHEARSAL_SIZE = {64, 36};

typedef struct {
    const NodeClass *class;
    uint32_t source_hash;
} Known;

struct Compiler {
    ShaderSources sources;
    Known *known; // each class that has been asked for, since a saved file may be part of it
    int known_count;
};

Compiler *compiler_create(Problems *problems) {
    Compiler *compiler = memory_zeroed(1, sizeof *compiler);
    shader_sources_load_shipped(&compiler->sources, problems);
    return compiler;
}

void compiler_destroy(Compiler *compiler) {
    shader_sources_free(&compiler->sources);
    free(compiler->known);
    free(compiler);
}

const ShaderSources *compiler_sources(const Compiler *compiler) {
    return &compiler->sources;
}

void build_destroy(Build *build) {
    if (build) {
        node_kit_free(&build->kit);
        programs_free(&build->programs);
        free(build);
    }
}

static uint32_t hash_of_sources(const Compiler *compiler, const NodeClass *class) {
    ShaderSources sources = shader_sources_join(&compiler->sources, &class->own_files);
    Problems ignored = {0};
    uint32_t hash = 0;
    const ProgramSpec *spec = NULL;
    for (int index = 0; (spec = node_class_program(class, index)); index++) {
        Stage stages[2];
        for (int i = 0; i < program_stages(spec, stages); i++) {
            char *source = shader_assemble(&sources, stages[i].name, "", &ignored);
            hash = hash_pair(hash, hash_text(source ? source : ""));
            free(source);
        }
    }
    problems_free(&ignored);
    free(sources.files);
    return hash;
}

// An outdated reading of a shader need not be built again.
static void remember(Compiler *compiler, const NodeClass *class) {
    int index = 0;
    while (index < compiler->known_count && compiler->known[index].class != class &&
           !node_specs_share_file(&compiler->known[index].class->spec, &class->spec)) {
        index++;
    }
    Known *known = index < compiler->known_count
                       ? &compiler->known[index]
                       : ARRAY_APPEND(compiler->known, compiler->known_count);
    *known = (Known){class, hash_of_sources(compiler, class)};
}

static void rehearse(const NodeKit *kit, float density) {
    ParamTable table = kit->class->spec.params;
    ParamValue *values = memory_zeroed((size_t)table.count + 1, sizeof *values);
    for (int i = 0; i < table.count; i++) {
        values[i] = param_default(&table.rows[i]);
        values[i].part[0] =
            table.rows[i].flags & PARAM_REALLOCATES ? table.rows[i].min : values[i].part[0];
    }
    Scope scope = {0};
    Texture input = scope_texture(&scope, GL_RGBA16F, REHEARSAL_SIZE);
    Texture output = scope_texture(&scope, GL_RGBA16F, REHEARSAL_SIZE);
    Reason ignored;
    InstancePlan plan = {kit, values, .canvas = {REHEARSAL_SIZE, density}};
    Instance *instance = scope.failed ? NULL : instance_create(plan, &ignored);
    if (instance) {
        instance_step(instance, values);
        instance_step(instance, values);
        for (int i = 0; i < table.count; i++) {
            instance->node.inputs[i].texture =
                table.rows[i].type == PARAM_INPUT ? input : (Texture){0};
        }
        instance_step(instance, values);
        instance_draw(instance, values, &(NodeFrame){&input, &output, .second = &input});
    }
    glUseProgram(0); // or this context would keep it alive once it is replaced
    glFinish();
    instance_destroy(instance);
    scope_free(&scope);
    free(values);
}

static void add_build(const Compiler *compiler, const NodeClass *class, Outcome *outcome) {
    Build *build = memory_zeroed(1, sizeof *build);
    build->class = class;
    programs_init(&build->programs, &compiler->sources);
    build->kit = node_kit_build(class, &build->programs, &outcome->problems);
    *ARRAY_APPEND(outcome->builds, outcome->build_count) = build;
    if (outcome->problems.count == 0 && outcome->job.density > 0 && class->draw) {
        rehearse(&build->kit, outcome->job.density);
    }
}

static void reload_isf(const Compiler *compiler, Outcome *outcome) {
    const Job *job = &outcome->job;
    bool is_shader = path_is_isf(job->path);
    char *path = is_shader ? text_copy(job->path) : isf_sibling_path(job->path);
    outcome->shader = isf_load(path, is_shader ? job->text : NULL, &outcome->problems);
    if (outcome->shader) {
        add_build(compiler, &outcome->shader->class, outcome);
    }
    free(path);
}

static void reload_part(Compiler *compiler, ShaderFile *file, Outcome *outcome) {
    char *old_text = file->text;
    file->text = outcome->job.text;
    for (int i = 0; i < compiler->known_count && outcome->problems.count == 0; i++) {
        const Known *known = &compiler->known[i];
        if (hash_of_sources(compiler, known->class) != known->source_hash) {
            add_build(compiler, known->class, outcome);
        }
    }
    outcome->job.text = outcome->problems.count == 0 ? old_text : file->text;
    file->text = outcome->problems.count == 0 ? file->text : old_text;
}

static void drop_builds(Outcome *outcome) {
    for (int i = 0; i < outcome->build_count; i++) {
        build_destroy(outcome->builds[i]);
    }
    outcome->build_count = 0;
    isf_destroy(outcome->shader);
    outcome->shader = NULL;
}

Outcome compiler_run(Compiler *compiler, Job job) {
    Outcome outcome = {.job = job};
    ShaderFile *part = job.path ? shader_sources_find_path(&compiler->sources, job.path) : NULL;
    if (!job.path) {
        remember(compiler, job.class);
        add_build(compiler, job.class, &outcome);
    } else if (part) {
        reload_part(compiler, part, &outcome);
    } else {
        reload_isf(compiler, &outcome);
    }
    if (outcome.problems.count > 0) {
        drop_builds(&outcome);
    }
    for (int i = 0; job.path && i < outcome.build_count; i++) {
        remember(compiler, outcome.builds[i]->class);
    }
    return outcome;
}

void outcome_free(Outcome *outcome) {
    drop_builds(outcome);
    free(outcome->builds);
    free(outcome->job.path);
    free(outcome->job.text);
    problems_free(&outcome->problems);
}
