#include "os/thread.h"

#include "os/win32/windows_api.h"

void thread_lower_priority(ThreadPriority priority) {
    SetThreadPriority(GetCurrentThread(), priority == PRIORITY_LOW ? THREAD_PRIORITY_BELOW_NORMAL
                                                                   : THREAD_PRIORITY_IDLE);
}
