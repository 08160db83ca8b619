// A live show's recording, share and screenshots: takes their pictures off the GPU without waiting.
#pragma once

#include "engine/engine.h"
#include "io/record/soundtrack.h"

typedef struct OutputCapture OutputCapture;

typedef struct {
    const char *record; // the takes' file, or NULL for dated ones
    bool starts_recording;
    const char *share; // NULL leaves it to the settings
    bool has_journal;
    double clock; // the show's time at which that begins
} CapturePlan;

// It starts and ends a take in the show by pushing messages onto `events`.
OutputCapture *output_capture_create(CapturePlan plan, Engine *engine, Soundtrack *sound,
                                     Queue *events);
// Waits for the files to be finished.
void output_capture_destroy(OutputCapture *capture);

// Before each drawing. Gives the clean output to draw as well, or NULL. `time` is the clock's.
const Texture *output_capture_begin_frame(OutputCapture *capture, Size frame, double time);
void output_capture_end_frame(OutputCapture *capture);

RecordingReadings output_capture_readings(const OutputCapture *capture);
