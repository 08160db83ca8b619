#include "engine/offline_output.h"

#include "base/memory.h"
#include "gpu/pass.h"

bool offline_output_open(OfflineOutput *out, FrameWriterPlan plan, Reason *reason) {
    *out = (OfflineOutput){0};
    out->output = scope_texture(&out->scope, GL_RGBA8, (Size){plan.width, plan.height});
    if (out->scope.failed) {
        *reason = out->scope.reason;
        return false;
    }
    out->pixels = memory_zeroed((size_t)size_area(out->output.size), 3);
    out->writer = frame_writer_open(plan, reason);
    return out->writer != NULL;
}

bool offline_output_close(OfflineOutput *out, bool is_sound, Reason *reason) {
    Reason later;
    bool is_finished =
        out->writer && frame_writer_close(out->writer, is_sound, is_sound ? reason : &later);
    free(out->pixels);
    scope_free(&out->scope);
    return is_finished && is_sound;
}

bool offline_output_write(OfflineOutput *out, long copies, Reason *reason) {
    if (copies > 0) {
        texture_read(&out->output, GL_RGB, GL_UNSIGNED_BYTE, out->pixels);
    }
    bool ok = true;
    for (; ok && copies > 0; copies--) {
        ok = frame_writer_add(out->writer, out->pixels, reason);
    }
    return ok;
}
