#include "base/file.h"

#include <errno.h>
#include <string.h>

#include "base/file_type.h"
#include "base/hash.h"
#include "base/memory.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/folder.h"

static FileType type_of(const char *path, const char *bytes, size_t size) {
    FileType named = file_type_of_name(path);
    return named == FILE_TYPE_TEXT ? file_type_of_bytes(bytes, size) : named;
}

static FileText read_whole(const char *path, bool wants_text, Problems *problems) {
    Position whole = {.path = path};
    FILE *stream = file_open(path, "rb");
    if (!stream) {
        problems_add(problems, whole, "cannot be opened: %s", error_text(errno));
        return (FileText){0};
    }
    char *bytes = memory_checked(malloc(MOST_TEXT_FILE_BYTES + 1));
    size_t size = fread(bytes, 1, MOST_TEXT_FILE_BYTES + 1, stream);
    FileType type = wants_text ? type_of(path, bytes, size) : FILE_TYPE_TEXT;
    FileText text = {0};
    if (ferror(stream)) {
        problems_add(problems, whole, "cannot be read: %s", error_text(errno));
    } else if (type != FILE_TYPE_TEXT) {
        problems_add(problems, whole, "%s", file_type_explain(type));
    } else if (size > MOST_TEXT_FILE_BYTES) {
        problems_add(problems, whole, "is over the limit of 1 MiB for a text file");
    } else {
        text = file_text_copy((FileText){bytes, size});
    }
    free(bytes);
    fclose(stream);
    return text;
}

FileText file_read(const char *path, Problems *problems) {
    return read_whole(path, false, problems);
}

FileText file_read_text(const char *path, Problems *problems) {
    return read_whole(path, true, problems);
}

size_t file_read_start(const char *path, char *bytes, size_t size) {
    FILE *stream = file_open(path, "rb");
    if (!stream) {
        return 0;
    }
    size_t count = fread(bytes, 1, size, stream);
    fclose(stream);
    return count;
}

bool file_write(const char *path, const void *bytes, size_t size, Reason *reason) {
    FILE *stream = file_open(path, "wb");
    bool written = stream && fwrite(bytes, 1, size, stream) == size;
    bool closed = stream && fclose(stream) == 0;
    if (written && closed) {
        return true;
    }
    refuse(reason, "cannot write %s: %s", path, error_text(errno));
    if (stream && !file_is_link(path) && file_status(path).kind == FILE_KIND_PLAIN) {
        file_delete(path);
    }
    return false;
}

FileText file_text_copy(FileText text) {
    return (FileText){memcpy(memory_zeroed(text.size + 1, 1), text.bytes, text.size), text.size};
}

bool file_text_equal(FileText first, FileText second) {
    return first.size == second.size && memcmp(first.bytes, second.bytes, first.size) == 0;
}

bool file_exists(const char *path) {
    FileKind kind = file_status(path).kind;
    return kind != FILE_KIND_MISSING && kind != FILE_KIND_FOLDER;
}

bool folder_exists(const char *path) {
    return file_status(path).kind == FILE_KIND_FOLDER;
}

uint32_t file_stamp(const char *path) {
    FileStatus status = file_status(path);
    if (status.kind != FILE_KIND_PLAIN) {
        return 0;
    }
    uint32_t time = hash_pair((uint32_t)(status.saved_at >> 32), (uint32_t)status.saved_at);
    return hash_pair(time, hash_pair((uint32_t)status.size, (uint32_t)status.identity)) | 1;
}

typedef struct {
    const char *folder;
    TextList *paths;
} Listing;

static void add_path(void *context, const char *name) {
    const Listing *listing = context;
    const char *slash = text_ends_with(listing->folder, "/") ? "" : "/";
    text_list_add(listing->paths, text_format("%s%s%s", listing->folder, slash, name));
}

void folder_list(const char *folder, TextList *paths) {
    folder_each_name(folder, add_path, &(Listing){folder, paths});
}

bool folder_create_for(const char *path, Reason *reason) {
    char *folder = text_copy(path);
    bool ok = true;
    char *root = folder + path_root_length(folder);
    for (char *slash = strchr(root, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (slash != root && !folder_create(folder)) {
            ok = refuse(reason, "cannot create the folder %s: %s", folder, error_text(errno));
        }
        *slash = '/';
    }
    free(folder);
    return ok;
}

bool folder_lock_for(const char *path, FolderLock *lock, double seconds) {
    static const double POLL_SECONDS = 0.01;
    char *folder = path_beside(path, ".");
    bool is_locked = false;
    for (double end = clock_seconds() + seconds;
         !(is_locked = folder_lock_try(lock, folder)) && clock_seconds() < end;) {
        clock_sleep(POLL_SECONDS);
    }
    free(folder);
    return is_locked;
}

char *file_claim(const char *path, Reason *reason) {
    enum { MOST_NAMESAKES = 10000 };
    if (!folder_create_for(path, reason)) {
        return NULL;
    }
    const char *dot = strrchr(path_name(path), '.');
    int stem = (int)(dot && dot != path_name(path) ? (size_t)(dot - path) : strlen(path));
    int error = EEXIST;
    for (int number = 1; error == EEXIST && number <= MOST_NAMESAKES; number++) {
        char *free_path = number == 1 ? text_copy(path)
                                      : text_format("%.*s-%d%s", stem, path, number, path + stem);
        FILE *stream = file_open(free_path, "wbx");
        if (stream) {
            fclose(stream);
            return free_path;
        }
        error = errno;
        free(free_path);
    }
    refuse(reason, "cannot write %s: %s", path, error_text(error));
    return NULL;
}
