// A show whose set file has a timeline, as if the command line had named it.
#pragma once

#include "support/test_show.h"

#define TIMED "scenes: [a, b, c]\nmusic: {bpm: 120}\n"

// The scenes a, b and c are alike: each has a mould `m`, whose opacity rises over 16 beats.
Show *timed_show(const char *text);
void save_timed_show(Show *show, const char *text);
