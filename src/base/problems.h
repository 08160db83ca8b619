// What is wrong with something that a user gave us.
#pragma once

#include "base/text.h"

// Why one operation failed, for its caller to report.
typedef struct {
    char text[512];
} Reason;

// Fills `reason` and gives false, so that a failing function can `return refuse(...)`.
bool refuse(Reason *reason, const char *format, ...) PRINTF_LIKE(2);

// Counts from 1. Line 0 means the file as a whole.
typedef struct {
    const char *path;
    int line;
    int column;
} Position;

// Columns count letters of UTF-8.
Position position_of_byte(const char *path, const char *text, size_t offset);

// Lines of "file:line:column: what is wrong". Zero is empty.
typedef struct {
    TextBuilder lines;
    int count;
} Problems;

// Does nothing if `problems` is NULL. Only a function that says so may be given that.
void problems_add(Problems *problems, Position position, const char *format, ...) PRINTF_LIKE(3);
// True once no more would be listed, so that a reader can give up on a hopeless file.
bool problems_are_many(const Problems *problems);
// Appends them, and empties `from`.
void problems_move(Problems *to, Problems *from);
void problems_free(Problems *problems);

// Keeps the first problem as the reason, empties the list and gives false.
bool problems_to_reason(Problems *problems, Reason *reason);

// The same without its place in `path`, for a text that is in no file.
bool problems_to_cause(Problems *problems, const char *path, Reason *reason);

// Prints the problems and empties the list. True if there were any.
bool problems_report(Problems *problems);
// The same, but the list stays.
void problems_report_copy(const Problems *problems);
// As the first, and says whether the saved file is now playing.
void problems_report_reload(Problems *problems, const char *path);
