// The end of an offline render: a texture to draw into, and the file that it goes to.
#pragma once

#include "gpu/scope.h"
#include "io/record/frame_writer.h"

typedef struct {
    Scope scope;
    Texture output;
    FrameWriter *writer;
    uint8_t *pixels;
} Printer;

// Needs a current OpenGL context. Close it whatever this gives.
bool printer_open(Printer *printer, FrameWriterPlan plan, Reason *reason);
// False, unless `is_sound` and the file could be finished. An earlier reason is kept.
bool printer_close(Printer *printer, bool is_sound, Reason *reason);

// Writes what the output holds, that many times.
bool printer_print(Printer *printer, long copies, Reason *reason);
