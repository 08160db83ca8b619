#include "base/worker.h"

#include <SDL_thread.h>
#include <math.h>

#include "base/memory.h"
#include "os/clock.h"

static const double LONGEST_NAP = 0.02;
static const double SECONDS_TO_STOP = 2;

static int run_thread(void *argument) {
    Worker *worker = argument;
    worker->run(worker->context);
    worker->finished = true;
    return 0;
}

void worker_start(Worker *worker, const char *name, void (*run)(void *context), void *context) {
    worker->run = run;
    worker->context = context;
    worker->thread = memory_checked(SDL_CreateThread(run_thread, name, worker));
}

bool worker_rest(Worker *worker, double seconds) {
    double end = clock_seconds() + seconds;
    while (!worker->stopping && seconds > 0) {
        clock_sleep(fmin(seconds, LONGEST_NAP));
        seconds = end - clock_seconds();
    }
    return !worker->stopping;
}

void worker_ask_to_stop(Worker *worker) {
    worker->stopping = true;
}

bool worker_has_ended(const Worker *worker) {
    return worker->finished;
}

bool worker_stop(Worker *worker) {
    if (!worker->thread) {
        return true;
    }
    worker->stopping = true;
    double deadline = clock_seconds() + SECONDS_TO_STOP;
    while (!worker->finished && clock_seconds() < deadline) {
        clock_sleep(0.002);
    }
    if (!worker->finished) {
        SDL_DetachThread(worker->thread);
        return false;
    }
    SDL_WaitThread(worker->thread, NULL);
    return true;
}

void worker_finish(Worker *worker) {
    worker->stopping = true;
    SDL_WaitThread(worker->thread, NULL); // which takes NULL
}
