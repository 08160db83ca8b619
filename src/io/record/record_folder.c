#include "io/record/record_folder.h"

#include <string.h>

#include "base/memory.h"
#include "base/open_problems.h"
#include "base/path.h"
#include "base/worker.h"
#include "os/file.h"
#include "os/lock.h"

static const double SECONDS_BETWEEN_LOOKS = 1;

struct RecordFolder {
    Worker worker;
    Lock lock;      // guards the next
    char *moved_to; // NULL once the thread has taken it
};

void record_folder_report(const char *loss, const char *cause) {
    Reason problem = {""};
    if (loss) {
        refuse(&problem, "%s: %s", loss, cause);
    }
    open_problem_put("folder", "/record", problem.text);
}

// A missing folder is made when it is needed, so the nearest one above it must allow that.
static bool is_usable(const char *path, Reason *reason) {
    char *nearest = text_copy(path);
    for (char *slash = strrchr(nearest, '/');
         slash && file_status(nearest).kind == FILE_KIND_MISSING; slash = strrchr(nearest, '/')) {
        slash[slash == nearest + path_root_length(nearest) && slash[1]] =
            '\0'; // the root keeps its slash
    }
    FileKind kind = file_status(nearest).kind;
    bool ok = kind == FILE_KIND_MISSING ||
              (kind == FILE_KIND_FOLDER
                   ? file_is_writable(nearest) || refuse(reason, "%s may not be written", nearest)
                   : refuse(reason, "%s is not a folder", nearest));
    free(nearest);
    return ok;
}

static void watch(void *context) {
    RecordFolder *folder = context;
    char *path = NULL;
    bool was_usable = true;
    while (worker_rest(&folder->worker, SECONDS_BETWEEN_LOOKS)) {
        lock_take(&folder->lock);
        char *moved_to = folder->moved_to;
        folder->moved_to = NULL;
        lock_release(&folder->lock);
        bool has_moved = moved_to && path;
        if (moved_to) {
            free(path);
            path = moved_to;
        }
        Reason reason = {""};
        bool usable = !path || is_usable(path, &reason);
        if (has_moved || usable != was_usable) {
            record_folder_report(usable ? NULL : "takes and screenshots cannot be saved",
                                 reason.text);
        }
        was_usable = usable;
    }
    free(path);
}

RecordFolder *record_folder_start(void) {
    RecordFolder *folder = memory_zeroed(1, sizeof *folder);
    worker_start(&folder->worker, "record folder", watch, folder);
    return folder;
}

void record_folder_stop(RecordFolder *folder) {
    if (worker_stop(&folder->worker)) {
        free(folder->moved_to);
        free(folder);
    }
}

void record_folder_move(RecordFolder *folder, char *path) {
    lock_take(&folder->lock);
    free(folder->moved_to);
    folder->moved_to = path;
    lock_release(&folder->lock);
}
