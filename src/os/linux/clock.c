#include "os/clock.h"

#include <math.h>

static double read_clock(clockid_t which) {
    struct timespec now;
    clock_gettime(which, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double clock_work_seconds(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

void clock_sleep(double seconds) {
    if (seconds > 0) {
        struct timespec span = {(time_t)seconds, (long)((seconds - floor(seconds)) * 1e9)};
        nanosleep(&span, NULL);
    }
}
