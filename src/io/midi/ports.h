// The system's MIDI ports. One thread uses them, and any may wake it.
#pragma once

#include "base/problems.h"
#include "control/mapping.h"

typedef struct MidiPorts MidiPorts;

// A port that can be listened to, or else sent to. Identical devices share a name, and a later port
// may get the id of one that has gone.
typedef struct {
    int id;
    char name[ADDRESS_SIZE];
    int output; // the id of the port that it is answered on; 0 until the first message
} MidiPort;

typedef struct {
    MidiPort *items;
    int count;
} MidiPortList;

typedef struct {
    enum {
        MIDI_MESSAGE,       // any but a sysex
        MIDI_PORT_GONE,     // even if it is back by now
        MIDI_PORTS_CHANGED, // the list may be different
        MIDI_PORT_REOPENED, // some of its messages may have been lost
        MIDI_OVERFLOW,      // news of any kind was lost
    } kind;
    int port;
    uint8_t bytes[3];
} MidiNews;

// False if the system has no MIDI, or keeps it from this user.
bool midi_ports_are_within_reach(void);

// NULL if the system has no MIDI.
MidiPorts *midi_ports_open(void);
void midi_ports_close(MidiPorts *ports);

// In the system's order. The caller frees the items.
MidiPortList midi_ports_list(MidiPorts *ports);
MidiPortList midi_ports_list_outputs(MidiPorts *ports);

// Connecting twice does no harm.
bool midi_ports_connect(MidiPorts *ports, MidiPort *port, Reason *reason);
// The first message does this too, but cannot say that it failed.
bool midi_ports_connect_output(MidiPorts *ports, MidiPort *port);
void midi_ports_disconnect(MidiPorts *ports, const MidiPort *port);

// Neither waits. The first is false if there is no news. The second drops what cannot be sent.
bool midi_ports_read(MidiPorts *ports, MidiNews *news);
void midi_ports_send(MidiPorts *ports, MidiPort *port, const MidiBytes *message);

// Until there is news, `midi_ports_wake` has been called, or the time, which may be INFINITY, is
// up.
void midi_ports_wait(MidiPorts *ports, double seconds);
void midi_ports_wake(MidiPorts *ports);
