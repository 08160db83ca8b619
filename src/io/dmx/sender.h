// Sends the lights their levels, on a thread of its own. It only ever repeats or skips a frame's
// levels, so it adds no flash to those that the limiter let pass.
#pragma once

#include "io/dmx/streams.h"

typedef struct DmxSender DmxSender;

// `streams` may hold those of an earlier run.
DmxSender *dmx_sender_create(DmxStreams *streams);
// The lights go dark.
void dmx_sender_destroy(DmxSender *sender);

// Copies the stage's lights and their levels, which are four bytes a pixel.
void dmx_sender_show(DmxSender *sender, const Stage *stage, const uint8_t *levels);
