#include "io/audio/ring.h"

void ring_write(Ring *ring, const float *samples, size_t count) {
    size_t written = ring->written;
    if (count > RING_SAMPLES - (written - ring->read)) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        ring->samples[(written + i) % RING_SAMPLES] = samples[i];
    }
    ring->written = written + count;
}

size_t ring_read(Ring *ring, float *samples, size_t most) {
    size_t read = ring->read;
    size_t waiting = ring->written - read;
    size_t count = waiting < most ? waiting : most;
    for (size_t i = 0; i < count; i++) {
        samples[i] = ring->samples[(read + i) % RING_SAMPLES];
    }
    ring->read = read + count;
    return count;
}
