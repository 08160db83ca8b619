// What the analysis hears. Every feature runs from 0 to 1.
#pragma once

enum { BAND_COUNT = 16, ONSET_COUNT = 3 };

// The loudness features come first, then the onsets: pulses that jump to 1 and decay.
typedef enum {
    FEATURE_LEVEL,
    FEATURE_BASS,
    FEATURE_MID,
    FEATURE_HIGH,
    FEATURE_FIRST_BAND,
    FEATURE_FIRST_ONSET = FEATURE_FIRST_BAND + BAND_COUNT,
    FEATURE_COUNT = FEATURE_FIRST_ONSET + ONSET_COUNT,
} Feature;

enum { LOUDNESS_COUNT = FEATURE_FIRST_ONSET };

typedef struct {
    float value[FEATURE_COUNT];
} AudioFeatures;

// The feature's address below /audio/, such as "band/3".
const char *feature_name(Feature feature);
