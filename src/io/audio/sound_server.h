// Capture from what shares the system's sound among programs: PulseAudio, PipeWire or WASAPI. These
// calls wait for it, so they belong in a child.
#pragma once

#include "io/audio/server_inputs.h"

typedef struct SoundServer SoundServer;

// NULL if none answers. It starts none.
SoundServer *sound_server_connect(void);
void sound_server_close(SoundServer *server);

const ServerInputs *sound_server_inputs(const SoundServer *server);

// Once for each connection.
bool sound_server_open_input(SoundServer *server, const InputRequest *request, Reason *reason);
AudioFormat sound_server_format(const SoundServer *server);
// It can change with any read, as the desktop moves or renames things.
InputIdentity sound_server_identity(const SoundServer *server);

// Waits for sound, and gives the number of frames: -1 once the input is gone, or the request has
// come to mean another.
int sound_server_read(SoundServer *server, float *samples, int most_frames);
