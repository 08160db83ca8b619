// /library: makes, names, changes and deletes the user's scenes and sets. docs/library.md lists
// them.
#pragma once

#include "edit/file_history.h"

typedef struct {
    FileHistory history;
    Knobs knobs;
} LibraryCommands;

// Adds them to the addresses of the history's show. They must not move afterwards.
void library_commands_init(LibraryCommands *commands, FileHistory history);
