// /record and /app: what only the program around the show can do. The show counts the wishes, and
// the program reads the counts.
#pragma once

#include "scene/address.h"
#include "show/frame_input.h"

typedef enum {
    REQUEST_HELP,
    REQUEST_FULLSCREEN,
    REQUEST_QUIT,
    REQUEST_PROFILE,
    REQUEST_SCREENSHOT,
    REQUEST_COUNT
} Request;

typedef struct {
    Knobs record;
    Knobs app;
    unsigned counts[REQUEST_COUNT];
} Requests;

// They must be zero, and must not move afterwards.
void requests_add_record(Requests *requests, Addresses *addresses);
void requests_add_app(Requests *requests, Addresses *addresses);

void requests_read(Requests *requests, RecordingReadings recording);
bool requests_want_recording(const Requests *requests);

// True if it was asked for since `served`, the caller's own count, was last brought up to date.
bool request_is_new(const Requests *requests, Request request, unsigned *served);
