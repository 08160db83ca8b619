#include "support/scratch.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "os/folder.h"
#include "os/random.h"
#include "support/testing.h"

char *scratch_create(void) {
    uint64_t number = 0;
    assert_true(random_secret(&number, sizeof number));
    char *parent = path_canonical(getenv("TEMP") ? getenv("TEMP") : "/tmp");
    char *folder = text_format("%s/myxo-%" PRIx64, parent, number);
    assert_true(folder_create(folder));
    free(parent);
    return folder;
}

void scratch_remove(char *folder) {
    DIR *listing = opendir(folder);
    assert_non_null(listing);
    for (const struct dirent *entry = NULL; (entry = readdir(listing));) {
        if (text_same(entry->d_name, ".") || text_same(entry->d_name, "..")) {
            continue;
        }
        char *path = path_from(folder, entry->d_name);
        if (folder_exists(path) && !file_is_link(path)) {
            scratch_remove(path);
        } else {
            file_delete(path);
            free(path);
        }
    }
    closedir(listing);
    assert_int_equal(rmdir(folder), 0);
    free(folder);
}

void set_variable(const char *name, const char *value) {
#ifdef _WIN32
    assert_int_equal(_putenv_s(name, value), 0);
#else
    assert_int_equal(setenv(name, value, true), 0);
#endif
}
