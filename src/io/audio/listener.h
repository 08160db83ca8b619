// Listens to live sound on a thread of its own, and keeps what it heard for the next frame.
#pragma once

#include "io/audio/sound_file.h"

typedef struct Listener Listener;

// If the device cannot be opened, it says so and hears silence. See sound_card.h for `name`.
Listener *listener_start_device(const char *name, ChannelMask channels, AnalysisSettings settings);

// Takes the file and plays it in real time, aloud if there is an output.
Listener *listener_start_file(SoundFile *file, AnalysisSettings settings);

void listener_stop(Listener *listener);

// The peaks since the last call. Never waits for a device.
AudioFeatures listener_take(Listener *listener, AnalysisSettings settings);
