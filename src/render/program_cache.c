#include "render/program_cache.h"

#include "base/log.h"
#include "base/open_problems.h"

enum { MOST_JOBS = 1024 };

typedef struct CacheSlot {
    const NodeClass *class;
    Build *build; // NULL while it is being built, or if that failed
    bool is_building;
    bool is_outdated;
} Slot;

static void compile(void *context, void *job) {
    const ProgramCache *cache = context;
    CompileResult *result = job;
    *result = compiler_run(cache->compiler, result->job);
    if (cache->context.owner) {
        glFinish(); // before the other context touches what this one made
    }
}

static void hold_context(void *context, bool is_held) {
    const ProgramCache *cache = context;
    cache->context.use(cache->context.owner, is_held);
    if (is_held) {
        gpu_prepare_context();
    }
}

ProgramCache *program_cache_create(Registry *registry, Problems *problems) {
    ProgramCache *cache = memory_zeroed(1, sizeof *cache);
    cache->registry = registry;
    cache->compiler = compiler_create(registry_specs(registry).reads, problems);
    pipeline_init(&cache->pipeline,
                  (PipelinePlan){sizeof(CompileResult), MOST_JOBS, cache, compile, hold_context});
    return cache;
}

static void discard(void *result) {
    compile_result_free(result);
}

void program_cache_destroy(ProgramCache *cache) {
    worker_finish(&cache->pipeline.worker); // its context must outlive what it is doing
    pipeline_free(&cache->pipeline, discard);
    for (int i = 0; i < cache->slot_count; i++) {
        build_destroy(cache->slots[i].build);
    }
    lean_builds_free(&cache->lean);
    compiler_destroy(cache->compiler);
    free(cache->slots);
    free(cache);
}

void program_cache_start_thread(ProgramCache *cache, SecondContext context, float density) {
    cache->is_live = true;
    if (context.owner) {
        cache->context = context;
        cache->density = gpu_draws_on_two_threads() ? density : 0;
        pipeline_start_thread(&cache->pipeline, "compiler");
    }
}

static void submit(ProgramCache *cache, CompileJob job) {
    job.density = cache->density;
    pipeline_hand_in(&cache->pipeline, &(CompileResult){.job = job});
}

static Slot *slot_for(ProgramCache *cache, const NodeClass *class) {
    for (int i = 0; i < cache->slot_count; i++) {
        if (cache->slots[i].class == class) {
            return &cache->slots[i];
        }
    }
    return NULL;
}

static Slot *add_slot(ProgramCache *cache, const NodeClass *class) {
    Slot *slot = ARRAY_APPEND(cache->slots, cache->slot_count);
    slot->class = class;
    return slot;
}

// A node in C has only a name, and the renderer's own shaders not even that.
static const char *subject_of(const NodeClass *class) {
    const char *name = class->spec.name ? class->spec.name : "myxo";
    return class->spec.path ? class->spec.path : name;
}

// Living nodes point at a class's programs, so new ones take their places.
static void install(ProgramCache *cache, Build *build) {
    Slot *slot = slot_for(cache, build->compiled.class);
    slot = slot ? slot : add_slot(cache, build->compiled.class);
    open_problem_put("shader", subject_of(slot->class), NULL);
    if (slot->build) {
        programs_swap(&slot->build->programs, &build->programs);
        build_destroy(build);
        lean_builds_outdate(&cache->lean);
    } else {
        slot->build = build;
    }
}

// A constant may make an error of what was only undefined, and then the general programs play on.
// An effect's own names may clash with the node's, which is nobody's mistake.
static void take_in_lean(ProgramCache *cache, CompileResult *result) {
    if (MYXO_CHECKS_GL && result->problems.count > 0 &&
        !result->job.lean->specialization.effects[0]) {
        gpu_report_misuse(result->problems.lines.chars);
    }
    lean_builds_finish(&cache->lean, result->job.lean,
                       result->build_count > 0 ? result->builds[--result->build_count] : NULL);
    compile_result_free(result);
}

