// What SDL's threads lack.
#pragma once

typedef enum { PRIORITY_LOW, PRIORITY_LOWEST } ThreadPriority;

// Of the calling thread, and of the programs that it starts.
void thread_lower_priority(ThreadPriority priority);
