#include "os/system.h"

const System SYSTEM = {
    .program_ending = "",
    .offscreen_driver = "offscreen",
    .has_linux_video = true,
    .port_lister = "ss -tulpn",
    .home_variable = "HOME",
};
