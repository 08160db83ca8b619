// A child program. No shell is involved.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Process Process;

// Ctrl+C reaches only the last kind, so the others can finish what we gave them.
typedef enum {
    PROCESS_STREAMED, // through `process_offer`; we keep its complaints
    PROCESS_READ,     // through `process_read`; we keep its complaints
    PROCESS_ASKED,    // through both
    PROCESS_IN_PLACE, // it has our terminal and our open files, as if it were us
} ProcessKind;

// `arguments` ends in NULL; its first is looked up on the PATH. NULL on failure, and errno says
// why.
Process *process_start(ProcessKind kind, const char *const *arguments);
// The same for this very program, even if its file has since been replaced. The first argument is
// only what it is called.
Process *process_start_self(ProcessKind kind, const char *const *arguments);

// So that it sees the end of its input.
void process_close_input(Process *process);

// Both give the number of bytes: 0 if none passed in that time, and -1 at the end.
int process_offer(const Process *process, const void *bytes, size_t most, double seconds);
int process_read(const Process *process, void *bytes, size_t most, double seconds);

// The start of what it has written to stderr so far.
void process_read_complaints(const Process *process, char *text, size_t size);

// What its main thread is doing.
typedef struct {
    enum { ACTIVITY_WAITING, ACTIVITY_RUNNING, ACTIVITY_ON_DISK, ACTIVITY_SUSPENDED } state;
    double work;          // seconds that all its threads have spent on a processor
    bool is_held_by_user; // in a debugger, or by dragging its window
} ProcessActivity;

ProcessActivity process_activity(const Process *process);

// These leave it to be finished.
bool process_is_running(const Process *process);
void process_ask_to_end(const Process *process);
void process_kill(const Process *process);

typedef struct {
    int status;        // as a shell would give it
    const char *crash; // in the system's words; NULL if it ended by itself
    bool was_killed;   // that crash was the doing of a person, of us, or of a lack of memory
} ProcessEnding;

// Closes its pipes, waits for its end, and frees `process`.
ProcessEnding process_finish(Process *process);
