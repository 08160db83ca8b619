// Judges whether a scene follows a track: scripts/setup.sh's `club_track`.
#pragma once

#include "analysis/features.h"
#include "nodes/registry.h"

typedef struct {
    AudioFeatures *heard;     // at each tick; the owner frees it
    bool judges_looks;        // too, as a loop's check would
    bool plays_whole;         // and not only excerpts
    const char *sheet_folder; // may be NULL
    // Zero, or that at which it only draws the sheet or, without one, watches the limiter.
    Size size;
} TrackCheck;

// Fills `heard`. False, with a reason, unless each section is heard where it is.
bool track_check_listen(TrackCheck *check, Registry *registry, const char *path, Reason *reason);

// Prints a line for each thing that it judges.
bool track_check(const TrackCheck *check, Registry *registry, char *scene);
