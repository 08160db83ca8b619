#include "os/folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

bool folder_create(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

static void lower_case(const char *name, char lower[NAME_MAX + 1]) {
    do {
        *lower++ = (char)tolower((unsigned char)*name);
    } while (*name++);
}

static int compare_names(const struct dirent **first, const struct dirent **second) {
    char names[2][NAME_MAX + 1];
    lower_case((*first)->d_name, names[0]);
    lower_case((*second)->d_name, names[1]);
    return strverscmp(names[0], names[1]);
}

void folder_each_name(const char *path, void (*take)(void *context, const char *name),
                      void *context) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, compare_names);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.') {
            take(context, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
}

bool folder_enter(const char *path) {
    return chdir(path) == 0;
}

bool folder_free_bytes(const char *path, uint64_t *bytes) {
    struct statvfs disk;
    if (statvfs(path, &disk) != 0) {
        return false;
    }
    *bytes = (uint64_t)disk.f_bavail * disk.f_frsize;
    return true;
}
