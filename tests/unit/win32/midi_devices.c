// MIDI through the real PortMIDI. Wine has no devices here, so these stand in for Windows's own.
#include "base/open_problems.h"
#include "io/midi/input.h"
#include "os/clock.h"
#include "os/lock.h"
#include "os/win32/windows_api.h"
#include "support/testing.h"

#include <mmsystem.h>

enum { PATIENCE_SECONDS = 30, MOST_EVENTS = 64 };

typedef void(CALLBACK *Callback)(HMIDIIN, UINT, DWORD_PTR, DWORD_PTR, DWORD_PTR);

// Each is an input and an output of one name.
typedef struct {
    const char *name;
    _Atomic bool is_plugged;
    _Atomic bool is_busy;
    _Atomic bool is_started;
    Callback callback;
    DWORD_PTR instance;
    _Atomic DWORD last_sent;
} Device;

static Device devices[] = {{"2- APC MINI"}, {"nanoKONTROL2"}};
static Queue *events;
static _Atomic int refused_sysexes;

// NULL past the last that is plugged in.
static Device *device_at(UINT_PTR index) {
    for (int i = 0; i < ARRAY_LENGTH(devices); i++) {
        if (devices[i].is_plugged && index-- == 0) {
            return &devices[i];
        }
    }
    return NULL;
}

static UINT count_devices(void) {
    return (UINT)devices[0].is_plugged + (UINT)devices[1].is_plugged;
}

// The two kinds of description start alike.
static MMRESULT describe(UINT_PTR index, MIDIINCAPSA *facts, UINT size) {
    const Device *device = device_at(index);
    text_put(facts->szPname, sizeof facts->szPname, "%s", device ? device->name : "");
    return device && size ? MMSYSERR_NOERROR : MMSYSERR_BADDEVICEID;
}

static MMRESULT open_input(Device **handle, UINT index, Callback callback, DWORD_PTR instance) {
    Device *device = *handle = device_at(index);
    if (!device || device->is_busy || device->is_started) {
        return MMSYSERR_NOMEM;
    }
    device->callback = callback;
    device->instance = instance;
    return MMSYSERR_NOERROR;
}

static MMRESULT start_input(Device *device) {
    device->is_started = true;
    return MMSYSERR_NOERROR;
}

static MMRESULT stop_input(Device *device) {
    device->is_started = false;
    return MMSYSERR_NOERROR;
}

static MMRESULT open_output(Device **handle, UINT index) {
    *handle = device_at(index);
    return *handle ? MMSYSERR_NOERROR : MMSYSERR_BADDEVICEID;
}

static MMRESULT send_short(Device *device, DWORD message) {
    device->last_sent = message;
    return MMSYSERR_NOERROR;
}

static MMRESULT refuse_sysex(void) {
    refused_sysexes++;
    return MMSYSERR_NODRIVER;
}

static MMRESULT succeed(void) {
    return MMSYSERR_NOERROR;
}

// The linker takes these in the place of the DLL's.
#define STAND_IN(name, function) LPVOID __imp_##name = (function)
STAND_IN(midiInGetNumDevs, count_devices);
STAND_IN(midiOutGetNumDevs, count_devices);
STAND_IN(midiInGetDevCapsA, describe);
STAND_IN(midiOutGetDevCapsA, describe);
STAND_IN(midiInOpen, open_input);
STAND_IN(midiInStart, start_input);
STAND_IN(midiInStop, stop_input);
STAND_IN(midiInPrepareHeader, succeed);
STAND_IN(midiInAddBuffer, succeed);
STAND_IN(midiInReset, succeed);
STAND_IN(midiInClose, succeed);
STAND_IN(midiOutOpen, open_output);
STAND_IN(midiOutShortMsg, send_short);
STAND_IN(midiOutPrepareHeader, succeed);
STAND_IN(midiOutLongMsg, refuse_sysex);
STAND_IN(midiOutClose, succeed);

#define AWAIT(condition)                                                                           \
    for (double end = clock_seconds() + PATIENCE_SECONDS; !(condition); clock_sleep(0.01)) {       \
        assert_true(clock_seconds() < end);                                                        \
    }

static Event expect_event(EventKind kind, const char *device) {
    Event event;
    AWAIT(queue_take(events, &event, 1) == 1);
    assert_int_equal(event.kind, kind);
    assert_string_equal(event.control.name, device);
    return event;
}

static void expect_knob_heard(Device *device, const char *name) {
    assert_true(device->is_started);
    device->callback((HMIDIIN)device, MIM_DATA, device->instance, 0x7f15b2, 0);
    Control control = expect_event(EVENT_CONTROL, name).control;
    assert_int_equal(control.number, 0x15);
    assert_int_equal(control.channel, 3);
}

TEST(devices_come_and_go_and_the_others_play_on) {
    devices[1].is_plugged = true;
    MidiInput *input = midi_input_start(events);
    expect_event(EVENT_PLUGGED, "nanoKONTROL2");
    expect_knob_heard(&devices[1], "nanoKONTROL2");

    devices[0].is_plugged = true;                // which moves the other down Windows's list
    expect_event(EVENT_PLUGGED, "nanoKONTROL2"); // a release may have been lost meanwhile
    expect_event(EVENT_PLUGGED, "APC MINI");
    expect_knob_heard(&devices[0], "APC MINI");
    expect_knob_heard(&devices[1], "nanoKONTROL2");
    midi_input_reply(input, "APC MINI", (MidiBytes){{0x90, 1, 2}, 3});
    AWAIT(devices[0].last_sent == 0x020190);
    assert_int_equal(devices[1].last_sent, 0);

    midi_input_reply(input, "APC MINI", (MidiBytes){{0xf0, 0x47, 0xf7}, 3});
    midi_input_reply(input, "APC MINI", (MidiBytes){{0x90, 1, 3}, 3});
    AWAIT(devices[0].last_sent == 0x030190);
    assert_int_equal(refused_sysexes, 1);

    devices[0].is_plugged = false;
    expect_event(EVENT_UNPLUGGED, "APC MINI");
    expect_event(EVENT_PLUGGED, "nanoKONTROL2");
    expect_knob_heard(&devices[1], "nanoKONTROL2");
    assert_true(midi_input_stop(input));
    assert_false(devices[1].is_started);
}

static bool has_problem(const char *words) {
    json_t *problems = open_problems_describe();
    char *text = json_dumps(problems, 0);
    bool has = strstr(text, words) != NULL;
    free(text);
    json_decref(problems);
    return has;
}

TEST(a_device_that_another_program_has_is_named_and_taken_when_it_is_free) {
    devices[1].is_plugged = devices[1].is_busy = true;
    MidiInput *input = midi_input_start(events);
    AWAIT(has_problem("another program has it"));
    assert_true(has_problem("nanoKONTROL2"));
    devices[1].is_busy = false;
    expect_event(EVENT_PLUGGED, "nanoKONTROL2");
    AWAIT(!has_problem("nanoKONTROL2"));
    expect_knob_heard(&devices[1], "nanoKONTROL2");
    assert_true(midi_input_stop(input));
}

int main(void) {
    events = queue_create(MOST_EVENTS, sizeof(Event));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(devices_come_and_go_and_the_others_play_on),
        cmocka_unit_test(a_device_that_another_program_has_is_named_and_taken_when_it_is_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
