// Adds, moves and removes a playing scene's layers, nodes and routes. Each edit changes the scene's
// text and reads it again, so it is checked as a file is. No file changes until a snapshot.
#pragma once

#include "show/show.h"

extern const ParamTable EDIT_PARAMS;

bool editing_apply(Show *show, Deck *deck, int index, const char *text, Reason *reason);
