// A live show's recording, share and screenshots: takes their pictures off the GPU without waiting.
#pragma once

#include "cli/options.h"
#include "engine/engine.h"
#include "io/record/soundtrack.h"

typedef struct OutputCapture OutputCapture;

OutputCapture *output_capture_create(const Options *options, Engine *engine, Soundtrack *sound);
// Waits for the files to be finished.
void output_capture_destroy(OutputCapture *capture);

// Before each drawing. Gives the clean output to draw as well, or NULL. `time` is the clock's.
const Texture *output_capture_begin_frame(OutputCapture *capture, Size frame, double time);
void output_capture_end_frame(OutputCapture *capture);
