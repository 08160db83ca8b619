// What stands in the header of each recording of a show, so that it is known under any name.
#pragma once

#include <stdbool.h>

// Where a take begins in the journal that was kept meanwhile. Below 0 if there was none.
typedef struct {
    double journal_seconds;
    double day_seconds; // the local time of that frame, which tells one journal from another
} TakeStart;

typedef struct {
    char text[64];
} RecordingMark;

RecordingMark recording_mark(TakeStart start);

// `start` may be NULL.
bool file_is_recording(const char *path, TakeStart *start);

// Logs where `path` begins in its journal, as a time that --from takes.
void take_start_report(const char *path, TakeStart start);
