// Paths, and where myxo keeps things. The caller frees every `char *` that comes back.
// Within myxo, paths have forward slashes on every system: C:/gig/logo.png.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// FILENAME_MAX is only 260 on Windows.
enum { PATH_SIZE = 4096 };

// These two take a path as a user wrote it, on either system.
bool path_is_absolute(const char *path);
bool path_has_folder(const char *path);
// Of its drive or its network share, which comes before the root's slash; or 0.
size_t path_root_length(const char *path);

bool path_is_yaml(const char *path);
// Without its folder.
const char *path_name(const char *path);
// The file's name without folder or extension.
char *path_stem(const char *path);
// Both go by how they are written. The first gives the rest of the path, or NULL unless it lies in
// the folder, which may be NULL.
const char *path_within(const char *folder, const char *path);
bool paths_share_folder(const char *first, const char *second);
// As `path_from` a folder that starts at the root, without . and .., going by how it is written and
// so not by links.
char *path_tidy(const char *folder, const char *path);
// True for ~ and ~/NAME. Any other ~ is part of a name, as in ~draft.png or ./~/a.png.
bool path_is_from_home(const char *path);
// A path that a user typed on this system, with the home folder in the place of ~.
char *path_expand(const char *path);
// The same for one that `file` names, as seen from its folder. That may be from either system, so
// on Linux one with a backslash is looked for on the disk.
char *path_beside(const char *file, const char *path);
void path_put_beside(char *buffer, size_t size, const char *file, const char *path);
// Absolute and without links, so that one file has one name. A copy of `path` if it is missing.
char *path_canonical(const char *path);

// As seen from `folder`, unless it starts at the root.
char *path_from(const char *folder, const char *path);

// From the root, whether or not it exists.
char *path_absolute(const char *path);

// Of one of our other programs, which lie in this one's folder.
char *path_of_program(const char *name);

// Under the folder of shipped shaders, scenes and mappings, which $MYXO_DATA overrides. An
// installed program has it beside itself, wherever that is; any other uses the checkout that it was
// built from.
char *path_shipped(const char *name);
// Under myxo's folder in each of os/user_folders.h.
char *path_of_user(const char *name);
char *path_of_state(const char *name);
char *path_of_cache(const char *name);

#define PIPEWIRE_PREFIX "pipewire:"
// The NAME of pipewire:NAME, which may stand where a device's path does, and lies in no folder.
// NULL for any other path.
const char *path_pipewire_name(const char *path);
