// One line on a terminal that shows how far a long job is. Silent when stderr is anything else.
#pragma once

typedef struct {
    const char *job;
    long total;
    double started_at;
    double shown_at;
} Progress;

Progress progress_start(const char *job, long total);
void progress_show(Progress *progress, long done);
void progress_end(const Progress *progress);
