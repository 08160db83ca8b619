#include "base/file.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"

FileText file_read(const char *path, Problems *problems) {
    Position whole = {.path = path};
    FILE *stream = fopen(path, "rbe");
    if (!stream) {
        problems_add(problems, whole, "cannot be opened: %s", strerror(errno));
        return (FileText){0};
    }
    char *bytes = memory_checked(malloc(MOST_TEXT_FILE_BYTES + 1));
    size_t size = fread(bytes, 1, MOST_TEXT_FILE_BYTES + 1, stream);
    FileText text = {0};
    if (ferror(stream)) {
        problems_add(problems, whole, "cannot be read: %s", strerror(errno));
    } else if (size > MOST_TEXT_FILE_BYTES) {
        problems_add(problems, whole, "is over the limit of 1 MiB for a text file");
    } else {
        text = file_text_copy((FileText){bytes, size});
    }
    free(bytes);
    fclose(stream);
    return text;
}

bool file_write(const char *path, const void *bytes, size_t size, Reason *reason) {
    FILE *stream = fopen(path, "wbe");
    bool written = stream && fwrite(bytes, 1, size, stream) == size;
    bool closed = stream && fclose(stream) == 0;
    if (written && closed) {
        return true;
    }
    refuse(reason, "cannot write %s: %s", path, strerror(errno));
    struct stat status;
    if (stream && lstat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        unlink(path);
    }
    return false;
}

FileText file_text_copy(FileText text) {
    return (FileText){memcpy(memory_zeroed(text.size + 1, 1), text.bytes, text.size), text.size};
}

static bool sync_to_disk(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    bool synced = file >= 0 && fsync(file) == 0;
    return file >= 0 && close(file) == 0 && synced;
}

// Empty first, so that its text is never readable by others.
static bool create_private(const char *path, Reason *reason) {
    return file_write(path, "", 0, reason) &&
           (chmod(path, 0600) == 0 || refuse(reason, "cannot write %s: %s", path, strerror(errno)));
}

static bool replace(const char *path, FileText text, bool is_private, Reason *reason) {
    char *real = path_canonical(path); // a link stays a link
    char *draft = text_format("%s.saving", real);
    bool ok = folder_create_for(real, reason) && (!is_private || create_private(draft, reason)) &&
              file_write(draft, text.bytes, text.size, reason) &&
              ((sync_to_disk(draft) && rename(draft, real) == 0) ||
               refuse(reason, "cannot write %s: %s", path, strerror(errno)));
    if (!ok) {
        unlink(draft);
    }
    free(draft);
    free(real);
    return ok;
}

bool file_replace(const char *path, FileText text, Reason *reason) {
    return replace(path, text, false, reason);
}

bool file_replace_private(const char *path, FileText text, Reason *reason) {
    return replace(path, text, true, reason);
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uint32_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return 0;
    }
    uint32_t time = hash_pair((uint32_t)status.st_mtim.tv_sec, (uint32_t)status.st_mtim.tv_nsec);
    return hash_pair(time, hash_pair((uint32_t)status.st_size, (uint32_t)status.st_ino)) | 1;
}

static void lower_case(const char *name, char lower[NAME_MAX + 1]) {
    do {
        *lower++ = (char)tolower((unsigned char)*name);
    } while (*name++);
}

// As a file manager does: in any letter case, and 9 before 10.
static int compare_names(const struct dirent **first, const struct dirent **second) {
    char names[2][NAME_MAX + 1];
    lower_case((*first)->d_name, names[0]);
    lower_case((*second)->d_name, names[1]);
    return strverscmp(names[0], names[1]);
}

void folder_list(const char *folder, TextList *paths) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, compare_names);
    const char *slash = text_ends_with(folder, "/") ? "" : "/";
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            text_list_add(paths, text_format("%s%s%s", folder, slash, entries[i]->d_name));
        }
        free(entries[i]);
    }
    free(entries);
}

bool folder_create_for(const char *path, Reason *reason) {
    char *folder = text_copy(path);
    bool ok = true;
    for (char *slash = strchr(folder, '/'); ok && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (slash != folder && mkdir(folder, 0777) != 0 && errno != EEXIST) {
            ok = refuse(reason, "cannot create the folder %s: %s", folder, strerror(errno));
        }
        *slash = '/';
    }
    free(folder);
    return ok;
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
        int file = open(free_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            return free_path;
        }
        error = errno;
        free(free_path);
    }
    refuse(reason, "cannot write %s: %s", path, strerror(error));
    return NULL;
}
