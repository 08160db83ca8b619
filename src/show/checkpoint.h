// What is needed to take a show up again: its decks, the values that hands have changed, and the
// tempo. docs/formats.md has the format.
#pragma once

#include "base/json.h"
#include "show/show.h"

enum { CHECKPOINT_FORMAT = 1 };

// Allocates nothing. `more` is the caller's own members as JSON, each after a comma.
void checkpoint_take(const Show *show, const char *more, JsonWriter *out);

typedef struct {
    bool blames_scenes; // the show ended in a crash or a hang
    bool skips_values;
    bool is_restart; // and not a new start with --resume
    double beat;     // these three are for a restart
    double beat_time;
    int64_t frames;
    bool has_same_set; // so that its timeline's place still means something
} Restoring;

// Before the show's first tick. What no longer fits is left out.
void checkpoint_restore(Show *show, const json_t *checkpoint, Restoring how);

// Commands and momentary states are not values to come back to.
bool checkpoint_keeps(const Target *target);
