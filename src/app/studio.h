// A live show's recording, share and screenshots: takes their pictures off the GPU without waiting.
#pragma once

#include "app/engine.h"
#include "app/options.h"
#include "io/record/soundtrack.h"

typedef struct Studio Studio;

Studio *studio_create(const Options *options, Engine *engine, Soundtrack *sound);
// Waits for the files to be finished.
void studio_destroy(Studio *studio);

// Before each drawing. Gives the clean output to draw as well, or NULL. `time` is the clock's.
const Texture *studio_begin_frame(Studio *studio, Size frame, double time);
void studio_end_frame(Studio *studio);
