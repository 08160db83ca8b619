// The show's ways out, none of which may wait.
#pragma once

#include "show/frame_input.h"

enum { MOST_MIDI_BYTES = 64 };

typedef struct {
    uint8_t bytes[MOST_MIDI_BYTES];
    int count;
} MidiBytes;

// Each message that has a ticket gets one.
typedef struct {
    Ticket ticket;
    bool is_done;
    Reason note; // what was done, or why not
} Reply;

// A new file, a change to one, or its removal.
typedef struct {
    FileRole role;
    const char *path;
    FileText before; // no bytes for a new file
    FileText after;
    int deck;    // as a SaveResult's
    Reply reply; // for when it is done
    bool removes;
    bool ends_rename; // so it waits for the save just before it
} Save;

// Any may be NULL.
typedef struct {
    void *context;
    void (*answer)(void *context, const Answer *answer);
    void (*publish)(void *context, const Answer *news);
    void (*reply)(void *context, const Reply *reply);
    void (*send_midi)(void *context, const char *device, MidiBytes bytes);
    // It copies the save, and an EVENT_SAVED says what came of it.
    void (*save)(void *context, const Save *save);
} Outlets;

// Both take the command's ticket, and so neither replies twice. The note is the reply's.
void outlets_reply(const Outlets *outlets, Command *command, bool is_done);
void outlets_save(const Outlets *outlets, Save save, Command *command);
