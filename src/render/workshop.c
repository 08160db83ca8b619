#include "render/workshop.h"

#include "base/log.h"
#include "base/pipeline.h"
#include "render/compiler.h"

enum { MOST_JOBS = 1024 };

typedef struct {
    const NodeClass *class;
    Build *build; // NULL while it is being built, or if that failed
    bool is_building;
    bool is_outdated;
} Slot;

struct Workshop {
    Registry *registry;
    Compiler *compiler;
    Slot *slots;
    int slot_count;
    int failures;
    Pipeline pipeline; // of Outcomes, which go in with only their job
    SecondContext context;
    float density; // of rehearsals; 0 for none
};

static void compile(void *context, void *job) {
    const Workshop *workshop = context;
    Outcome *outcome = job;
    *outcome = compiler_run(workshop->compiler, outcome->job);
    if (workshop->context.owner) {
        glFinish(); // before the other context touches what this one made
    }
}

static void hold_context(void *context, bool is_held) {
    const Workshop *workshop = context;
    workshop->context.use(workshop->context.owner, is_held);
    if (is_held) {
        gpu_prepare_context();
    }
}

Workshop *workshop_create(Registry *registry, Problems *problems) {
    Workshop *workshop = memory_zeroed(1, sizeof *workshop);
    workshop->registry = registry;
    workshop->compiler = compiler_create(problems);
    pipeline_init(&workshop->pipeline,
                  (PipelinePlan){sizeof(Outcome), MOST_JOBS, workshop, compile, hold_context});
    return workshop;
}

static void discard(void *outcome) {
    outcome_free(outcome);
}

void workshop_destroy(Workshop *workshop) {
    if (workshop->pipeline.worker.thread) {
        worker_finish(&workshop->pipeline.worker); // its context must outlive what it is doing
    }
    pipeline_free(&workshop->pipeline, discard);
    for (int i = 0; i < workshop->slot_count; i++) {
        build_destroy(workshop->slots[i].build);
    }
    compiler_destroy(workshop->compiler);
    free(workshop->slots);
    free(workshop);
}

void workshop_start_thread(Workshop *workshop, SecondContext context, float density) {
    workshop->context = context;
    workshop->density = gpu_draws_on_two_threads() ? density : 0;
    pipeline_start_thread(&workshop->pipeline, "compiler");
}

void workshop_defer(Workshop *workshop) {
    pipeline_defer(&workshop->pipeline);
}

static void submit(Workshop *workshop, Job job) {
    job.density = workshop->density;
    pipeline_hand_in(&workshop->pipeline, &(Outcome){.job = job});
}

static Slot *slot_for(Workshop *workshop, const NodeClass *class) {
    for (int i = 0; i < workshop->slot_count; i++) {
        if (workshop->slots[i].class == class) {
            return &workshop->slots[i];
        }
    }
    return NULL;
}

static Slot *add_slot(Workshop *workshop, const NodeClass *class) {
    Slot *slot = ARRAY_APPEND(workshop->slots, workshop->slot_count);
    *slot = (Slot){.class = class};
    return slot;
}

// Living nodes point at a kit's programs, so new ones take their places.
static void install(Workshop *workshop, Build *build) {
    Slot *slot = slot_for(workshop, build->class);
    slot = slot ? slot : add_slot(workshop, build->class);
    if (slot->build) {
        programs_swap(&slot->build->programs, &build->programs);
        build_destroy(build);
    } else {
        slot->build = build;
    }
}

static const NodeSpec *take_in(Workshop *workshop, Outcome outcome) {
    const NodeSpec *fresh = outcome.shader ? &outcome.shader->class.spec : NULL;
    if (fresh) {
        for (Slot *slot = workshop->slots; slot < workshop->slots + workshop->slot_count; slot++) {
            slot->is_outdated |= node_specs_share_file(&slot->class->spec, fresh);
        }
        registry_adopt(workshop->registry, outcome.shader);
        outcome.shader = NULL;
    }
    for (; outcome.build_count > 0; outcome.build_count--) {
        install(workshop, outcome.builds[outcome.build_count - 1]);
    }
    if (outcome.job.path) {
        problems_report_reload(&outcome.problems, outcome.job.path);
    } else {
        slot_for(workshop, outcome.job.class)->is_building = false;
        workshop->failures += problems_report(&outcome.problems);
    }
    outcome_free(&outcome);
    return fresh;
}

const NodeKit *workshop_kit(Workshop *workshop, const NodeClass *class) {
    if (!slot_for(workshop, class) && pipeline_has_room(&workshop->pipeline)) {
        add_slot(workshop, class)->is_building = true;
        if (!pipeline_works_on_the_spot(&workshop->pipeline)) {
            submit(workshop, (Job){.class = class});
        } else {
            take_in(workshop, compiler_run(workshop->compiler, (Job){.class = class}));
        }
    }
    const Slot *slot = slot_for(workshop, class);
    return slot && slot->build ? &slot->build->kit : NULL;
}

bool workshop_is_building(Workshop *workshop, const NodeClass *class) {
    workshop_kit(workshop, class);
    const Slot *slot = slot_for(workshop, class);
    return !slot || slot->is_building;
}

int workshop_failures(const Workshop *workshop) {
    return workshop->failures;
}

int workshop_jobs(const Workshop *workshop) {
    return workshop->pipeline.count;
}

int workshop_backlog(const Workshop *workshop) {
    return pipeline_backlog(&workshop->pipeline);
}

void workshop_reload(Workshop *workshop, const char *path, const char *text) {
    if (pipeline_has_room(&workshop->pipeline)) {
        submit(workshop, (Job){.path = text_copy(path), .text = text_copy(text)});
    } else {
        log_limited("%s was not reloaded: too many shaders are waiting", path);
    }
}

const NodeSpec *workshop_collect(Workshop *workshop) {
    Outcome outcome;
    return pipeline_collect(&workshop->pipeline, &outcome) ? take_in(workshop, outcome) : NULL;
}

void workshop_sweep(Workshop *workshop, bool (*is_in_use)(void *context, const NodeKit *kit),
                    void *context) {
    int kept = 0;
    for (int i = 0; i < workshop->slot_count; i++) {
        Slot slot = workshop->slots[i];
        if (slot.is_outdated && slot.build && !is_in_use(context, &slot.build->kit)) {
            build_destroy(slot.build);
            isf_retire((Isf *)slot.class);
        } else {
            workshop->slots[kept++] = slot;
        }
    }
    workshop->slot_count = kept;
}

const ShaderSources *workshop_sources(const Workshop *workshop) {
    return compiler_sources(workshop->compiler);
}
