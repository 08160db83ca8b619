// What every job of myxo-media shares. A job that cannot go on ends the process, so it frees
// nothing that it needs only once. media/protocol.h describes the jobs.
#pragma once

#include <stddef.h>

#include "base/text.h"

typedef struct {
    const char *path;
    double numbers[8];
    const char *other_path; // or NULL
} Job;

void job_still(const Job *job);
void job_model(const Job *job);
void job_sound(const Job *job);
void job_clip(const Job *job);
void job_record(const Job *job);
void job_share(const Job *job);
void job_render(const Job *job);
void job_codecs(const Job *job);
void job_pipewire_in(const Job *job);
void job_pipewire_out(const Job *job);
void job_pipewire_list(const Job *job);

// Keeps FFmpeg's log off the terminal.
void job_begin(void);

// The message is for the user, and goes after the file's name.
_Noreturn void job_fail(const char *format, ...) PRINTF_LIKE(1);

// Passes on the result of a call of FFmpeg's, or fails with what its error means.
int job_check(int result);
void *job_check_memory(void *allocation);

// Fails for a picture that is over the limit.
void job_check_size(int width, int height);

// How many errors the readers of containers have logged, as they do at an end that comes too soon.
int job_container_errors(void);

void job_answer(const void *bytes, size_t size);
