#include "live/tidier.h"

#include <malloc.h>

static const double SECONDS_BETWEEN_ROUNDS = 5;

static void tidy_until_stopped(void *worker) {
    while (worker_rest(worker, SECONDS_BETWEEN_ROUNDS)) {
        malloc_trim(0);
    }
}

void tidier_start(Worker *worker) {
    worker_start(worker, "tidier", tidy_until_stopped, worker);
}
