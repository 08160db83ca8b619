// The slow features: energy, brightness, and the drop that ends a breakdown.
#pragma once

#include <stdbool.h>

#include "analysis/features.h"

typedef struct {
    bool has_heard_bass;
    float seconds_without_bass;
} Mood;

// Updates those three from the other features, once an analysis. `bands` are plain amplitudes.
void mood_update(Mood *mood, AudioFeatures *features, const float bands[BAND_COUNT]);
