#include "app/printer.h"

#include "base/memory.h"
#include "gpu/pass.h"

bool printer_open(Printer *printer, FrameWriterPlan plan, Reason *reason) {
    *printer = (Printer){0};
    printer->output = scope_texture(&printer->scope, GL_RGBA8, (Size){plan.width, plan.height});
    if (printer->scope.failed) {
        *reason = printer->scope.reason;
        return false;
    }
    printer->pixels = memory_zeroed((size_t)size_area(printer->output.size), 3);
    printer->writer = frame_writer_open(plan, reason);
    return printer->writer != NULL;
}

bool printer_close(Printer *printer, bool is_sound, Reason *reason) {
    Reason later;
    bool is_finished =
        printer->writer && frame_writer_close(printer->writer, is_sound ? reason : &later);
    free(printer->pixels);
    scope_free(&printer->scope);
    return is_finished && is_sound;
}

bool printer_print(Printer *printer, long copies, Reason *reason) {
    if (copies > 0) {
        texture_read(&printer->output, GL_RGB, GL_UNSIGNED_BYTE, printer->pixels);
    }
    bool ok = true;
    for (; ok && copies > 0; copies--) {
        ok = frame_writer_add(printer->writer, printer->pixels, reason);
    }
    return ok;
}
