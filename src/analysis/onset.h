// Picks out hits from how sharply one range of frequencies rises.
#pragma once

#include <stdbool.h>

typedef struct {
    float usual_rise;
    float strongest_rise;
    float seconds_since_hit;
    bool is_above;
} OnsetDetector;

// `rise` is a share of the range's levelled loudness. True once for each hit.
bool onset_detect(OnsetDetector *detector, float rise, float seconds);
