// Takes in what has happened to the user's files.
#pragma once

#include "control/learn.h"
#include "edit/deck_tools.h"

void file_events_hear_change(Show *show, Mappings *mappings, const FileChange *file);
void file_events_hear_saved(Show *show, Learn *learn, DeckTools tools[DECK_COUNT],
                            const SaveResult *result);
