// Finds the beat as the music plays, from 70 to 180 BPM. The tempo is where the sound's novelty
// repeats itself; the phase is where the kick and the snare fall.
#pragma once

#include "analysis/features.h"

typedef struct BeatTracker BeatTracker;

BeatTracker *beat_tracker_create(void);
void beat_tracker_destroy(BeatTracker *tracker);

// One analysis: the amplitude of each band, where 1 is the recent peak of the whole sound.
void beat_tracker_hear(BeatTracker *tracker, const float bands[BAND_COUNT]);

BeatEstimate beat_tracker_estimate(const BeatTracker *tracker);
