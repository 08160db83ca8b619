// The end of an offline render: a texture to draw into, and the file that it goes to.
#pragma once

#include "gpu/scope.h"
#include "media/frame_writer.h"

typedef struct {
    Scope scope;
    Texture output;
    FrameWriter *writer;
    uint8_t *pixels;
} OfflineOutput;

// Needs a current OpenGL context. Close it whatever this gives.
bool offline_output_open(OfflineOutput *out, FrameWriterPlan plan, Reason *reason);
// False, unless `is_sound` and the file could be finished. An earlier reason is kept.
bool offline_output_close(OfflineOutput *out, bool is_sound, Reason *reason);

// Writes what the output holds, that many times.
bool offline_output_write(OfflineOutput *out, long copies, Reason *reason);
