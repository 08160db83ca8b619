// Writes a journal on a thread of its own. If the disk fails, it says so once and stops.
#pragma once

#include <stdatomic.h>

#include "base/path.h"
#include "engine/journal.h"

typedef struct JournalWriter JournalWriter;

// What the file holds for certain. A crash may leave more, which the next run cuts off.
typedef struct {
    int64_t bytes;
    int64_t frames;
} JournalEnd;

// Where the journal stands, for the show's next run to go on from. Zero is not begun.
typedef struct {
    char path[PATH_SIZE];
    JournalEnd ends[2];
    atomic_int newest; // the other may be half written
    bool has_failed;
} JournalMark;

JournalEnd journal_mark_end(const JournalMark *mark);

// From now on it keeps in memory the answers that `reads` gives, which must outlive it.
JournalWriter *journal_writer_create(RecordedReads *reads);
// An existing file is left alone, and the next free name taken. The mark must outlive the writer.
void journal_writer_start(JournalWriter *writer, const char *path, JournalMark *mark);
void journal_writer_destroy(JournalWriter *writer);

// Never waits for the disk.
void journal_writer_add(JournalWriter *writer, const JournalEntry *entry);
