// Works out from how a run of the show ended whom the next one should blame.
#pragma once

#include "live/watchdog.h"

// Sets all that the next run is told of blame and probation, and gives it a fresh trace.
void verdict_pass(SharedState *shared, ProcessEnding ending, Hang hang);
