// This process itself.
#pragma once

#include <stddef.h>

// No other running process has it.
int program_id(void);

// For a child of our own: it goes by `name` in lists of processes, and ends when its parent does.
void program_attach_to_parent(const char *name);

// From now on, writing to a closed pipe or past a quota fails, and does not end the program.
void program_survive_failed_writes(void);

// From now on, an allocation fails if it would take the process more than `bytes` past what it has.
void program_limit_memory(size_t bytes);

// Hands freed memory back to the system. It may take some milliseconds.
void program_return_free_memory(void);

// For a live show: from now on the system is neither to sleep nor to slow this process.
void program_stay_awake(void);
