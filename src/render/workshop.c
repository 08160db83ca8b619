#include "render/workshop.h"

#include "base/log.h"
#include "base/queue.h"
#include "base/worker.h"
#include "render/compiler.h"

enum { MOST_JOBS = 1024 };
static const double POLL_SECONDS = 0.005;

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
    Queue *jobs;
    Queue *outcomes;
    int job_count;
    atomic_int finished_count;
    Worker worker;
    SecondContext context;
    float density; // 0 until there is a thread
    bool is_deferred;
};

Workshop *workshop_create(Registry *registry, Problems *problems) {
    Workshop *workshop = memory_zeroed(1, sizeof *workshop);
    workshop->registry = registry;
    workshop->compiler = compiler_create(problems);
    workshop->jobs = queue_create(MOST_JOBS, sizeof(Job));
    workshop->outcomes = queue_create(MOST_JOBS, sizeof(Outcome));
    return workshop;
}

void workshop_destroy(Workshop *workshop) {
    if (workshop->worker.thread) {
        worker_finish(&workshop->worker); // its context must outlive what it is doing
    }
    for (Outcome outcome = {0}; queue_take(workshop->jobs, &outcome.job, 1) > 0;) {
        free(outcome.job.path);
        free(outcome.job.text);
    }
    for (Outcome outcome; queue_take(workshop->outcomes, &outcome, 1) > 0;) {
        outcome_free(&outcome);
    }
    for (int i = 0; i < workshop->slot_count; i++) {
        build_destroy(workshop->slots[i].build);
    }
    queue_destroy(workshop->jobs);
    queue_destroy(workshop->outcomes);
    compiler_destroy(workshop->compiler);
    free(workshop->slots);
    free(workshop);
}

static void run(Workshop *workshop, Job job) {
    Outcome outcome = compiler_run(workshop->compiler, job);
    if (job.density > 0) {
        glFinish(); // before the other context touches what this one made
    }
    queue_push(workshop->outcomes, &outcome);
    workshop->finished_count++;
}

static void work(void *context) {
    Workshop *workshop = context;
    workshop->context.use(workshop->context.owner, true);
    gpu_prepare_context();
    while (worker_rest(&workshop->worker, POLL_SECONDS)) {
        for (Job job; !workshop->worker.stopping && queue_take(workshop->jobs, &job, 1) > 0;) {
            run(workshop, job);
        }
    }
    workshop->context.use(workshop->context.owner, false);
}

void workshop_start_thread(Workshop *workshop, SecondContext context, float density) {
    workshop->context = context;
    workshop->density = density;
    worker_start(&workshop->worker, "compiler", work, workshop);
}

void workshop_defer(Workshop *workshop) {
    workshop->is_deferred = true;
}

static bool works_on_the_spot(const Workshop *workshop) {
    return !workshop->worker.thread && !workshop->is_deferred;
}

static void submit(Workshop *workshop, Job job) {
    job.density = workshop->density;
    workshop->job_count++;
    if (!works_on_the_spot(workshop)) {
        queue_push(workshop->jobs, &job);
    } else {
        run(workshop, job);
    }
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
    if (!slot_for(workshop, class) && workshop->job_count < MOST_JOBS) {
        add_slot(workshop, class)->is_building = true;
        if (!works_on_the_spot(workshop)) {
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
    return workshop->job_count;
}

int workshop_backlog(const Workshop *workshop) {
    return workshop->is_deferred ? 0 : workshop->job_count - workshop->finished_count;
}

void workshop_reload(Workshop *workshop, const char *path, const char *text) {
    if (workshop->job_count < MOST_JOBS) {
        submit(workshop, (Job){.path = text_copy(path), .text = text_copy(text)});
    } else {
        log_limited("%s was not reloaded: too many shaders are waiting", path);
    }
}

const NodeSpec *workshop_collect(Workshop *workshop) {
    Outcome outcome;
    if (workshop->is_deferred && queue_take(workshop->jobs, &outcome.job, 1) > 0) {
        run(workshop, outcome.job);
    }
    if (queue_take(workshop->outcomes, &outcome, 1) == 0) {
        return NULL;
    }
    workshop->job_count--;
    workshop->finished_count--;
    return take_in(workshop, outcome);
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
