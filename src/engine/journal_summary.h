// What a user needs to know of a journal to choose a part of it.
#pragma once

#include "base/problems.h"

// Logs when it began, where the show restarted, and its length.
void journal_summarize(const char *path, Problems *problems);
