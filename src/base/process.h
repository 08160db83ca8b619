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

// Closes the input and waits. True if the program succeeded.
bool process_finish(Process *process);
