// WASAPI's devices, in shared mode. An output that is opened for capture gives what it plays.
#pragma once

#define COBJMACROS
#include "io/audio/input.h"
#include "os/win32/windows_api.h"

#include <audioclient.h>
#include <mmdeviceapi.h>

// For the calling thread. NULL if the system has no sound. Closing NULL does nothing.
IMMDeviceEnumerator *wasapi_open(void);
void wasapi_close(IMMDeviceEnumerator *devices);

// The caller frees these two. The second is NULL if there is no such device.
char *wasapi_id(IMMDevice *device);
char *wasapi_default_id(IMMDeviceEnumerator *devices, EDataFlow flow);

// As Windows's settings show it.
void wasapi_put_name(IMMDevice *device, char name[INPUT_NAME_SIZE]);
// That in which Windows mixes for it; zero if it does not say.
AudioFormat wasapi_format(IMMDevice *device);

// A running stream of floats, which Windows converts, and its service of that kind.
typedef struct {
    IAudioClient *client;
    union {
        IAudioCaptureClient *capture;
        IAudioRenderClient *render;
        IUnknown *service;
    };
} WasapiStream;

typedef enum { WASAPI_PLAY, WASAPI_CAPTURE, WASAPI_MONITOR } WasapiUse;

bool wasapi_start(WasapiStream *stream, IMMDeviceEnumerator *devices, const char *id, WasapiUse use,
                  AudioFormat format, Reason *reason);
// Zero is allowed, and is left.
void wasapi_stop(WasapiStream *stream);
