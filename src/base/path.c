#include "base/path.h"

#include <string.h>

#include "base/file.h"
#include "base/memory.h"

bool path_is_yaml(const char *path) {
    return text_ends_with(path, ".yaml") || text_ends_with(path, ".yml");
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path) {
    char *stem = text_copy(path_name(path));
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem) {
        *dot = '\0';
    }
    return stem;
}

char *path_absolute(const char *path) {
    char *here = path_canonical(".");
    char *absolute = path[0] == '/' ? text_copy(path) : text_format("%s/%s", here, path);
    free(here);
    return absolute;
}

void path_put_beside(char *buffer, size_t size, const char *file, const char *path) {
    int folder_length = path[0] == '/' ? 0 : (int)(path_name(file) - file);
    text_put(buffer, size, "%.*s%s", folder_length, file, path);
}

char *path_beside(const char *file, const char *path) {
    size_t size = strlen(file) + strlen(path) + 1;
    char *joined = memory_zeroed(size, 1);
    path_put_beside(joined, size, file, path);
    return joined;
}

char *path_canonical(const char *path) {
    char *canonical = realpath(path, NULL);
    return canonical ? canonical : text_copy(path);
}

static const char *variable_or(const char *name, const char *fallback) {
    const char *value = getenv(name);
    return value && *value ? value : fallback;
}

char *path_shipped(const char *name) {
    char *program = path_canonical("/proc/self/exe");
    char *beside = path_beside(program, MYXO_INSTALLED_DATA);
    char *installed = path_canonical(beside);
    const char *folder = folder_exists(installed) ? installed : MYXO_CHECKOUT;
    char *path = text_format("%s/%s", variable_or("MYXO_DATA", folder), name);
    free(installed);
    free(beside);
    free(program);
    return path;
}

static char *path_in_home(const char *variable, const char *usual, const char *name) {
    const char *folder = variable_or(variable, NULL);
    return folder ? text_format("%s/myxo/%s", folder, name)
                  : text_format("%s/%s/myxo/%s", variable_or("HOME", "."), usual, name);
}

char *path_of_user(const char *name) {
    return path_in_home("XDG_CONFIG_HOME", ".config", name);
}

char *path_of_state(const char *name) {
    return path_in_home("XDG_STATE_HOME", ".local/state", name);
}

char *path_of_cache(const char *name) {
    return path_in_home("XDG_CACHE_HOME", ".cache", name);
}
