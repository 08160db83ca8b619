#include "os/user_folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/system.h"

// From the XDG Base Directory Specification. SDL knows only its folder for data.
static const struct {
    const char *variable;
    const char *usual;
} FOLDERS[] = {
    [USER_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
    [USER_STATE] = {"XDG_STATE_HOME", ".local/state"},
    [USER_CACHE] = {"XDG_CACHE_HOME", ".cache"},
};

static const char *variable_or(const char *name, const char *otherwise) {
    const char *value = name ? getenv(name) : NULL;
    return value && *value ? value : otherwise;
}

char *user_folder(UserFolder which) {
    const char *own = which == USER_SETTINGS ? SYSTEM.settings_variable : SYSTEM.local_variable;
    const char *chosen = variable_or(FOLDERS[which].variable, variable_or(own, NULL));
    if (chosen) {
        return strdup(chosen);
    }
    char *path = NULL;
    return asprintf(&path, "%s/%s", user_home(), FOLDERS[which].usual) < 0 ? NULL : path;
}

const char *user_home(void) {
    return variable_or(SYSTEM.home_variable, ".");
}
