// Reads a journal's entries in order, as far as they are whole.
#pragma once

#include <stdio.h>

#include "engine/journal.h"

typedef struct {
    FILE *file;
    long format;
    long start;
    Bytes bytes;
    JournalEntry entry;
    bool was_cut; // it did not end with a whole entry
} JournalReader;

// By its first bytes, whatever its name or format.
bool file_is_journal(const char *path);

// Close it whatever this gives.
bool journal_reader_open(JournalReader *reader, const char *path, Reason *reason);
void journal_reader_close(JournalReader *reader);
void journal_reader_rewind(JournalReader *reader);

// Valid until the next call. NULL at the end, or at a cut.
const JournalEntry *journal_reader_next(JournalReader *reader);
