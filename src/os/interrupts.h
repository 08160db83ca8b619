// Ctrl+C, and the system's request that we end, for a program with one thread and no SDL events.
#pragma once

#include <stdbool.h>

// From now on they wait for `interrupts_await`, and do not end the program.
void interrupts_hold(void);
void interrupts_release(void);

// True if one has come, before or within that time. A child's end may cut the wait short.
bool interrupts_await(double seconds);
