#include "analysis/onset.h"

#include "base/maths.h"

static const float LEAST_RISE = 0.15f;
// A hit stands clear of the sound around it, and is comparable to the strongest of the last bars.
static const float SHARE_OF_USUAL = 0.55f;
static const float USUAL_SECONDS = 0.3f;
static const float SHARE_OF_STRONGEST = 0.5f;
static const float STRONGEST_SECONDS = 4;
static const float SHORTEST_GAP_SECONDS = 0.1f;

bool onset_detect(OnsetDetector *detector, float loudness, float rise, float seconds) {
    float threshold = fmaxf(LEAST_RISE, fmaxf(SHARE_OF_USUAL * detector->usual_loudness,
                                              SHARE_OF_STRONGEST * detector->strongest_rise));
    bool was_above = detector->is_above;
    detector->is_above = rise > threshold;
    detector->usual_loudness =
        mix(detector->usual_loudness, loudness, follow_share(seconds, USUAL_SECONDS));
    detector->strongest_rise =
        fmaxf(rise, detector->strongest_rise * (1 - follow_share(seconds, STRONGEST_SECONDS)));

    detector->seconds_since_hit += seconds;
    if (!detector->is_above || was_above || detector->seconds_since_hit < SHORTEST_GAP_SECONDS) {
        return false;
    }
    detector->seconds_since_hit = 0;
    return true;
}
