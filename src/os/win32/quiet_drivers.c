#include "os/quiet_drivers.h"

// Windows's drivers print nothing.
void quiet_drivers(void) {
}
