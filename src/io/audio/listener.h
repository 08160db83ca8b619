// Listens to live sound on a thread of its own, and keeps what it heard for the next frame.
#pragma once

#include "io/audio/input.h"
#include "media/sound_file.h"

typedef struct Listener Listener;

// Gets all that is heard, on the listener's thread.
typedef struct {
    void (*hear)(void *context, const float *samples, int frames, AudioFormat format);
    void *context;
} ListenerTap;

// Takes the file, if there is one, and plays it in real time, aloud if there is an output. Else it
// hears `device`, which is "none" or as in input.h; while that cannot be heard, it
// says so once and keeps trying. `chosen` is a device that takes the place of both, or "".
Listener *listener_start(const char *device, SoundFile *file, const char *chosen,
                         ChannelMask channels, AnalysisSettings settings, ListenerTap tap);

// None of these three waits. The inputs are those found some time after the last look.
void listener_switch(Listener *listener, const char *chosen);
void listener_look_for_inputs(Listener *listener);
void listener_describe(Listener *listener, char hearing[INPUT_NAME_SIZE], TextList *inputs);

// False if its thread would not end, and may yet use what it was given.
bool listener_stop(Listener *listener);

// The peaks since the last call. Never waits for a device.
AudioFeatures listener_take(Listener *listener, AnalysisSettings settings);
