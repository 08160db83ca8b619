#include "analysis/mood.h"

#include "base/maths.h"

static const float HOP_SECONDS = 1.0f / ANALYSES_PER_SECOND;
static const float ENERGY_SECONDS = 4;
static const float FULL_ENERGY_LEVEL = 0.6f; // the mean level of dense, loud music
static const float BRIGHTNESS_SECONDS = 0.15f;
static const float FULL_BASS = 0.6f;
static const float SHORTEST_BREAKDOWN_SECONDS = 5;
static const float DROP_PULSE_SECONDS = 1;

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

static void ease(float *value, float target, float seconds) {
    *value = mix(*value, target, follow_share(HOP_SECONDS, seconds));
    *value = *value < 1e-4f && target == 0 ? 0 : *value;
}

void mood_update(Mood *mood, AudioFeatures *features, const float bands[BAND_COUNT]) {
    float *value = features->value;
    ease(&value[FEATURE_ENERGY], fminf(value[FEATURE_LEVEL] / FULL_ENERGY_LEVEL, 1),
         ENERGY_SECONDS);
    ease(&value[FEATURE_BRIGHTNESS], brightness_of(bands), BRIGHTNESS_SECONDS);
    ease(&value[FEATURE_DROP], 0, DROP_PULSE_SECONDS);

    mood->seconds_without_bass += HOP_SECONDS;
    if (value[FEATURE_BASS] >= FULL_BASS) {
        if (mood->has_heard_bass && mood->seconds_without_bass >= SHORTEST_BREAKDOWN_SECONDS) {
            value[FEATURE_DROP] = 1;
        }
        *mood = (Mood){.has_heard_bass = true};
    }
}
