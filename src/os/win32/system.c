#include "os/system.h"

const System SYSTEM = {
    .program_ending = ".exe",
    .offscreen_driver = "windows", // with a hidden window
    .has_backslash_paths = true,
    .port_lister = "netstat -ano",
    .home_variable = "USERPROFILE",
    .settings_variable = "APPDATA",
    .local_variable = "LOCALAPPDATA",
};
