// What a deck can do with its scene as a whole: save it, breed from it, and undo that.
#pragma once

#include "show/show.h"

enum {
    TOOL_SNAPSHOT,
    TOOL_MUTATE,
    TOOL_MUTATION,
    TOOL_CROSS,
    TOOL_MATE,
    TOOL_BREED_BEATS,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_NOTE,
};

extern const ParamTable TOOL_PARAMS;

// What came of it is left in the deck's note.
void tools_fire(Show *show, Deck *deck, int index);

// Moves the scene onto `to`, and brings back the newest of `from`. False if that is empty.
bool tools_step_through_history(Show *show, Deck *deck, SceneStack *from, SceneStack *to);
