// A night's inputs, from which its pictures can be drawn again. docs/formats.md has the format.
#pragma once

#include "base/file_type.h"
#include "base/recorded_reads.h"
#include "show/checkpoint.h"

enum { JOURNAL_FORMAT = 3, ENTRY_HEADER_BYTES = 5, MOST_ENTRY_BYTES = 64 << 20 };

// How one run of the show began.
typedef struct {
    uint32_t seed;
    char *folder; // that relative paths start from
    TextList operands;
    TextList mappings;
    TextList assignments;
    char *checkpoint; // empty unless it took up an earlier show
    Restoring restoring;
    bool compiles_ahead;
} Opening;

typedef struct {
    FrameInput input;
    int width;
    int height;
    float quality;
    int peeked_decks;
    bool has_trace;
} JournalFrame;

typedef enum { ENTRY_NONE, ENTRY_NOTE = 'N', ENTRY_OPENING = 'O', ENTRY_FRAME = 'F' } EntryKind;

typedef struct {
    EntryKind kind;
    union {
        RecordedRead note;
        Opening opening;
        JournalFrame frame;
    };
} JournalEntry;

// Zero is empty; the owner frees `bytes`.
typedef struct {
    uint8_t *bytes;
    size_t size;
    size_t capacity;
} Bytes;

// Appends it, with its header.
void journal_encode(const JournalEntry *entry, Bytes *bytes);

// From what follows a header. False if that is damaged. Free the entry whatever it gives.
bool journal_decode(int format, EntryKind kind, Bytes bytes, JournalEntry *entry);

void journal_entry_free(JournalEntry *entry);
void opening_free(Opening *opening);
