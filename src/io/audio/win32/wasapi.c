#include <initguid.h> // first, so that the other headers define their GUIDs here

#include "io/audio/win32/wasapi.h"

#include <functiondiscoverykeys_devpkey.h>
#include <mmreg.h>

DEFINE_GUID(FLOAT_SAMPLES, WAVE_FORMAT_IEEE_FLOAT, 0, 0x10, 0x80, 0, 0, 0xaa, 0, 0x38, 0x9b, 0x71);

// AUDCLNT_STREAMFLAGS_AUTOCONVERTPCM and _SRC_DEFAULT_QUALITY, which older headers lack.
static const DWORD CONVERTS = 0x80000000 | 0x08000000;
enum { BUFFER_MILLISECONDS = 200, TICKS_A_MILLISECOND = 10000, MOST_ID_LETTERS = 256 };

IMMDeviceEnumerator *wasapi_open(void) {
    IMMDeviceEnumerator *devices = NULL;
    if (SUCCEEDED(CoInitializeEx(NULL, COINIT_MULTITHREADED)) &&
        FAILED(CoCreateInstance(&CLSID_MMDeviceEnumerator, NULL, CLSCTX_ALL,
                                &IID_IMMDeviceEnumerator, (void **)&devices))) {
        CoUninitialize();
    }
    return devices;
}

static void release(void *object) {
    if (object) {
        IUnknown_Release((IUnknown *)object);
    }
}

void wasapi_close(IMMDeviceEnumerator *devices) {
    if (devices) {
        release(devices);
        CoUninitialize();
    }
}

char *wasapi_id(IMMDevice *device) {
    wchar_t *wide = NULL;
    char id[MOST_ID_LETTERS] = "";
    if (SUCCEEDED(IMMDevice_GetId(device, &wide))) {
        windows_put_text(id, sizeof id, wide);
    }
    CoTaskMemFree(wide);
    return text_copy(id);
}

char *wasapi_default_id(IMMDeviceEnumerator *devices, EDataFlow flow) {
    IMMDevice *device = NULL;
    IMMDeviceEnumerator_GetDefaultAudioEndpoint(devices, flow, eConsole, &device);
    char *id = device ? wasapi_id(device) : NULL;
    release(device);
    return id;
}

void wasapi_put_name(IMMDevice *device, char name[INPUT_NAME_SIZE]) {
    IPropertyStore *properties = NULL;
    PROPVARIANT value = {0};
    name[0] = '\0';
    if (SUCCEEDED(IMMDevice_OpenPropertyStore(device, STGM_READ, &properties)) &&
        SUCCEEDED(IPropertyStore_GetValue(properties, &PKEY_Device_FriendlyName, &value)) &&
        value.vt == VT_LPWSTR) {
        windows_put_text(name, INPUT_NAME_SIZE, value.pwszVal);
    }
    PropVariantClear(&value);
    release(properties);
}

// The caller frees the format with CoTaskMemFree.
static HRESULT activate(IMMDevice *device, IAudioClient **client, WAVEFORMATEX **mixed) {
    HRESULT result =
        IMMDevice_Activate(device, &IID_IAudioClient, CLSCTX_ALL, NULL, (void **)client);
    return FAILED(result) ? result : IAudioClient_GetMixFormat(*client, mixed);
}

AudioFormat wasapi_format(IMMDevice *device) {
    IAudioClient *client = NULL;
    WAVEFORMATEX *mixed = NULL;
    AudioFormat format = SUCCEEDED(activate(device, &client, &mixed))
                             ? (AudioFormat){(int)mixed->nSamplesPerSec, mixed->nChannels}
                             : (AudioFormat){0};
    CoTaskMemFree(mixed);
    release(client);
    return format;
}

// With the device's own layout, no channel is moved or mixed into another.
static WAVEFORMATEXTENSIBLE describe(AudioFormat format, const WAVEFORMATEX *mixed) {
    WORD frame_bytes = (WORD)(format.channels * sizeof(float));
    bool has_own_layout =
        mixed->nChannels == format.channels && mixed->wFormatTag == WAVE_FORMAT_EXTENSIBLE;
    DWORD layout = has_own_layout         ? ((const WAVEFORMATEXTENSIBLE *)mixed)->dwChannelMask
                   : format.channels == 1 ? SPEAKER_FRONT_CENTER
                                          : (DWORD)((UINT64_C(1) << (format.channels & 31)) - 1);
    return (WAVEFORMATEXTENSIBLE){{WAVE_FORMAT_EXTENSIBLE, (WORD)format.channels,
                                   (DWORD)format.sample_rate,
                                   (DWORD)format.sample_rate * frame_bytes, frame_bytes, 32,
                                   sizeof(WAVEFORMATEXTENSIBLE) - sizeof(WAVEFORMATEX)},
                                  {32},
                                  layout,
                                  FLOAT_SAMPLES};
}

static HRESULT start_on(WasapiStream *stream, IMMDevice *device, WasapiUse use,
                        AudioFormat format) {
    WAVEFORMATEX *mixed = NULL;
    HRESULT result = activate(device, &stream->client, &mixed);
    if (SUCCEEDED(result)) {
        WAVEFORMATEXTENSIBLE wanted = describe(format, mixed);
        result = IAudioClient_Initialize(
            stream->client, AUDCLNT_SHAREMODE_SHARED,
            CONVERTS | (use == WASAPI_MONITOR ? AUDCLNT_STREAMFLAGS_LOOPBACK : 0),
            (REFERENCE_TIME)BUFFER_MILLISECONDS * TICKS_A_MILLISECOND, 0, &wanted.Format, NULL);
    }
    CoTaskMemFree(mixed);
    if (SUCCEEDED(result)) {
        result = IAudioClient_GetService(
            stream->client, use == WASAPI_PLAY ? &IID_IAudioRenderClient : &IID_IAudioCaptureClient,
            (void **)&stream->service);
    }
    return FAILED(result) ? result : IAudioClient_Start(stream->client);
}

static bool explain(HRESULT error, Reason *reason) {
    if (error == E_ACCESSDENIED) {
        return refuse(reason, "allow desktop apps in Windows's Settings, Privacy, Microphone");
    }
    if (error == AUDCLNT_E_DEVICE_IN_USE) {
        return refuse(reason, "another program has it to itself, as with ASIO");
    }
    return error == AUDCLNT_E_DEVICE_INVALIDATED
               ? refuse(reason, "it is unplugged")
               : refuse(reason, "WASAPI gave error 0x%08lx", (unsigned long)error);
}

bool wasapi_start(WasapiStream *stream, IMMDeviceEnumerator *devices, const char *id, WasapiUse use,
                  AudioFormat format, Reason *reason) {
    wchar_t wide[MOST_ID_LETTERS] = L"";
    MultiByteToWideChar(CP_UTF8, 0, id, -1, wide, MOST_ID_LETTERS);
    IMMDevice *device = NULL;
    HRESULT result = IMMDeviceEnumerator_GetDevice(devices, wide, &device);
    result = FAILED(result) ? result : start_on(stream, device, use, format);
    release(device);
    if (FAILED(result)) {
        wasapi_stop(stream);
    }
    return SUCCEEDED(result) || explain(result, reason);
}

void wasapi_stop(WasapiStream *stream) {
    release(stream->service);
    release(stream->client);
    *stream = (WasapiStream){0};
}
