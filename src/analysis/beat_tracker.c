#include "analysis/beat_tracker.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

// Times and periods are in hops: one analysis each.
enum { HISTORY = 1024, LONGEST_LAG = 400, HOPS_BETWEEN_DECISIONS = 10, NOVELTY_SPAN = 2 };
enum { KICK_BANDS = 4, BODY_BANDS = 11, TEMPO_CANDIDATES = 400, PHASE_CANDIDATES = 48 };

static const float HOPS_A_MINUTE = 60 * ANALYSES_PER_SECOND;
static const float SLOWEST_BPM = 69.5f;
static const float FASTEST_BPM = 181;
// Of two tempos that fit equally, the one nearer to this wins.
static const float LIKELIEST_BPM = 130;
static const float TEMPO_SPREAD_OCTAVES = 0.9f;
static const float EMPTY_BEAT_PENALTY = 0.5f;

static const float COMPRESSION = 30; // amplitudes are compared as ratios from 1/30 up
static const float MEAN_HOPS = 60;
static const float TEMPO_MEMORY_HOPS = 600;
static const float PHASE_MEMORY_HOPS = 1000;
// A rival must be this much stronger than the tempo or phase that we have.
static const float TEMPO_LOYALTY = 1.15f;
static const float PHASE_LOYALTY = 1.25f;
static const float LATENCY_HOPS = 2.5f; // from a hit to the peak of its novelty

// What a band's rise counts for. As a ratio a quiet hat is as new as a kick, which suits finding
// the tempo. The beat itself is marked by loud, broad hits, the kick and the snare; a rise in the
// bass or the treble alone is as likely to be an off-beat.
typedef struct {
    float plain_in_novelty;
    float plain_in_accent;
    float ratio_in_accent;
} Weights;

static const Weights KICK_WEIGHTS = {3, 3, 0.3f};
static const Weights BODY_WEIGHTS = {0, 10, 1};
static const Weights TREBLE_WEIGHTS = {0, 10, 0.3f};

struct BeatTracker {
    float earlier_bands[NOVELTY_SPAN][BAND_COUNT];
    float mean_novelty;
    float novelty[HISTORY]; // a ring, less its mean
    float accent[HISTORY];  // a ring: the novelty that marks a beat
    unsigned hops;
    float correlation[LONGEST_LAG + 2];
    float recent_power;

    float period;
    float since_beat;
    float confidence;
};

BeatTracker *beat_tracker_create(void) {
    BeatTracker *tracker = memory_zeroed(1, sizeof *tracker);
    tracker->period = HOPS_A_MINUTE / 120;
    return tracker;
}

void beat_tracker_destroy(BeatTracker *tracker) {
    free(tracker);
}

static float ago(const BeatTracker *tracker, const float ring[HISTORY], int hops) {
    return ring[(tracker->hops - (unsigned)hops) % HISTORY];
}

static void add_novelty(BeatTracker *tracker, const float bands[BAND_COUNT]) {
    float *earlier = tracker->earlier_bands[++tracker->hops % NOVELTY_SPAN];
    float novelty = 0;
    float accent = 0;
    for (int band = 0; band < BAND_COUNT; band++) {
        Weights weights = band < KICK_BANDS   ? KICK_WEIGHTS
                          : band < BODY_BANDS ? BODY_WEIGHTS
                                              : TREBLE_WEIGHTS;
        float plain = fmaxf(bands[band] - earlier[band], 0);
        float ratio = log1pf(COMPRESSION * plain / (1 + COMPRESSION * earlier[band]));
        novelty += ratio + plain * weights.plain_in_novelty;
        accent += ratio * weights.ratio_in_accent + plain * weights.plain_in_accent;
    }
    memcpy(earlier, bands, sizeof(float[BAND_COUNT]));
    tracker->mean_novelty = mix(tracker->mean_novelty, novelty, 1 / MEAN_HOPS) + 1e-9f;
    tracker->novelty[tracker->hops % HISTORY] = novelty - tracker->mean_novelty;
    tracker->accent[tracker->hops % HISTORY] = accent * accent;
}

static void correlate(BeatTracker *tracker) {
    float now = ago(tracker, tracker->novelty, 0);
    for (int lag = 0; lag < ARRAY_LENGTH(tracker->correlation); lag++) {
        float product = now * ago(tracker, tracker->novelty, lag);
        tracker->correlation[lag] = mix(tracker->correlation[lag], product, 1 / TEMPO_MEMORY_HOPS);
    }
    tracker->recent_power = mix(tracker->recent_power, now * now, 1.0f / ANALYSES_PER_SECOND);
}

