// A mutex that, unlike SDL's, is neither created nor destroyed. No thread may take it twice.
#pragma once

// Zero is ready.
typedef struct {
    long long opaque[8];
} Lock;

void lock_take(Lock *lock);
void lock_release(Lock *lock);
