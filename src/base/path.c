#include "base/path.h"

#include <SDL_filesystem.h>
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "os/system.h"
#include "os/user_folders.h"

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

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

static bool has_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':' && is_slash(path[2]);
}

bool path_is_absolute(const char *path) {
    return path[0] == '/' || has_drive(path) || (is_slash(path[0]) && is_slash(path[1]));
}

size_t path_root_length(const char *path) {
    if (has_drive(path)) {
        return strlen("C:");
    }
    if (!SYSTEM.has_backslash_paths || !text_starts_with(path, "//")) {
        return 0;
    }
    size_t length = 2 + strcspn(path + 2, "/"); // the server, and then its share
    return path[length] ? length + 1 + strcspn(path + length + 1, "/") : length;
}

bool path_has_folder(const char *path) {
    return strpbrk(path, "/\\") != NULL;
}

static void turn_backslashes(char *path) {
    for (char *slash = path; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
}

// One that the system or its shell has given. Gives `path`.
static char *from_system(char *path) {
    if (SYSTEM.has_backslash_paths) {
        turn_backslashes(path);
    }
    return path;
}

char *path_from(const char *folder, const char *path) {
    return path_is_absolute(path) ? text_copy(path) : text_format("%s/%s", folder, path);
}

char *path_absolute(const char *path) {
    char *here = path_canonical(".");
    char *absolute = path_from(here, path);
    free(here);
    return absolute;
}

const char *path_within(const char *folder, const char *path) {
    size_t length = folder ? strlen(folder) : 0;
    return folder && strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1
                                                                               : NULL;
}

bool paths_share_folder(const char *first, const char *second) {
    ptrdiff_t length = path_name(first) - first;
    return path_name(second) - second == length && strncmp(first, second, (size_t)length) == 0;
}

char *path_tidy(const char *folder, const char *path) {
    char *tidy = path_from(folder, path);
    size_t root = path_root_length(tidy);
    size_t length = root;
    for (const char *name = tidy + root; *(name += strspn(name, "/"));) {
        size_t size = strcspn(name, "/");
        if (size == 2 && strncmp(name, "..", 2) == 0) {
            while (length > root && tidy[--length] != '/') {
            }
        } else if (size > 1 || name[0] != '.') {
            memmove(tidy + length + 1, name, size);
            tidy[length] = '/';
            length += size + 1;
        }
        name += size;
    }
    tidy[length] = '\0';
    return tidy;
}

bool path_is_from_home(const char *path) {
    return path[0] == '~' && (is_slash(path[1]) || path[1] == '\0');
}

const char *path_pipewire_name(const char *path) {
    return text_starts_with(path, PIPEWIRE_PREFIX) ? path + strlen(PIPEWIRE_PREFIX) : NULL;
}

void path_put_beside(char *buffer, size_t size, const char *file, const char *path) {
    bool is_from_home = path_is_from_home(path);
    const char *folder = is_from_home ? user_home() : file;
    size_t length = is_from_home ? strlen(folder)
                    : path_is_absolute(path) || path_pipewire_name(path)
                        ? 0
                        : (size_t)(path_name(file) - file);
    text_put(buffer, size, "%.*s%s", (int)length, folder, path + is_from_home);
    from_system(buffer);
    // It was written on Windows, unless a file here has a backslash in its very name.
    if (strchr(path, '\\') && !path_pipewire_name(path) && length < strlen(buffer) &&
        strchr(buffer + length, '\\') && file_status(buffer).kind == FILE_KIND_MISSING) {
        turn_backslashes(buffer + length);
    }
}

char *path_beside(const char *file, const char *path) {
    size_t size = strlen(path_is_from_home(path) ? user_home() : file) + strlen(path) + 1;
    char *joined = memory_zeroed(size, 1);
    path_put_beside(joined, size, file, path);
    return joined;
}

char *path_expand(const char *path) {
    bool is_from_home = path_is_from_home(path) && (path[1] != '\\' || SYSTEM.has_backslash_paths);
    return from_system(text_format("%s%s", is_from_home ? user_home() : "", path + is_from_home));
}

char *path_canonical(const char *path) {
    char *canonical = file_real_path(path);
    return canonical ? canonical : text_copy(path);
}

static char *beside_program(const char *name, const char *ending) {
    char *folder = SDL_GetBasePath();
    char *path = text_format("%s%s%s", folder ? folder : "/", name, ending);
    SDL_free(folder);
    return from_system(path);
}

char *path_of_program(const char *name) {
    return beside_program(name, SYSTEM.program_ending);
}

char *path_shipped(const char *name) {
    const char *chosen = getenv("MYXO_DATA");
    char *beside = beside_program(MYXO_INSTALLED_DATA, "");
    char *installed = path_canonical(beside);
    const char *folder =
        file_status(installed).kind == FILE_KIND_FOLDER ? installed : MYXO_CHECKOUT;
    char *data = path_expand(chosen && *chosen ? chosen : folder);
    char *path = text_format("%s/%s", data, name);
    free(data);
    free(installed);
    free(beside);
    return path;
}

static char *path_in(UserFolder which, const char *name) {
    char *folder = memory_checked(user_folder(which));
    char *path = from_system(text_format("%s/myxo/%s", folder, name));
    free(folder);
    return path;
}

char *path_of_user(const char *name) {
    return path_in(USER_SETTINGS, name);
}

char *path_of_state(const char *name) {
    return path_in(USER_STATE, name);
}

char *path_of_cache(const char *name) {
    return path_in(USER_CACHE, name);
}
