#include "os/user_folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// From the XDG Base Directory Specification. SDL knows only its folder for data.
static const struct {
    const char *variable;
    const char *usual;
} FOLDERS[] = {
    [USER_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
    [USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    [USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
};

char *user_folder(UserFolder which) {
    const char *chosen = getenv(FOLDERS[which].variable);
    if (chosen && *chosen) {
        return strdup(chosen);
    }
    char *path = NULL;
    return asprintf(&path, "%s/%s", user_home(), FOLDERS[which].usual) < 0 ? NULL : path;
}

const char *user_home(void) {
    const char *home = getenv("HOME");
    return home && *home ? home : ".";
}
