// Writes a journal on a thread of its own. If the disk fails, it says so once and stops.
#pragma once

#include <stdio.h>

#include "engine/journal.h"

typedef struct JournalWriter JournalWriter;

// Where the journal stands, for the show's next life to go on from. Zero is not begun.
typedef struct {
    char path[FILENAME_MAX];
    _Atomic int64_t whole_bytes; // any after them are part of an entry
    bool has_failed;
} JournalMark;

// From now on it keeps in memory the answers that `reads` gives, which must outlive it.
JournalWriter *journal_writer_create(RecordedReads *reads);
// An existing file is left alone, and the next free name taken. The mark must outlive the writer.
void journal_writer_start(JournalWriter *writer, const char *path, JournalMark *mark);
void journal_writer_destroy(JournalWriter *writer);

// Never waits for the disk.
void journal_writer_add(JournalWriter *writer, const JournalEntry *entry);
