// Plays a journal again, into a file.
#pragma once

#include "engine/journal_excerpt.h"

// Needs a current OpenGL context.
bool replay_journal(const ExcerptPlan *plan, OutputGuard *guard, Reason *reason);
