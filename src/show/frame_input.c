#include "show/frame_input.h"

#include <stdlib.h>

void file_change_free(FileChange *change) {
    free(change->path);
    free(change->text.bytes);
    *change = (FileChange){0};
}
