#include "cli/doctor/gpus.h"

// Windows's GPUs are not listed.
StrongerGpu gpus_find_stronger(const char *vendor) {
    (void)vendor;
    return (StrongerGpu){0};
}
