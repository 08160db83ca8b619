#include "media/still.h"

#include <stdlib.h>

#include "media/media_process.h"

static const int64_t MOST_FILE_BYTES = 256 << 20;

static bool receive(const Process *process, int longest, Bitmap *bitmap, bool *plays) {
    StillAnswer answer;
    if (!media_receive(process, &answer, sizeof answer, NULL) || answer.width < 1 ||
        answer.height < 1 || answer.width > longest || answer.height > longest) {
        return false;
    }
    *bitmap = (Bitmap){.width = answer.width, .height = answer.height};
    *plays = answer.plays;
    size_t size = bitmap_area(bitmap) * sizeof *bitmap->pixels;
    bitmap->pixels = malloc(size);
    return bitmap->pixels && media_receive(process, bitmap->pixels, size, NULL);
}

bool still_read(const char *path, StillPlan plan, Bitmap *bitmap, bool *plays, Reason *reason) {
    *bitmap = (Bitmap){0};
    if (!media_file_is_there(path, reason)) {
        return false;
    }
    if (file_status(path).size > MOST_FILE_BYTES) {
        return refuse(reason, "it is over the limit of 256 MiB");
    }
    char numbers[64];
    text_put(numbers, sizeof numbers, "%d %d %d %d %d", plan.longest, plan.premultiplies,
             plan.width, plan.height, plan.covers);
    Process *process = media_start(PROCESS_READ, "still", path, numbers, NULL, reason);
    if (!process) {
        return false;
    }
    bool ok = receive(process, plan.longest, bitmap, plays);
    media_stop(process, reason);
    if (!ok) {
        free(bitmap->pixels);
        *bitmap = (Bitmap){0};
    }
    return ok;
}
