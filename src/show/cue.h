// Puts the catalog's scenes on decks.
#pragma once

#include "show/show.h"

// NO_ENTRY empties the deck.
bool show_cue_entry(Show *show, Deck *deck, int entry, Reason *reason);

// `place` counts from 0.
bool show_cue_place(Show *show, Deck *deck, int place, Reason *reason);

// The value's text is a name or a place from 1; without text, its number is the place.
bool show_cue_value(Show *show, Deck *deck, const ParamValue *value, Reason *reason);

// Walks the set forwards (1) or backwards (-1), round its ends and past broken scenes.
void show_cue_neighbour(Show *show, Deck *deck, int direction);

// For an empty deck: the next scene of the set, or failing that any scene that can be played.
void show_cue_stand_in(Show *show, Deck *deck);

// Stores a saved scene and swaps it in wherever it plays. With any problem, nothing changes.
void show_reload_scene(Show *show, const char *path, FileText text, Problems *problems);

// Swaps in a shader's new reading wherever it plays. A scene that does not fit it keeps the old.
void show_refresh_shader(Show *show, const NodeSpec *fresh, Problems *problems);

// Gives the deck's scene the layers and routes of its file again.
void show_revert_edits(Show *show, Deck *deck);
