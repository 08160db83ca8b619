// Takes in what has happened to the user's files.
#pragma once

#include "engine/instrument.h"

void file_events_hear_change(Instrument *instrument, const FileChange *file);
void file_events_hear_saved(Instrument *instrument, const SaveResult *result);
