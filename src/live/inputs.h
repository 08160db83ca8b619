// Everything that reaches a live show from outside, gathered into each frame's input.
#pragma once

#include <jansson.h>

#include "engine/engine.h"
#include "io/dmx/streams.h"
#include "io/record/soundtrack.h"
#include "live/waiting_saves.h"
#include "media/sound_file.h"

typedef struct Inputs Inputs;

typedef struct {
    const char *audio; // a device, a file, "monitor", "none", or NULL for the default
    ChannelMask audio_channels;
    int osc_port; // 0 takes a free one, as for the panel
    TextList osc_allowed;
    TextList osc_receivers;
    int panel_port;
    bool is_on_lan;
    bool opens_panel;
    TextList operands;  // the folders among them are watched
    const char *rocket; // the editor's HOST[:PORT], or NULL
    WaitingSaves *waiting_saves;
    DmxStreams *lit; // what the lights have been sent
} InputsPlan;

// The part that precedes the window. False if --audio names a bad file.
bool inputs_prepare(const char *audio, ChannelMask channels, SoundFile **file, Reason *reason);

// Takes `file`. An input that cannot start says so in one line, and the rest go on.
Inputs *inputs_start(const InputsPlan *plan, SoundFile *file, Engine *engine, Registry *registry);
void inputs_stop(Inputs *inputs);

// For what else must change the show.
Queue *inputs_events(const Inputs *inputs);
Soundtrack *inputs_soundtrack(const Inputs *inputs);

// 0 if it is off.
int inputs_osc_port(const Inputs *inputs);
int inputs_panel_port(const Inputs *inputs);

// Fills the input's audio and events, which last until the next call. Event times count from
// `start`.
void inputs_gather(Inputs *inputs, double start, FrameInput *input);

// After a frame's ticks and checkpoint, and before its drawing: tells controllers, receivers,
// peers, lights and panels what has changed. `time` counts from `start`.
void inputs_follow_show(Inputs *inputs, double start, double time);

// For the panel. Takes it.
void inputs_post_profile(Inputs *inputs, json_t *profile);
