// Saves a playing scene as a new one of the user's.
#pragma once

#include "show/show.h"

// It joins the set at once, whatever becomes of the save. `note` gets its name, or the failure.
bool snapshot_take(Show *show, const Scene *scene, Reason *note);
