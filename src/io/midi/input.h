// Reads every MIDI device, and writes to its lights, on a thread of its own. Devices may come and
// go.
#pragma once

#include "base/queue.h"
#include "control/mapping.h"

typedef struct MidiInput MidiInput;

// Pushes Events. NULL if the system has no MIDI.
MidiInput *midi_input_start(Queue *events);
// First sends the replies that are waiting.
// False if its thread would not end, and may yet use what it was given.
bool midi_input_stop(MidiInput *input);

// To every device of this name. Never waits.
void midi_input_reply(MidiInput *input, const char *device, MidiBytes bytes);

// Devices whose names start so are sent our clock, and may send it back. "" is none.
void midi_input_ignore_clock(MidiInput *input, const char *device);

void midi_list_inputs(TextList *names);
void midi_list_outputs(TextList *names);

// Linux's own port, and the usual ones on Windows, which send back whatever they are sent.
static inline bool midi_is_loopback(const char *device) {
    return text_starts_with(device, "Midi Through") || text_starts_with(device, "loopMIDI") ||
           text_starts_with(device, "LoopBe");
}
