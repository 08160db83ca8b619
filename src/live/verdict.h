// Works out from how a life of the show ended whom the next one should blame.
#pragma once

#include "live/watchdog.h"

// Sets all that the next life is told of blame and probation, and gives it a fresh trace.
void verdict_pass(SharedState *shared, ProcessEnding ending, Hang hang);
