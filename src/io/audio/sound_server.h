// Capture from PulseAudio, or from PipeWire, which speaks its protocol. These calls wait for the
// server, so they belong in a child.
#pragma once

#include "io/audio/input.h"

typedef struct SoundServer SoundServer;

// NULL if none answers. It starts none.
SoundServer *sound_server_connect(void);
void sound_server_close(SoundServer *server);

void sound_server_list_inputs(const SoundServer *server, TextList *names);
Match sound_server_match(const SoundServer *server, const InputRequest *request);

// Once for each connection.
bool sound_server_open_input(SoundServer *server, const InputRequest *request, Reason *reason);
AudioFormat sound_server_format(const SoundServer *server);
// It can change with any read, as the desktop moves or renames things.
InputIdentity sound_server_identity(const SoundServer *server);

// Waits for sound, and gives the number of frames: -1 once the input is gone, or the request has
// come to mean another.
int sound_server_read(SoundServer *server, float *samples, int most_frames);
