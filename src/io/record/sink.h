// A recording or a share, with a thread of its own. It takes the pictures that it has room for, and
// counts the rest. A recording ends when it fails; a share says so once, and keeps trying.
#pragma once

#include "io/record/soundtrack.h"
#include "media/recording_mark.h"

typedef struct Sink Sink;

typedef struct {
    const char *to; // one that media/destination.h takes; an existing file gets a namesake
    bool is_file;
    int width; // both even
    int height;
    Soundtrack *sound;
    TakeStart start;
} SinkPlan;

Sink *sink_start(SinkPlan plan);

// None of these waits. `planes` is NV12, and `time` the clock's.
void sink_offer(Sink *sink, const uint8_t *planes, double time);
void sink_count_drop(Sink *sink);
int sink_drops(const Sink *sink);
double sink_seconds(const Sink *sink);
bool sink_wants_pictures(const Sink *sink);
bool sink_is_flowing(const Sink *sink);
void sink_ask_to_end(Sink *sink);
bool sink_has_ended(const Sink *sink);

// Ends it, which may take some seconds.
void sink_destroy(Sink *sink);
