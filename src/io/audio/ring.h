// Carries samples from one writing thread to one reading thread, without a lock.
#pragma once

#include <stdatomic.h>
#include <stddef.h>

enum { RING_SAMPLES = 1 << 19 };

// Zero is empty.
typedef struct {
    float samples[RING_SAMPLES];
    atomic_size_t written;
    atomic_size_t read;
} Ring;

// Writes all of them or, if they do not fit, none; so channels stay in step.
void ring_write(Ring *ring, const float *samples, size_t count);

// Gives the number read.
size_t ring_read(Ring *ring, float *samples, size_t most);
