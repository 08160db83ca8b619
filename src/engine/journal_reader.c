#include "engine/journal_reader.h"

#include <errno.h>
#include <string.h>

#include "os/error.h"
#include "os/file.h"

// 0 if it is no journal.
static long read_format(FILE *file) {
    char line[32];
    bool is_ours = fgets(line, sizeof line, file) && text_starts_with(line, JOURNAL_MAGIC);
    return is_ours ? strtol(line + strlen(JOURNAL_MAGIC), NULL, 10) : 0;
}

bool file_is_journal(const char *path) {
    FILE *file = file_stamp(path) ? file_open(path, "rb") : NULL;
    bool is_journal = file && read_format(file) > 0;
    if (file) {
        fclose(file);
    }
    return is_journal;
}

bool journal_reader_open(JournalReader *reader, const char *path, Reason *reason) {
    *reader = (JournalReader){.file = file_open(path, "rb")};
    if (!reader->file) {
        return refuse(reason, "cannot open %s: %s", path, error_text(errno));
    }
    reader->format = read_format(reader->file);
    reader->start = ftell(reader->file);
    return reader->format <= JOURNAL_FORMAT ||
           refuse(reason, "%s is a journal of format %ld, which needs a newer myxo", path,
                  reader->format);
}

void journal_reader_close(JournalReader *reader) {
    journal_entry_free(&reader->entry);
    free(reader->bytes.bytes);
    if (reader->file) {
        fclose(reader->file);
    }
}

void journal_reader_rewind(JournalReader *reader) {
    fseek(reader->file, reader->start, SEEK_SET);
}

const JournalEntry *journal_reader_next(JournalReader *reader) {
    journal_entry_free(&reader->entry);
    uint8_t header[ENTRY_HEADER_BYTES] = {0};
    size_t count = fread(header, 1, sizeof header, reader->file);
    uint32_t size = 0;
    memcpy(&size, header + 1, sizeof size);
    reader->was_cut = count > 0;
    if (count < sizeof header || size == 0 || size > MOST_ENTRY_BYTES) {
        return NULL;
    }
    Bytes *bytes = &reader->bytes;
    if (size > bytes->capacity) {
        bytes->capacity = size;
        bytes->bytes = memory_checked(realloc(bytes->bytes, size));
    }
    bytes->size = fread(bytes->bytes, 1, size, reader->file);
    reader->was_cut = bytes->size < size ||
                      !journal_decode((int)reader->format, header[0], *bytes, &reader->entry);
    return reader->was_cut ? NULL : &reader->entry;
}
