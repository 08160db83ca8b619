// A mutex for a static variable, which has no moment at which to create one of SDL's.
#pragma once

// Zero is ready.
typedef struct {
    long long opaque[8];
} Lock;

void lock_take(Lock *lock);
void lock_release(Lock *lock);
