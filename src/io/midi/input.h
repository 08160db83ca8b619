// Reads every MIDI input on a thread of its own, including those plugged in later.
#pragma once

#include "base/queue.h"
#include "base/text.h"

typedef struct MidiInput MidiInput;

// Pushes Events.
MidiInput *midi_input_start(Queue *events);
void midi_input_stop(MidiInput *input);

// PortMIDI is not thread-safe, so no MidiInput may be running.
void midi_list_inputs(TextList *names);
