#include "io/panel/upload_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "os/error.h"
#include "os/folder.h"
#include "os/folder_lock.h"

static const double LOCK_SECONDS = 120;
enum { MOST_DRAFTS = 16, BLOCK_BYTES = 16384, SYNC_BYTES = 16 << 20 };

static bool refuse_writing(const UploadFile *file, const char *path, UploadResult *result) {
    return upload_refuse(result, 507, "%s was not saved: %s (%.*s)", file->plan.name,
                         error_text(errno), (int)(path_name(path) - path), path);
}

static bool refuse_because(const UploadFile *file, const Reason *cause, UploadResult *result) {
    return upload_refuse(result, 507, "%s was not saved: %s", file->plan.name, cause->text);
}

static bool refuse_conflict(const UploadFile *file, UploadResult *result) {
    return upload_refuse(result, 409, "%s is there already", file->plan.name);
}

UploadFile upload_file_of(const UploadPlan *plan) {
    char *folder = path_of_user(plan->folder);
    UploadFile file = {.plan = *plan};
    TextList paths = {0};
    folder_list(folder, &paths);
    for (int i = 0; i < paths.count; i++) { // myxo could not tell the two apart
        if (text_same(path_name(paths.items[i]), plan->name)) {
            text_put(file.plan.name, sizeof file.plan.name, "%s", path_name(paths.items[i]));
        }
    }
    file.path = path_from(folder, file.plan.name);
    text_list_free(&paths);
    free(folder);
    return file;
}

void upload_file_free(UploadFile *file) {
    if (file->stream) {
        fclose(file->stream);
    }
    if (file->draft) {
        file_delete(file->draft);
    }
    file_lock_release(file->lock);
    free(file->draft);
    free(file->path);
}

static bool is_taken(const char *path) {
    return file_status(path).kind != FILE_KIND_MISSING || file_is_link(path);
}

bool upload_file_check(const UploadFile *file, UploadResult *result) {
    FileStatus old = file_status(file->path);
    if (old.kind != FILE_KIND_MISSING && old.kind != FILE_KIND_PLAIN) {
        return upload_refuse(result, 422, "%s is the name of a folder or a device",
                             file->plan.name);
    }
    if (!file->plan.replaces && is_taken(file->path) && old.size != file->plan.size) {
        return refuse_conflict(file, result);
    }
    char *folder = path_beside(file->path, ".");
    uint64_t room = 0;
    bool is_full = folder_free_bytes(folder, &room) && room < (uint64_t)file->plan.size;
    free(folder);
    errno = ENOSPC;
    return !is_full || refuse_writing(file, file->path, result);
}

// Another upload holds it while it compares or keeps a whole clip.
static bool lock_folder(const UploadFile *file, FolderLock *lock, UploadResult *result) {
    return folder_lock_for(file->path, lock, LOCK_SECONDS) ||
           upload_refuse(result, 503, "%s was not saved: its folder is busy", file->plan.name);
}

static void delete_if_left_over(const char *draft) {
    FileLock *lock = file_status(draft).kind == FILE_KIND_PLAIN ? file_lock_try(draft) : NULL;
    if (lock) {
        file_delete(draft);
        file_lock_release(lock);
    }
}

static void open_draft(UploadFile *file) {
    int error = 0;
    for (int number = 0; number < MOST_DRAFTS; number++) {
        char name[32];
        text_put(name, sizeof name, ".upload-%d", number);
        char *draft = path_beside(file->path, name);
        delete_if_left_over(draft);
        if (!file->stream) {
            file->stream = file_open(draft, "wbx");
            error = errno;
            file->draft = file->stream ? text_copy(draft) : NULL;
            file->lock = file->stream ? file_lock_try(draft) : NULL;
        }
        free(draft);
    }
    errno = error;
}

