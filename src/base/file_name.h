// Names for files, from what a user has typed or a browser has sent.
#pragma once

#include "base/problems.h"

enum { FILE_NAME_SIZE = 101 };

// Gives a name with no folder, that Linux, Windows and a command line all take as it is, and that
// is not hidden. A long one is cut before its ending. A name that it gave comes back unchanged.
bool file_name_make_safe(const char *wish, char name[FILE_NAME_SIZE], Reason *reason);
