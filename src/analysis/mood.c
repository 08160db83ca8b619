#include "analysis/mood.h"

#include <math.h>

static const float HOP_SECONDS = 1.0f / ANALYSES_PER_SECOND;
static const float ENERGY_SECONDS = 4;
static const float FULL_ENERGY_LEVEL = 0.6f; // the mean level of dense, loud music
static const float BRIGHTNESS_SECONDS = 0.15f;

// The centre of the sound among the bands.
static float brightness_of(const float bands[BAND_COUNT]) {
    float total = 1e-6f;
    float moment = 0;
    for (int band = 0; band < BAND_COUNT; band++) {
        total += bands[band];
        moment += bands[band] * (float)band / (BAND_COUNT - 1);
    }
    return moment / total;
}

void mood_update(AudioFeatures *features, const float bands[BAND_COUNT]) {
    float *value = features->value;
    ease_feature(&value[FEATURE_ENERGY], fminf(value[FEATURE_LEVEL] / FULL_ENERGY_LEVEL, 1),
                 HOP_SECONDS, ENERGY_SECONDS);
    ease_feature(&value[FEATURE_BRIGHTNESS], brightness_of(bands), HOP_SECONDS, BRIGHTNESS_SECONDS);
}
