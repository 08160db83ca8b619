#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static FileKind kind_of(mode_t mode) {
    return S_ISREG(mode)    ? FILE_KIND_PLAIN
           : S_ISDIR(mode)  ? FILE_KIND_FOLDER
           : S_ISCHR(mode)  ? FILE_KIND_DEVICE
           : S_ISFIFO(mode) ? FILE_KIND_PIPE
                            : FILE_KIND_OTHER;
}

static FileStatus status_of(const struct stat *status) {
    uint64_t saved_at = (uint64_t)status->st_mtim.tv_sec << 32 | (uint64_t)status->st_mtim.tv_nsec;
    return (FileStatus){kind_of(status->st_mode), status->st_size, saved_at,
                        status->st_ino,           status->st_dev,  (int)status->st_nlink};
}

FileStatus file_status(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status_of(&status) : (FileStatus){.kind = FILE_KIND_MISSING};
}

FileStatus file_status_of_stream(FILE *stream) {
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? status_of(&status)
                                               : (FileStatus){.kind = FILE_KIND_MISSING};
}

bool file_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool file_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

char *file_real_path(const char *path) {
    return realpath(path, NULL);
}

FILE *file_open(const char *path, const char *mode) {
    char closed_on_exec[8];
    snprintf(closed_on_exec, sizeof closed_on_exec, "%se", mode);
    return fopen(path, closed_on_exec);
}

bool file_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

bool file_truncate(const char *path, int64_t size) {
    return truncate(path, size) == 0;
}

bool file_make_private(const char *path) {
    return chmod(path, 0600) == 0;
}

bool file_copy_permissions(const char *path, const char *other) {
    struct stat status;
    if (stat(other, &status) != 0) {
        return false;
    }
    if (chown(path, status.st_uid, status.st_gid) != 0) {
        status.st_mode &= ~(mode_t)(S_ISUID | S_ISGID);
    }
    return chmod(path, status.st_mode & ALLPERMS) == 0;
}

bool file_move(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool file_move_to_new(const char *from, const char *to) {
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0 ||
           ((errno == EINVAL || errno == ENOSYS) && file_move(from, to)); // NFS, for one
}

void file_delete(const char *path) {
    unlink(path);
}
