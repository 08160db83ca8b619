#include "media/recording_mark.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/time_text.h"
#include "media/destination.h"

static const char MARK[] = "myxo-live-recording";
static const char JOURNAL[] = " journal ";

RecordingMark recording_mark(TakeStart start) {
    RecordingMark mark;
    text_put(mark.text, sizeof mark.text, "%s%s%.3f %.3f;", MARK, JOURNAL, start.journal_seconds,
             start.day_seconds);
    return mark;
}

// Older recordings have the mark alone.
static TakeStart read_start(const char *after_mark) {
    if (!text_starts_with(after_mark, JOURNAL)) {
        return (TakeStart){-1, 0};
    }
    char *end = NULL;
    TakeStart start = {.journal_seconds = strtod(after_mark + strlen(JOURNAL), &end)};
    start.day_seconds = strtod(end, &end);
    return *end == ';' ? start : (TakeStart){-1, 0};
}

bool file_is_recording(const char *path, TakeStart *start) {
    char header[8192] = "";
    bool may_be = destination_find(DESTINATION_RECORDING, path, &(Reason){0}) && file_exists(path);
    size_t size = may_be ? file_read_start(path, header, sizeof header - 1) : 0;
    for (const char *at = header; at + strlen(MARK) <= header + size; at++) {
        if (memcmp(at, MARK, strlen(MARK)) == 0) {
            if (start) {
                *start = read_start(at + strlen(MARK));
            }
            return true;
        }
    }
    return false;
}

void take_start_report(const char *path, TakeStart start) {
    log_line("%s begins at %s, which is %s into its journal", path,
             time_of_day_text(start.day_seconds).text, time_text(start.journal_seconds).text);
}
