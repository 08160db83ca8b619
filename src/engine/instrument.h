// The show with all that plays it and edits it. A frame's input is the only thing that changes it.
// It needs no GPU.
#pragma once

#include "control/activity.h"
#include "control/feedback.h"
#include "control/learn.h"
#include "edit/deck_tools.h"
#include "edit/library_commands.h"
#include "engine/requests.h"
#include "engine/status.h"

typedef struct {
    Show show;
    Mappings mappings;
    Learn learn;
    Feedback feedback;
    Activity activity;
    DeckTools tools[DECK_COUNT];
    Knobs edits[DECK_COUNT];
    LibraryCommands library;
    Requests requests;
    Knobs status;
} Instrument;

Instrument *instrument_create(NodeSpecs nodes);
void instrument_destroy(Instrument *instrument);

// Takes in a frame's readings and events. Its ticks are then run one by one with `show_tick`.
void instrument_begin_frame(Instrument *instrument, const FrameInput *input);

// As --set does, before the first frame. False, with a reason, if it is refused.
bool instrument_set(Instrument *instrument, const char *address, const char *value, Reason *reason);
