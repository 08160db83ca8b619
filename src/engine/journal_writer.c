#include "engine/journal_writer.h"

#include <errno.h>
#include <stdio.h>

#include "base/log.h"
#include "base/worker.h"
#include "os/error.h"
#include "os/file.h"
#include "os/lock.h"

static const double WRITE_SECONDS = 0.05;
enum { WRITES_A_SYNC = 100, MOST_WAITING_BYTES = 256 << 20 };
// Room for a disk that stalls for many seconds, so that a frame need not allocate.
enum { FIRST_CAPACITY = 4 << 20 };

struct JournalWriter {
    Worker worker;
    RecordedReads *reads;
    const char *wanted_path;
    JournalMark *mark;
    Lock lock; // guards the next three
    Bytes waiting;
    int64_t waiting_frames;
    bool is_closed;
};

JournalEnd journal_mark_end(const JournalMark *mark) {
    return mark->ends[mark->newest];
}

static void move_mark(JournalMark *mark, int64_t bytes, int64_t more_frames) {
    int other = !mark->newest;
    mark->ends[other] = (JournalEnd){bytes, journal_mark_end(mark).frames + more_frames};
    mark->newest = other;
}

static Bytes empty_buffer(void) {
    return (Bytes){memory_zeroed(FIRST_CAPACITY, 1), .capacity = FIRST_CAPACITY};
}

static void add_note(void *writer, const RecordedRead *note) {
    journal_writer_add(writer, &(JournalEntry){ENTRY_NOTE, .note = *note});
}

JournalWriter *journal_writer_create(RecordedReads *reads) {
    JournalWriter *writer = memory_zeroed(1, sizeof *writer);
    writer->waiting = empty_buffer();
    writer->reads = reads;
    recorded_reads_watch(reads, add_note, writer);
    return writer;
}

void journal_writer_add(JournalWriter *writer, const JournalEntry *entry) {
    lock_take(&writer->lock);
    writer->is_closed |= writer->waiting.size > MOST_WAITING_BYTES;
    if (!writer->is_closed) {
        journal_encode(entry, &writer->waiting);
        writer->waiting_frames += entry->kind == ENTRY_FRAME;
    }
    lock_release(&writer->lock);
}

static FILE *open_file(JournalWriter *writer, Reason *reason) {
    JournalMark *mark = writer->mark;
    if (!mark->path[0]) {
        char *path = file_claim(writer->wanted_path, reason);
        if (!path) {
            return NULL;
        }
        text_put(mark->path, sizeof mark->path, "%s", path);
        log_line("journal: writing %s", path);
        free(path);
    }
    int64_t whole_bytes = journal_mark_end(mark).bytes;
    FILE *file = file_truncate(mark->path, whole_bytes) ? file_open(mark->path, "ab") : NULL;
    if (!file) {
        refuse(reason, "cannot write %s: %s", mark->path, error_text(errno));
    } else if (whole_bytes == 0) {
        fprintf(file, JOURNAL_MAGIC "%d\n", JOURNAL_FORMAT);
    }
    return file;
}

static bool write_until_stopped(JournalWriter *writer, FILE *file, Reason *reason) {
    Bytes taken = empty_buffer();
    bool ok = true;
    bool goes_on = true;
    for (unsigned writes = 1; ok && goes_on; writes++) {
        goes_on = worker_rest(&writer->worker, WRITE_SECONDS);
        lock_take(&writer->lock);
        Bytes spare = {taken.bytes, 0, taken.capacity};
        taken = writer->waiting;
        writer->waiting = spare;
        int64_t frames = writer->waiting_frames;
        writer->waiting_frames = 0;
        bool has_overflowed = writer->is_closed;
        lock_release(&writer->lock);
        ok = ((taken.size == 0 || fwrite(taken.bytes, taken.size, 1, file) == 1) &&
              fflush(file) == 0 && (writes % WRITES_A_SYNC != 0 || file_sync(file))) ||
             refuse(reason, "cannot write %s: %s", writer->mark->path, error_text(errno));
        if (ok) {
            move_mark(writer->mark, file_status_of_stream(file).size, frames);
        }
        ok = ok && (!has_overflowed || refuse(reason, "the disk is not keeping up"));
    }
    free(taken.bytes);
    return ok;
}

static void work(void *context) {
    JournalWriter *writer = context;
    Reason reason;
    FILE *file = writer->mark->has_failed ? NULL : open_file(writer, &reason);
    if (!writer->mark->has_failed && !(file && write_until_stopped(writer, file, &reason))) {
        log_line("journal: %s; it ends here, and the show goes on", reason.text);
        writer->mark->has_failed = true;
    }
    if (file) {
        fclose(file);
    }
    lock_take(&writer->lock);
    writer->is_closed = true;
    lock_release(&writer->lock);
}

void journal_writer_start(JournalWriter *writer, const char *path, JournalMark *mark) {
    writer->wanted_path = path;
    writer->mark = mark;
    worker_start(&writer->worker, "journal", work, writer);
}

void journal_writer_destroy(JournalWriter *writer) {
    if (!writer) {
        return;
    }
    recorded_reads_watch(writer->reads, NULL, NULL);
    if (worker_stop(&writer->worker)) {
        free(writer->waiting.bytes);
        free(writer);
    }
}
