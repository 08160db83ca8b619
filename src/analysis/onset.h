// Picks out hits from how sharply one range of frequencies rises.
#pragma once

#include <stdbool.h>

typedef struct {
    float usual_loudness;
    float strongest_rise;
    float seconds_since_hit;
    bool is_above;
} OnsetDetector;

// `loudness` and `rise` are levelled, so 1 is the recent peak. True once for each hit.
bool onset_detect(OnsetDetector *detector, float loudness, float rise, float seconds);
