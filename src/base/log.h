// Messages for the person at the terminal, on stderr. Any thread may call these.
#pragma once

#include "base/text.h"

void log_line(const char *format, ...) PRINTF_LIKE(1);

// For complaints that input can provoke without end: a line is not repeated within a minute, and
// after a burst of different lines only one comes every few seconds.
void log_limited(const char *format, ...) PRINTF_LIKE(1);

// Any number of writes may fail on a full disk. Only the first is reported.
void log_failed_write(const char *cause);

// From now on, what a paused terminal or a full pipe cannot take at once is dropped.
void log_never_wait(void);
// Whole lines, exactly as they are.
void log_write(const char *lines);

// Replaces control characters, so that text from a file or the network cannot drive the terminal.
void log_make_printable(char *text);

// The latest lines are kept, for the panel.
enum { LOG_RECENT_LINES = 40 };

typedef struct {
    char text[512];
    bool is_problem; // in a file
} LogLine;

// For a line that went to `log_write`.
void log_remember(const char *text, int length, bool is_problem);
// Gives the line numbered `*next`, or the oldest that is kept, and steps on. False past the last.
bool log_recall(unsigned *next, LogLine *line);
// How many problems there have been, kept or not.
unsigned log_problem_count(void);
