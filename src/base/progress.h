// One line on a terminal that shows how far a long job is. Silent when stderr is anything else.
#pragma once

typedef struct {
    const char *job;
    long total;
    double started_at;
    double shown_at;
    long discounted; // done before `started_at`
} Progress;

Progress progress_start(const char *job, long total);
// What is done so far went at another pace, and says nothing of the time that is left.
void progress_discount(Progress *progress, long done);
void progress_show(Progress *progress, long done);
void progress_end(const Progress *progress);
