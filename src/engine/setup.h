// From what a command line asks for to a show that is ready for its first frame.
#pragma once

#include "engine/instrument.h"
#include "engine/journal.h"

typedef struct {
    uint32_t seed;
    TextList operands;
    TextList mappings;
    TextList assignments; // ADDRESS=VALUE
    bool is_for_venue;    // else there is no stage, sound check or mapping
    bool has_own_input;   // which comes before the settings'
    bool has_stage;       // though it is not for the venue
} ShowPlan;

// Builds the set, opens deck 1 on its first scene, and applies the assignments. Each of these
// four reports what is wrong, and gives the exit status.
int setup_show(Instrument *instrument, const ShowPlan *plan);

// The part of that which follows `setup_load_files`.
int setup_first_scene(Instrument *instrument, const ShowPlan *plan);

// A live show, from the Opening that a journal keeps so that a replay can do the same.
int setup_opening(Instrument *instrument, const Opening *opening, bool has_own_input);

int setup_apply_assignments(Instrument *instrument, const TextList *assignments);

// Only loads the files, and leaves the decks empty. False if any that was asked for is wrong.
bool setup_load_files(Instrument *instrument, const ShowPlan *plan);
