// PortMIDI's devices, which the whole process shares. The library lists them only as it starts, so
// it is started again whenever Windows's list changes. Any thread may call these.
#pragma once

#include "io/midi/ports.h"

// Each user joins before any other call, and leaves after its last.
void midi_devices_join(void);
void midi_devices_leave(void);

// It looks twice a second at most. The number grows with each change.
unsigned midi_devices_look_for_changes(void);

// A device keeps its id for as long as it stays plugged in, and no other gets it.
MidiPortList midi_devices_list(bool of_inputs);
bool midi_device_is_there(int id);
// Of the output on which an input is answered, or 0. An output gives its own.
int midi_device_find_output(int id);

// It stays open until each who opened it has closed it.
bool midi_device_open(int id, Reason *reason);
void midi_device_close(int id);

// False if there is no news.
bool midi_device_read(int id, MidiNews *news);
bool midi_device_send(int id, const MidiBytes *message);