static const NodeSpec *take_in(ProgramCache *cache, CompileResult result) {
    if (result.job.lean) {
        take_in_lean(cache, &result);
        return NULL;
    }
    const NodeSpec *fresh = result.shader ? &result.shader->spec : NULL;
    if (fresh) {
        for (Slot *slot = cache->slots; slot < cache->slots + cache->slot_count; slot++) {
            slot->is_outdated |= node_specs_share_file(&slot->class->spec, fresh);
        }
        registry_adopt(cache->registry, result.shader);
        result.shader = NULL;
    }
    for (; result.build_count > 0; result.build_count--) {
        install(cache, result.builds[result.build_count - 1]);
    }
    open_problem_put("shader", result.job.path ? result.job.path : subject_of(result.job.class),
                     result.problems.lines.chars);
    if (result.job.path) {
        problems_report_reload(&result.problems, result.job.path);
    } else {
        slot_for(cache, result.job.class)->is_building = false;
        cache->failures += problems_report(&result.problems);
    }
    compile_result_free(&result);
    return fresh;
}

static void order(ProgramCache *cache, CompileJob job) {
    if (pipeline_works_on_the_spot(&cache->pipeline)) {
        take_in(cache, compiler_run(cache->compiler, job));
    } else {
        submit(cache, job);
    }
}

const CompiledClass *program_cache_get(ProgramCache *cache, const NodeClass *class) {
    if (!slot_for(cache, class) && pipeline_has_room(&cache->pipeline)) {
        add_slot(cache, class)->is_building = true;
        order(cache, (CompileJob){.class = class});
    }
    const Slot *slot = slot_for(cache, class);
    return slot && slot->build ? &slot->build->compiled : NULL;
}

bool program_cache_is_building(ProgramCache *cache, const NodeClass *class) {
    program_cache_get(cache, class);
    const Slot *slot = slot_for(cache, class);
    return !slot || slot->is_building;
}

// They are never worth a stall of a live frame, whether to compile them or for their first run.
static bool makes_lean(const ProgramCache *cache) {
    return pipeline_works_on_the_spot(&cache->pipeline) ? !cache->is_live
                                                        : gpu_draws_on_two_threads();
}

const CompiledClass *program_cache_get_lean(ProgramCache *cache, Instance *instance) {
    if (!instance_has_settled(instance) || !makes_lean(cache)) {
        return NULL;
    }
    LeanBuild *lean = lean_builds_find(&cache->lean, instance);
    if (!lean && pipeline_has_room(&cache->pipeline) &&
        (lean = lean_builds_add(&cache->lean, instance))) {
        order(cache, (CompileJob){lean->class, .lean = &lean->plan});
    }
    if (lean && !lean->is_building && !lean->build) {
        instance_fuse(instance, &(Fusion){0}); // it may yet compile without its effects
    }
    return lean && lean->build ? &lean->build->compiled : NULL;
}

void program_cache_reload(ProgramCache *cache, const char *path, const char *text) {
    if (pipeline_has_room(&cache->pipeline)) {
        submit(cache, (CompileJob){.path = text_copy(path), .text = text_copy(text)});
    } else {
        log_limited("%s was not reloaded: too many shaders are waiting", path);
    }
}

const NodeSpec *program_cache_collect(ProgramCache *cache, int backlog) {
    const NodeSpec *fresh = NULL;
    for (CompileResult result; !fresh && cache->pipeline.count > backlog &&
                               pipeline_collect(&cache->pipeline, &result);) {
        fresh = take_in(cache, result);
    }
    return fresh;
}

void program_cache_sweep(ProgramCache *cache,
                         bool (*is_in_use)(void *context, const CompiledClass *compiled),
                         void *context) {
    int kept = 0;
    for (int i = 0; i < cache->slot_count; i++) {
        Slot slot = cache->slots[i];
        if (slot.is_outdated && slot.build && !is_in_use(context, &slot.build->compiled)) {
            build_destroy(slot.build);
            slot.class->format->retire((NodeClass *)slot.class);
        } else {
            cache->slots[kept++] = slot;
        }
    }
    cache->slot_count = kept;
    lean_builds_sweep(&cache->lean);
}
