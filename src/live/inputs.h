// Everything that reaches a live show from outside, gathered into each frame's input.
#pragma once

#include <jansson.h>

#include "cli/options.h"
#include "engine/engine.h"
#include "io/record/soundtrack.h"
#include "media/sound_file.h"

typedef struct Inputs Inputs;

// The part that precedes the window. False if --audio names a bad file.
bool inputs_prepare(const Options *options, SoundFile **file, Reason *reason);

// Takes `file`. An input that cannot start says so in one line, and the rest go on.
Inputs *inputs_start(const Options *options, SoundFile *file, Engine *engine, Registry *registry);
void inputs_stop(Inputs *inputs);

Soundtrack *inputs_soundtrack(const Inputs *inputs);

// 0 if it is off.
int inputs_osc_port(const Inputs *inputs);
int inputs_panel_port(const Inputs *inputs);

// Queues the keys and the mouse. False if the system asks us to quit.
bool inputs_poll_window(Inputs *inputs);

// Fills the input's audio and events, which last until the next call. Event times count from
// `start`.
void inputs_gather(Inputs *inputs, double start, FrameInput *input);

// Between a frame's ticks and its drawing: tells controllers, receivers and panels what has
// changed.
void inputs_follow_show(Inputs *inputs, double time);

// For the panel. Takes it.
void inputs_post_profile(Inputs *inputs, json_t *profile);
