#include "io/midi/win32/devices.h"

#include <portmidi.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "os/clock.h"
#include "os/lock.h"
#include "os/win32/windows_api.h"

#include <mmsystem.h>

static const double SECONDS_BETWEEN_LOOKS = 0.5;
enum { MOST_WAITING_EVENTS = 2048, SYSEX = 0xf0 };

typedef struct {
    MidiPort port;
    char system_name[ADDRESS_SIZE];
    bool is_input;
    bool was_reopened;
    int users;
    PortMidiStream *stream; // while it has users
} Device;

// In PortMIDI's order.
typedef struct {
    Device *items;
    int count;
} Devices;

static struct {
    Lock lock;
    int users;
    Devices devices;
    int last_id;
    uint32_t names; // a hash of Windows's list
    unsigned changes;
    double next_look;
} midi;

static uint32_t hash_system_names(void) {
    uint32_t hash = 0;
    MIDIINCAPSA input;
    MIDIOUTCAPSA output;
    for (UINT i = 0, count = midiInGetNumDevs(); i < count; i++) {
        bool is_named = midiInGetDevCapsA(i, &input, sizeof input) == MMSYSERR_NOERROR;
        hash = hash_pair(hash, hash_text(is_named ? input.szPname : ""));
    }
    for (UINT i = 0, count = midiOutGetNumDevs(); i < count; i++) {
        bool is_named = midiOutGetDevCapsA(i, &output, sizeof output) == MMSYSERR_NOERROR;
        hash = hash_pair(hash, ~hash_text(is_named ? output.szPname : ""));
    }
    return hash;
}

static Device *find(int id) {
    for (int i = 0; i < midi.devices.count; i++) {
        if (midi.devices.items[i].port.id == id) {
            return &midi.devices.items[i];
        }
    }
    return NULL;
}

// Without a clock of ours, the library would start a thread for its own.
static PmTimestamp no_time(void *context) {
    (void)context;
    return 0;
}

// The library keeps the words of Windows's last error until they are fetched.
static bool succeeds(PmError result) {
    char words[PM_HOST_ERROR_MSG_LEN];
    if (result == pmHostError) {
        Pm_GetHostErrorText(words, sizeof words);
    }
    return result == pmNoError;
}

static bool open_stream(Device *device) {
    PmDeviceID index = (PmDeviceID)(device - midi.devices.items);
    PortMidiStream *stream = NULL;
    bool ok =
        succeeds(device->is_input
                     ? Pm_OpenInput(&stream, index, NULL, MOST_WAITING_EVENTS, no_time, NULL)
                     : Pm_OpenOutput(&stream, index, NULL, MOST_WAITING_EVENTS, no_time, NULL, 0));
    if (ok && device->is_input) {
        Pm_SetFilter(stream, PM_FILT_ACTIVE | PM_FILT_SYSEX);
    }
    device->stream = ok ? stream : NULL;
    return ok;
}

static void close_stream(Device *device) {
    if (device->stream) {
        succeeds(Pm_Close(device->stream));
    }
    device->stream = NULL;
}

static Devices stop_library(void) {
    Devices old = midi.devices;
    for (int i = 0; i < old.count; i++) {
        close_stream(&old.items[i]);
    }
    Pm_Terminate();
    midi.devices = (Devices){0};
    return old;
}

// In another USB socket, or beside its twin, APC MINI becomes 2- APC MINI.
static const char *without_number(const char *name) {
    const char *rest = name + strspn(name, "0123456789");
    return rest > name && text_starts_with(rest, "- ") ? rest + strlen("- ") : name;
}

// Takes it out of those, or else makes a new one.
static Device recognise(Devices *old, const PmDeviceInfo *info) {
    Device fresh = {.is_input = info->input};
    text_put(fresh.system_name, sizeof fresh.system_name, "%s", info->name);
    text_put(fresh.port.name, sizeof fresh.port.name, "%s", without_number(info->name));
    for (Device *each = old->items; each < old->items + old->count; each++) {
        if (each->port.id && each->is_input == fresh.is_input &&
            strcmp(each->system_name, fresh.system_name) == 0) {
            Device known = *each;
            each->port.id = 0;
            return known;
        }
    }
    fresh.port.id = ++midi.last_id;
    return fresh;
}

// One that was open and cannot be opened again counts as another, so that its users hear of it.
static void start_library(Devices old) {
    midi.names = hash_system_names();
    midi.changes++;
    Pm_Initialize();
    for (int i = 0; i < Pm_CountDevices(); i++) {
        Device *device = ARRAY_APPEND(midi.devices.items, midi.devices.count);
        *device = recognise(&old, Pm_GetDeviceInfo(i));
        device->was_reopened = device->users > 0 && open_stream(device);
        if (device->users > 0 && !device->was_reopened) {
            device->users = 0;
            device->port.id = ++midi.last_id;
        }
    }
    free(old.items);
}

