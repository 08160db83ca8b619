// A background thread that can be asked to stop, and abandoned if a driver has hung it.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    struct SDL_Thread *thread;
    void (*run)(void *context);
    void *context;
    atomic_bool stopping;
    atomic_bool finished;
} Worker;

// `run` should return soon after `worker_rest` gives false. The Worker must not move meanwhile.
void worker_start(Worker *worker, const char *name, void (*run)(void *context), void *context);

// For the worker's own thread: sleeps, then says whether to go on.
bool worker_rest(Worker *worker, double seconds);

// Neither waits. `worker_stop` must still follow.
void worker_ask_to_stop(Worker *worker);
bool worker_has_ended(const Worker *worker);

// False if the thread did not end in time; all that it uses must then be left allocated. This and
// the next also take a worker that was never started.
bool worker_stop(Worker *worker);

// Waits however long it takes.
void worker_finish(Worker *worker);
