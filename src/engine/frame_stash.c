#include "engine/frame_stash.h"

#include <errno.h>

#include "base/file.h"
#include "base/memory.h"
#include "gpu/pass.h"
#include "os/error.h"
#include "os/program.h"

static bool refuse_file(const FrameStash *stash, Reason *reason) {
    return refuse(reason, "cannot keep frames in %s: %s", stash->path, error_text(errno));
}

bool frame_stash_open(FrameStash *stash, const char *beside, Size size, bool has_alpha,
                      Reason *reason) {
    char *name = text_format("unfinished-%d.frames", program_id());
    char *wanted = path_beside(beside, name);
    *stash = (FrameStash){file_claim(wanted, reason), .channels = has_alpha ? GL_RGBA : GL_RGB,
                          .size = (size_t)size_area(size) * (has_alpha ? 4 : 3) + 1};
    free(wanted);
    free(name);
    stash->frame = memory_zeroed(stash->size, 1);
    stash->file = stash->path ? file_open(stash->path, "w+b") : NULL;
    return stash->file || (stash->path && refuse_file(stash, reason));
}

void frame_stash_close(FrameStash *stash) {
    if (stash->file) {
        fclose(stash->file);
    }
    if (stash->path) {
        file_delete(stash->path);
    }
    free(stash->path);
    free(stash->frame);
}

bool frame_stash_put(FrameStash *stash, const Texture *picture, bool is_limited, Reason *reason) {
    texture_read(picture, stash->channels, GL_UNSIGNED_BYTE, stash->frame);
    stash->frame[stash->size - 1] = is_limited;
    return (fwrite(stash->frame, stash->size, 1, stash->file) == 1 && fflush(stash->file) == 0) ||
           refuse_file(stash, reason);
}

bool frame_stash_take(FrameStash *stash, const Texture *picture, bool *is_limited, Reason *reason) {
    if ((!stash->is_read && fseek(stash->file, 0, SEEK_SET) != 0) ||
        fread(stash->frame, stash->size, 1, stash->file) != 1) {
        return refuse_file(stash, reason);
    }
    stash->is_read = true;
    texture_write_channels(picture, stash->channels, GL_UNSIGNED_BYTE, stash->frame);
    *is_limited = stash->frame[stash->size - 1];
    return true;
}
