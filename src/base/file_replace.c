#include "base/file_replace.h"

#include <errno.h>
#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/memory.h"
#include "os/error.h"
#include "os/file.h"
#include "os/folder_lock.h"

static const double LOCK_SECONDS = 0.5;

typedef struct {
    const char *path;
    FileText text;
    bool is_private;
    const FileText *expected; // NULL takes anything
    uint32_t stamp;
} Replacement;

static bool refuse_writing(const char *path, Reason *reason) {
    return refuse(reason, "cannot write %s: %s", path, error_text(errno));
}

// From the start of the file, in one write.
static bool write_synced(FILE *stream, FileText text) {
    setvbuf(stream, NULL, _IONBF, 0);
    bool ok = fwrite(text.bytes, 1, text.size, stream) == text.size && file_sync(stream);
    int error = errno;
    bool is_closed = fclose(stream) == 0;
    errno = ok ? errno : error;
    return ok && is_closed;
}

// Its mode comes first, so that its text is never readable by more people than the file's.
static bool write_draft(const char *draft, const char *real, const Replacement *job) {
    file_delete(draft);
    FILE *stream = file_open(draft, "wbx");
    if (stream && job->is_private && !file_make_private(draft)) {
        fclose(stream);
        return false;
    }
    if (stream && !job->is_private) {
        file_copy_permissions(draft, real);
    }
    return stream && write_synced(stream, job->text);
}

static bool is_as_expected(const char *real, const FileText *expected) {
    if (!expected || !expected->bytes) {
        return !expected || (file_status(real).kind == FILE_KIND_MISSING && !file_is_link(real));
    }
    FileText now = file_read(real, NULL);
    bool is_same = now.bytes && file_text_equal(now, *expected);
    free(now.bytes);
    return is_same;
}

static bool overwrite(const char *real, FileText text) {
    FILE *stream = file_open(real, "r+b");
    return stream && write_synced(stream, text);
}

// A move would part the file from its hard links. Blank lines cover the rest of the old text until
// that is cut off.
static bool write_in_place(const char *real, FileText old, FileText text) {
    size_t size = text.size > old.size ? text.size : old.size;
    char *padded = memset(memory_zeroed(size + 1, 1), '\n', size);
    bool ok = overwrite(real, (FileText){memcpy(padded, text.bytes, text.size), size});
    int error = errno;
    free(padded);
    if (!ok) {
        overwrite(real, old);
    }
    file_truncate(real, (int64_t)(ok ? text.size : old.size));
    errno = error;
    return ok;
}

static bool put_in_place(const char *draft, const char *real, Replacement *job) {
    job->stamp = file_stamp(draft);
    if (job->expected && !job->expected->bytes) {
        return file_move_to_new(draft, real);
    }
    if (!job->expected || file_status(real).names == 1) {
        return file_move(draft, real);
    }
    bool ok = write_in_place(real, *job->expected, job->text);
    job->stamp = file_stamp(real);
    return ok;
}

static ReplaceResult replace_locked(const char *real, Replacement *job, Reason *reason) {
    char name[32]; // not after the file's, which may be as long as a name can be
    text_put(name, sizeof name, ".%08x.saving", hash_text(path_name(real)));
    char *draft = path_beside(real, name);
    ReplaceResult result = REPLACE_FAILED;
    bool is_damaged = false;
    if (!write_draft(draft, real, job)) {
        refuse_writing(job->path, reason);
    } else if (!is_as_expected(real, job->expected)) {
        result = REPLACE_OVERTAKEN;
    } else if (put_in_place(draft, real, job)) {
        result = REPLACE_DONE;
    } else {
        result = errno == EEXIST ? REPLACE_OVERTAKEN : REPLACE_FAILED;
        if (result == REPLACE_FAILED) {
            refuse_writing(job->path, reason);
            is_damaged = !is_as_expected(real, job->expected);
        }
    }
    if (is_damaged) {
        log_line("%s is damaged; its text is in %s", job->path, draft);
    } else {
        file_delete(draft);
    }
    free(draft);
    return result;
}

static bool lock_folder_of(const char *real, FolderLock *lock, Reason *reason) {
    return folder_lock_for(real, lock, LOCK_SECONDS) ||
           refuse(reason, "cannot write %s: another myxo is writing beside it", real);
}

static ReplaceResult replace(Replacement *job, Reason *reason) {
    char *real = path_canonical(job->path); // a symbolic link stays one
    FolderLock lock;
    ReplaceResult result = REPLACE_FAILED;
    if (job->expected && job->expected->bytes && file_exists(real) && !file_is_writable(real)) {
        refuse_writing(job->path, reason);
    } else if (folder_create_for(real, reason) && lock_folder_of(real, &lock, reason)) {
        result = replace_locked(real, job, reason);
        folder_lock_release(&lock);
    }
    free(real);
    return result;
}

bool file_replace(const char *path, FileText text, Reason *reason) {
    return replace(&(Replacement){path, .text = text}, reason) == REPLACE_DONE;
}

bool file_replace_private(const char *path, FileText text, Reason *reason) {
    return replace(&(Replacement){path, text, .is_private = true}, reason) == REPLACE_DONE;
}

ReplaceResult file_replace_expected(const char *path, FileText expected, FileText text,
                                    uint32_t *stamp, Reason *reason) {
    Replacement job = {path, text, .expected = &expected};
    ReplaceResult result = replace(&job, reason);
    *stamp = job.stamp;
    return result;
}
