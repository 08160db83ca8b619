// Plays a journal again, into a file.
#pragma once

#include "engine/journal_excerpt.h"

// Needs a current OpenGL context. `sound` is a file or NULL, and begins `sound_at` into the
// journal.
bool replay_journal(const ExcerptPlan *plan, const char *sound, double sound_at, OutputGuard *guard,
                    Reason *reason);
