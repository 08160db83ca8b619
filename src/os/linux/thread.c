#include "os/thread.h"

#include <sys/resource.h>
#include <unistd.h>

void thread_lower_priority(ThreadPriority priority) {
    static const int NICENESS[] = {[PRIORITY_LOW] = 5, [PRIORITY_LOWEST] = 19};
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS[priority]);
}
