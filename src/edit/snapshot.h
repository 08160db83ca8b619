// Saves a playing scene as a new one of the user's.
#pragma once

#include "show/catalog.h"
#include "show/outlets.h"

// It joins the set at once, whatever becomes of the save. The note gets its name, or the failure.
bool snapshot_take(Catalog *catalog, const Scene *scene, const Outlets *outlets, Command *command);
