// Slow jobs that come back in the order in which they were handed in. Offline they are done on the
// spot, in a live show on a thread, and in a replay only when they are collected.
#pragma once

#include "base/queue.h"
#include "base/worker.h"

typedef struct {
    size_t job_size;
    int most_jobs;
    void *context;
    void (*work)(void *context, void *job);
    void (*attend)(void *context, bool is_beginning); // optional: the thread's first and last act
} PipelinePlan;

typedef struct {
    PipelinePlan plan;
    Queue *waiting;
    Queue *finished;
    int count; // handed in, and not yet collected
    atomic_int finished_count;
    bool is_deferred; // its owner sets this for a replay
    Worker worker;
} Pipeline;

// It must not move afterwards.
void pipeline_init(Pipeline *pipeline, PipelinePlan plan);
// Once its worker has ended. `discard` is given each job that is left, done or not.
void pipeline_free(Pipeline *pipeline, void (*discard)(void *job));

void pipeline_start_thread(Pipeline *pipeline, const char *name);
bool pipeline_works_on_the_spot(const Pipeline *pipeline);

bool pipeline_has_room(const Pipeline *pipeline);
// There must be room. It copies the job, and may change `job` first.
void pipeline_hand_in(Pipeline *pipeline, void *job);
// False if none is finished.
bool pipeline_collect(Pipeline *pipeline, void *job);
// Those that could not be collected now.
int pipeline_backlog(const Pipeline *pipeline);
