#include "base/pipeline.h"

#include "base/memory.h"

static const double POLL_SECONDS = 0.005;

void pipeline_init(Pipeline *pipeline, PipelinePlan plan) {
    *pipeline = (Pipeline){.plan = plan,
                           .waiting = queue_create(plan.most_jobs, plan.job_size),
                           .finished = queue_create(plan.most_jobs, plan.job_size)};
}

void pipeline_free(Pipeline *pipeline, void (*discard)(void *job)) {
    void *job = memory_zeroed(1, pipeline->plan.job_size);
    while (queue_take(pipeline->waiting, job, 1) > 0 ||
           queue_take(pipeline->finished, job, 1) > 0) {
        discard(job);
    }
    free(job);
    queue_destroy(pipeline->waiting);
    queue_destroy(pipeline->finished);
}

static void finish(Pipeline *pipeline, void *job) {
    pipeline->plan.work(pipeline->plan.context, job);
    queue_push(pipeline->finished, job);
    pipeline->finished_count++;
}

static void attend(const Pipeline *pipeline, bool is_beginning) {
    if (pipeline->plan.attend) {
        pipeline->plan.attend(pipeline->plan.context, is_beginning);
    }
}

static void work_until_stopped(void *context) {
    Pipeline *pipeline = context;
    void *job = memory_zeroed(1, pipeline->plan.job_size);
    attend(pipeline, true);
    while (worker_rest(&pipeline->worker, POLL_SECONDS)) {
        while (worker_rest(&pipeline->worker, 0) && queue_take(pipeline->waiting, job, 1) > 0) {
            finish(pipeline, job);
        }
    }
    attend(pipeline, false);
    free(job);
}

void pipeline_start_thread(Pipeline *pipeline, const char *name) {
    worker_start(&pipeline->worker, name, work_until_stopped, pipeline);
}

bool pipeline_works_on_the_spot(const Pipeline *pipeline) {
    return !pipeline->worker.thread && !pipeline->is_deferred;
}

bool pipeline_has_room(const Pipeline *pipeline) {
    return pipeline->count < pipeline->plan.most_jobs;
}

void pipeline_hand_in(Pipeline *pipeline, void *job) {
    pipeline->count++;
    if (pipeline_works_on_the_spot(pipeline)) {
        finish(pipeline, job);
    } else {
        queue_push(pipeline->waiting, job);
    }
}

bool pipeline_collect(Pipeline *pipeline, void *job) {
    if (pipeline->is_deferred && queue_take(pipeline->waiting, job, 1) > 0) {
        finish(pipeline, job);
    }
    if (queue_take(pipeline->finished, job, 1) == 0) {
        return false;
    }
    pipeline->count--;
    pipeline->finished_count--;
    return true;
}

int pipeline_backlog(const Pipeline *pipeline) {
    return pipeline->is_deferred ? 0 : pipeline->count - pipeline->finished_count;
}
