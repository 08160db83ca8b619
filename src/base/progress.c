#include "base/progress.h"

#include <stdio.h>

#include "os/clock.h"
#include "os/terminal.h"

static const double UPDATE_SECONDS = 0.2;
static const char CLEAR_LINE[] = "\r\033[K";

Progress progress_start(const char *job, long total) {
    return (Progress){job, total, clock_seconds(), 0, 0};
}

void progress_discount(Progress *progress, long done) {
    progress->started_at = clock_seconds();
    progress->discounted = done;
}

void progress_show(Progress *progress, long done) {
    double now = clock_seconds();
    if (now - progress->shown_at < UPDATE_SECONDS || !stream_is_terminal(stderr)) {
        return;
    }
    progress->shown_at = now;
    fprintf(stderr, "%s%s %ld of %ld", CLEAR_LINE, progress->job, done, progress->total);
    if (done > progress->discounted) {
        double each = (now - progress->started_at) / (double)(done - progress->discounted);
        long left = (long)(each * (double)(progress->total - done));
        fprintf(stderr, ", %ld:%02ld left", left / 60, left % 60);
    }
}

void progress_end(const Progress *progress) {
    if (progress->shown_at > 0) {
        fputs(CLEAR_LINE, stderr);
    }
}
