// What has been sent to each universe of each node. It holds no pointers, so it can outlive a
// crash: the next run carries on from it, or the supervisor puts the lights out.
#pragma once

#include "io/dmx/packet.h"
#include "io/dmx/universes.h"
#include "os/udp.h"

enum { DMX_HERTZ = 44 };
// Of the largest patch, and of the one before it while that goes dark.
enum {
    MOST_STREAMS =
        2 * (MOST_FIXTURE_PIXELS / (DMX_CHANNELS / MOST_PIXEL_CHANNELS) + 2 * MOST_FIXTURES)
};

typedef struct {
    DmxProtocol protocol;
    UdpAddress to;
    int universe;
    int priority;
    uint8_t sequence;
    uint8_t channels[DMX_CHANNELS];
    int copies; // of these channels that have gone out
    double sent_at;
    int idle_rounds;    // since it was last fed
    int rounds_to_wait; // before its first packet
} DmxStream;

// Zero is ready.
typedef struct {
    uint8_t source[SOURCE_ID_SIZE];
    int count;
    DmxStream items[MOST_STREAMS];
} DmxStreams;

// Gives a universe its channels for this round. NULL if there is no room.
DmxStream *dmx_streams_feed(DmxStreams *streams, const Universe *universe, UdpAddress to);

// Writes its next packet and gives the size, or 0 if none is due. Call the second if it went out.
size_t dmx_stream_write(const DmxStreams *streams, DmxStream *stream, double now,
                        uint8_t bytes[LARGEST_DMX_PACKET]);
void dmx_stream_note_sent(DmxStream *stream, double now);

// Those that were not fed go dark, and end a few rounds later.
void dmx_streams_end_round(DmxStreams *streams);

// Ends them all, which takes a sixth of a second if there are any.
void dmx_streams_darken(DmxStreams *streams);
