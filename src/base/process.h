// A child program that we feed through its standard input, or read from. No shell is involved.
#pragma once

#include <stdio.h>

#include "base/problems.h"

typedef struct {
    int id;
    FILE *input;    // it has either this or the next
    int output;     // a descriptor
    int complaints; // another, or -1 if they go to our terminal
} Process;

// `arguments` ends in NULL; its first is looked up on the PATH.
bool process_start(Process *process, const char *const *arguments, Reason *reason);

// The same, but its complaints are kept from the terminal.
bool process_start_quietly(Process *process, const char *const *arguments, Reason *reason);

// We get its standard output, and keep its complaints too.
bool process_start_for_reading(Process *process, const char *const *arguments, Reason *reason);

// Gives the number of bytes: 0 if none came in time, and -1 at the end.
int process_read(const Process *process, void *bytes, size_t most, double seconds);

// Both leave it to be finished.
bool process_is_running(const Process *process);
void process_kill(const Process *process);

// The cause in its first complaint so far, without the name of a file or host. Empty if it has
// none.
Reason process_complaint(const Process *process);

// Waits that long at most for it to end by itself.
void process_await(const Process *process, double seconds);
// So that it sees the end of its input.
void process_close_input(Process *process);

// Closes the pipe and waits. True if the program succeeded.
bool process_finish(Process *process);