static float correlation_at(const BeatTracker *tracker, float lag) {
    int below = (int)lag;
    return mix(tracker->correlation[below], tracker->correlation[below + 1], lag - (float)below);
}

// How well the music repeats at this beat, its half and its bar: up to 1.
static float periodicity(const BeatTracker *tracker, float period) {
    float even = correlation_at(tracker, period) + correlation_at(tracker, 2 * period) +
                 correlation_at(tracker, 4 * period);
    float odd = correlation_at(tracker, period / 2) + correlation_at(tracker, 3 * period);
    return (even + odd / 2) / (4 * tracker->correlation[0] + 1e-6f);
}

static float choose_period(const BeatTracker *tracker) {
    float best_period = tracker->period;
    float best_score = 0;
    for (int i = 0; i < TEMPO_CANDIDATES; i++) {
        float bpm =
            SLOWEST_BPM * powf(FASTEST_BPM / SLOWEST_BPM, (float)i / (TEMPO_CANDIDATES - 1));
        float period = HOPS_A_MINUTE / bpm;
        float oddness = log2f(bpm / LIKELIEST_BPM) / TEMPO_SPREAD_OCTAVES;
        float score = periodicity(tracker, period) * expf(-0.5f * oddness * oddness);
        // Twice the true tempo repeats well too, but every other beat of it is empty.
        score *= correlation_at(tracker, period) > 0 ? 1 : EMPTY_BEAT_PENALTY;
        score *= fabsf(period / tracker->period - 1) < 0.03f ? TEMPO_LOYALTY : 1;
        if (score > best_score) {
            best_score = score;
            best_period = period;
        }
    }
    return best_period;
}

// The accents on a grid of beats whose last was `since` hops ago.
static float grid_strength(const BeatTracker *tracker, float period, float since) {
    float fading = expf(-period / PHASE_MEMORY_HOPS);
    float weight = expf(-since / PHASE_MEMORY_HOPS);
    float sum = 0;
    for (int beat = 0; beat < (int)((HISTORY - 2) / period) - 1; beat++) {
        float age = since + (float)beat * period;
        int whole = (int)age;
        sum += weight * mix(ago(tracker, tracker->accent, whole),
                            ago(tracker, tracker->accent, whole + 1), age - (float)whole);
        weight *= fading;
    }
    return sum * (1 - fading);
}

// Tries periods close to `period` too: a line through many beats measures it best.
static void choose_grid(BeatTracker *tracker, float period) {
    float expected = tracker->since_beat / tracker->period;
    float best_score = 0;
    for (int detune = -4; detune <= 4; detune++) {
        float tried = period * (1 + 0.0015f * (float)detune);
        for (int i = 0; i < PHASE_CANDIDATES; i++) {
            float phase = (float)fraction(expected + (double)i / PHASE_CANDIDATES);
            float score = grid_strength(tracker, tried, phase * tried);
            score *= fabsf(remainderf(phase - expected, 1)) < 0.1f ? PHASE_LOYALTY : 1;
            if (score > best_score) {
                best_score = score;
                tracker->period = tried;
                tracker->since_beat = phase * tried;
            }
        }
    }
}

static void decide(BeatTracker *tracker) {
    float period = choose_period(tracker);
    // The long memory must not vouch for a breakdown.
    float presence = fminf(tracker->recent_power / (0.3f * tracker->correlation[0] + 1e-3f), 1);
    tracker->confidence = clamp(2 * periodicity(tracker, period) * presence, 0, 1);
    if (tracker->confidence >= TRUSTED_CONFIDENCE) {
        choose_grid(tracker, period);
    }
}

void beat_tracker_hear(BeatTracker *tracker, const float bands[BAND_COUNT]) {
    add_novelty(tracker, bands);
    correlate(tracker);
    tracker->since_beat = fmodf(tracker->since_beat + 1, tracker->period);
    if (tracker->hops % HOPS_BETWEEN_DECISIONS == 0) {
        decide(tracker);
    }
}

BeatEstimate beat_tracker_estimate(const BeatTracker *tracker) {
    return (BeatEstimate){
        .bpm = HOPS_A_MINUTE / tracker->period,
        .phase = (float)fraction((tracker->since_beat + LATENCY_HOPS) / tracker->period),
        .confidence = tracker->confidence,
    };
}
