// Where the systems differ in a name or a fact, and not in code.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *program_ending;
    const char *offscreen_driver; // SDL's name for the one that draws with no window to be seen
    bool has_backslash_paths;     // so no file's name holds one
    bool has_linux_video;         // PipeWire and V4L2
    const char *port_lister;      // the command that names what holds a port

    // Environment variables. The user's folders lie in the home folder, unless one names them.
    const char *home_variable;
    const char *settings_variable;
    const char *local_variable; // for the state and the cache
} System;

extern const System SYSTEM;

#define LINUX_VIDEO_ONLY "PipeWire and V4L2 devices exist only on Linux"