bool upload_file_open(UploadFile *file, UploadResult *result) {
    Reason cause;
    FolderLock lock;
    if (!folder_create_for(file->path, &cause)) {
        return refuse_because(file, &cause, result);
    }
    if (!lock_folder(file, &lock, result)) {
        return false;
    }
    open_draft(file);
    bool ok = file->stream || refuse_writing(file, file->path, result);
    folder_lock_release(&lock);
    return ok;
}

// It syncs as it goes, so that a save of the show's never queues behind a whole clip.
bool upload_file_write(UploadFile *file, const char *bytes, size_t size, UploadResult *result) {
    file->written += (int64_t)size;
    bool syncs = file->written == file->plan.size || file->written % SYNC_BYTES < (int64_t)size;
    return (fwrite(bytes, 1, size, file->stream) == size &&
            (!syncs || (fflush(file->stream) == 0 && file_sync(file->stream)))) ||
           refuse_writing(file, file->path, result);
}

static bool close_both(FILE *first, FILE *second, bool ok) {
    int error = errno;
    if (first) {
        fclose(first);
    }
    if (second) {
        fclose(second);
    }
    errno = error;
    return ok;
}

static bool have_same_bytes(const char *path, const char *other) {
    FILE *first = file_open(path, "rb");
    FILE *second = file_open(other, "rb");
    bool is_same = first && second;
    while (is_same && !feof(first)) {
        char blocks[2][BLOCK_BYTES];
        size_t size = fread(blocks[0], 1, BLOCK_BYTES, first);
        is_same = fread(blocks[1], 1, BLOCK_BYTES, second) == size && !ferror(first) &&
                  memcmp(blocks[0], blocks[1], size) == 0;
    }
    return close_both(first, second, is_same);
}

static bool copy(const char *from, const char *to) {
    FILE *source = file_open(from, "rb");
    FILE *target = source ? file_open(to, "wb") : NULL;
    bool ok = target != NULL;
    while (ok && !feof(source)) {
        char block[BLOCK_BYTES];
        size_t size = fread(block, 1, sizeof block, source);
        ok = !ferror(source) && fwrite(block, 1, size, target) == size;
    }
    return close_both(source, target, ok && fflush(target) == 0 && file_sync(target));
}

// A copy is kept, since a move would leave a moment with no file, and cannot reach another disk.
static bool replace(const UploadFile *file, UploadResult *result) {
    char *deleted = path_of_user("deleted");
    char *wish = path_from(deleted, file->plan.name);
    Reason cause;
    char *kept = file_claim(wish, &cause);
    bool ok = (kept || refuse_because(file, &cause, result)) &&
              (copy(file->path, kept) || refuse_writing(file, wish, result)) &&
              (file_move(file->draft, file->path) || refuse_writing(file, file->path, result));
    if (kept && !ok) {
        file_delete(kept);
    }
    free(kept);
    free(wish);
    free(deleted);
    return ok;
}

// A link is itself replaced, so nothing is ever written outside the folder.
static bool take_name(const UploadFile *file, UploadResult *result) {
    if (!is_taken(file->path)) {
        return file_move_to_new(file->draft, file->path) ||
               (errno == EEXIST ? refuse_conflict(file, result)
                                : refuse_writing(file, file->path, result));
    }
    bool is_plain = file_status(file->path).kind == FILE_KIND_PLAIN;
    if (is_plain && have_same_bytes(file->draft, file->path)) {
        file_delete(file->draft);
        return true;
    }
    if (!file->plan.replaces) {
        return refuse_conflict(file, result);
    }
    return is_plain
               ? replace(file, result)
               : file_move(file->draft, file->path) || refuse_writing(file, file->path, result);
}

bool upload_file_land(UploadFile *file, UploadResult *result) {
    fclose(file->stream); // the last write has synced it
    file->stream = NULL;
    FolderLock lock;
    if (!lock_folder(file, &lock, result)) {
        return false;
    }
    bool ok = take_name(file, result);
    if (ok) {
        free(file->draft); // whose name is now free for another upload
        file->draft = NULL;
    }
    folder_lock_release(&lock);
    return ok;
}
