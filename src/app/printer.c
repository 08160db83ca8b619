#include "app/printer.h"

#include <string.h>

#include "app/options.h"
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

static void flip_rows(uint8_t *pixels, Size size) {
    size_t row_bytes = (size_t)size.width * 3;
    uint8_t spare[MOST_FRAME_SIDE * 3];
    for (int y = 0; y < size.height / 2; y++) {
        uint8_t *low = pixels + (size_t)y * row_bytes;
        uint8_t *high = pixels + (size_t)(size.height - 1 - y) * row_bytes;
        memcpy(spare, low, row_bytes);
        memcpy(low, high, row_bytes);
        memcpy(high, spare, row_bytes);
    }
}

bool printer_print(Printer *printer, long copies, Reason *reason) {
    if (copies > 0) {
        texture_read(&printer->output, GL_RGB, GL_UNSIGNED_BYTE, printer->pixels);
        flip_rows(printer->pixels, printer->output.size);
    }
    bool ok = true;
    for (; ok && copies > 0; copies--) {
        ok = frame_writer_add(printer->writer, printer->pixels, reason);
    }
    return ok;
}
