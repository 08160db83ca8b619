#include "os/lock.h"

#include <pthread.h>

// PTHREAD_MUTEX_INITIALIZER is all zeros in each of Linux's C libraries.
_Static_assert(sizeof(pthread_mutex_t) <= sizeof(Lock), "a Lock holds a mutex");

void lock_take(Lock *lock) {
    pthread_mutex_lock((pthread_mutex_t *)lock);
}

void lock_release(Lock *lock) {
    pthread_mutex_unlock((pthread_mutex_t *)lock);
}
