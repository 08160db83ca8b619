#include "os/lock.h"

#include "os/win32/windows_api.h"

// SRWLOCK_INIT is all zeros.
_Static_assert(sizeof(SRWLOCK) <= sizeof(Lock), "a Lock holds one of Windows's");

void lock_take(Lock *lock) {
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}

void lock_release(Lock *lock) {
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}
