#include "engine/journal_summary.h"

#include "base/log.h"
#include "base/time_text.h"
#include "engine/journal_reader.h"

// False if it has no frame.
static bool log_runs(JournalReader *reader, const char *path) {
    double start = NAN;
    double seconds = 0;
    bool is_new_run = false;
    for (const JournalEntry *entry = NULL; (entry = journal_reader_next(reader));) {
        const FrameInput *input = &entry->frame.input;
        is_new_run |= entry->kind == ENTRY_OPENING;
        if (entry->kind != ENTRY_FRAME) {
            continue;
        }
        if (isnan(start)) {
            start = input->time;
            log_line("%s begins at %s", path, time_of_day_text(input->date[3]).text);
        } else if (is_new_run) {
            log_line("%s has a restart at %s", path, time_text(input->time - start).text);
        }
        seconds = fmax(input->time - start, seconds);
        is_new_run = false;
    }
    if (!isnan(start)) {
        log_line("%s is %s long", path, time_text(seconds).text);
    }
    return !isnan(start);
}

void journal_summarize(const char *path, Problems *problems) {
    JournalReader reader;
    Reason reason;
    if (!journal_reader_open(&reader, path, &reason)) {
        problems_add(problems, (Position){.path = path}, "cannot be read: %s", reason.text);
    } else if (!log_runs(&reader, path)) {
        problems_add(problems, (Position){.path = path}, "is a journal with no whole frame");
    }
    journal_reader_close(&reader);
}
