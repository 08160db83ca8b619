// Notices MIDI ports coming and going, which PortMIDI does not.
#pragma once

#include <stdbool.h>

typedef struct Plugs Plugs;

// NULL if the system has no MIDI sequencer.
Plugs *plugs_open(void);
void plugs_close(Plugs *plugs);

// True if a port has appeared or gone since the last call. Never waits.
bool plugs_changed(Plugs *plugs);