void midi_devices_join(void) {
    lock_take(&midi.lock);
    if (midi.users++ == 0) {
        start_library((Devices){0});
    }
    lock_release(&midi.lock);
}

void midi_devices_leave(void) {
    lock_take(&midi.lock);
    if (--midi.users == 0) {
        free(stop_library().items);
    }
    lock_release(&midi.lock);
}

unsigned midi_devices_look_for_changes(void) {
    lock_take(&midi.lock);
    if (clock_seconds() >= midi.next_look) {
        midi.next_look = clock_seconds() + SECONDS_BETWEEN_LOOKS;
        if (hash_system_names() != midi.names) {
            start_library(stop_library());
        }
    }
    unsigned changes = midi.changes;
    lock_release(&midi.lock);
    return changes;
}

MidiPortList midi_devices_list(bool of_inputs) {
    MidiPortList list = {0};
    lock_take(&midi.lock);
    for (int i = 0; i < midi.devices.count; i++) {
        if (midi.devices.items[i].is_input == of_inputs) {
            *ARRAY_APPEND(list.items, list.count) = midi.devices.items[i].port;
        }
    }
    lock_release(&midi.lock);
    return list;
}

bool midi_device_is_there(int id) {
    lock_take(&midi.lock);
    bool is_there = find(id) != NULL;
    lock_release(&midi.lock);
    return is_there;
}

// A device's later ports are called MIDIIN2 (Name) and MIDIOUT2 (Name).
static bool answers(const Device *output, const Device *input) {
    const char *name = input->system_name;
    return !output->is_input &&
           (text_starts_with(name, "MIDIIN") && text_starts_with(output->system_name, "MIDIOUT")
                ? text_same(name + strlen("MIDIIN"), output->system_name + strlen("MIDIOUT"))
                : text_same(name, output->system_name));
}

int midi_device_find_output(int id) {
    lock_take(&midi.lock);
    const Device *device = find(id);
    int output = device && !device->is_input ? id : 0;
    for (int i = 0; device && !output && i < midi.devices.count; i++) {
        output = answers(&midi.devices.items[i], device) ? midi.devices.items[i].port.id : 0;
    }
    lock_release(&midi.lock);
    return output;
}

// Windows's own words are no help: many drivers say that memory has run out.
bool midi_device_open(int id, Reason *reason) {
    lock_take(&midi.lock);
    Device *device = find(id);
    bool ok = device && (device->stream || open_stream(device));
    if (ok) {
        device->users++;
    }
    lock_release(&midi.lock);
    return ok || refuse(reason, device ? "another program has it, and Windows lets only one use it"
                                       : "it is unplugged");
}

void midi_device_close(int id) {
    lock_take(&midi.lock);
    Device *device = find(id);
    if (device && --device->users == 0) {
        close_stream(device);
    }
    lock_release(&midi.lock);
}

bool midi_device_read(int id, MidiNews *news) {
    lock_take(&midi.lock);
    Device *device = find(id);
    if (device && device->was_reopened) {
        device->was_reopened = false;
        lock_release(&midi.lock);
        *news = (MidiNews){MIDI_PORT_REOPENED, .port = id};
        return true;
    }
    PmEvent event = {0};
    int count = device && device->stream ? Pm_Read(device->stream, &event, 1) : 0;
    lock_release(&midi.lock);
    *news = (MidiNews){count == pmBufferOverflow ? MIDI_OVERFLOW : MIDI_MESSAGE,
                       id,
                       {Pm_MessageStatus(event.message), Pm_MessageData1(event.message),
                        Pm_MessageData2(event.message)}};
    return count > 0 || count == pmBufferOverflow;
}

bool midi_device_send(int id, const MidiBytes *message) {
    uint8_t bytes[MOST_MIDI_BYTES + 1] = {0};
    memcpy(bytes, message->bytes, (size_t)message->count);
    bytes[MOST_MIDI_BYTES] = 0xf7; // the library reads a sysex up to its end
    lock_take(&midi.lock);
    Device *device = find(id);
    bool ok = device && device->stream &&
              succeeds(bytes[0] == SYSEX ? Pm_WriteSysEx(device->stream, 0, bytes)
                                         : Pm_WriteShort(device->stream, 0,
                                                         Pm_Message(bytes[0], bytes[1], bytes[2])));
    lock_release(&midi.lock);
    return ok;
}
