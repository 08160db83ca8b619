#pragma once

// The one line from which a program's C library gets those arguments back. They end in NULL. The
// caller frees it; NULL if there is no memory.
char *command_line_of(const char *const *arguments);
