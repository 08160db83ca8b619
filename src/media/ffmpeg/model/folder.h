// The folder of a model, outside which nothing is opened on its behalf.
#pragma once

#include <assimp/cfileio.h>

#include "base/file.h"

typedef struct {
    char *model;   // its real path
    TextList read; // real paths too
    int64_t bytes; // that those hold
    char *lack;    // the first file that could not be had, and why; NULL if none
} ModelFolder;

ModelFolder model_folder_of(const char *path);

// By a name as a model has it. Empty if it is missing or lies elsewhere.
FileText model_folder_read(ModelFolder *folder, const char *name);
// Unless something is lacking already. `why` follows the name.
void model_folder_note_lack(ModelFolder *folder, const char *name, const char *why);

// Through which assimp opens every file.
struct aiFileIO model_folder_io(ModelFolder *folder);
