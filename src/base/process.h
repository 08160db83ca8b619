// A child program that we feed through its standard input. No shell is involved.
#pragma once

#include <stdio.h>

#include "base/problems.h"

typedef struct {
    int id;
    FILE *input;
} Process;

// `arguments` ends in NULL; its first is looked up on the PATH.
bool process_start(Process *process, const char *const *arguments, Reason *reason);

// The same, but what it prints is thrown away.
bool process_start_quietly(Process *process, const char *const *arguments, Reason *reason);

// Both leave it to be finished.
bool process_is_running(const Process *process);
void process_kill(const Process *process);

// Closes the input and waits. True if the program succeeded.
bool process_finish(Process *process);
