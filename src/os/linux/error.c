#include "os/error.h"

#include <string.h>

const char *error_text(int error) {
    return strerror(error);
}
