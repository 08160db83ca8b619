#include "analysis/bar_counter.h"

#include <math.h>

// Doubts are sums of -log(probability), above the least of them.
static const float MOST_DOUBT = 18; // so that a new track can win within a few bars
static const float DOUBT_TO_KNOW = 1;
static const float DOUBT_TO_MOVE = 5;
static const float LEAST_PROBABILITY = 0.05f;
static const float KEPT_AFTER_SLIP = 0.2f;
// How surely a bar must open a section to start a phrase: halfway through one, and anywhere else.
static const float HALFWAY_OPENING = 0.5f;
static const float ODD_OPENING = 0.8f;
enum { PHRASE_BARS = 8 };

static void count_on(BarCounter *counter, int beats) {
    counter->count = (counter->count + beats + BEATS_A_CYCLE) % BEATS_A_CYCLE;
}

static void weigh_bars(BarCounter *counter, const RhythmCues *cues) {
    float doubts[BEATS_A_BAR];
    int best = 0;
    for (int ahead = 0; ahead < BEATS_A_BAR; ahead++) {
        float probability = cues->beat_of_bar[(counter->count + ahead) % BEATS_A_BAR];
        doubts[ahead] = counter->doubts[ahead] - logf(probability + LEAST_PROBABILITY);
        best = doubts[ahead] < doubts[best] ? ahead : best;
    }
    bool is_known = counter->counts >= COUNT_BARS;
    int move = !is_known || doubts[0] - doubts[best] > DOUBT_TO_MOVE ? best : 0;
    float least_rival = INFINITY;
    for (int ahead = 0; ahead < BEATS_A_BAR; ahead++) {
        counter->doubts[ahead] =
            fminf(doubts[(ahead + move) % BEATS_A_BAR] - doubts[best], MOST_DOUBT);
        least_rival = ahead > 0 ? fminf(least_rival, counter->doubts[ahead]) : least_rival;
    }
    count_on(counter, move == BEATS_A_BAR - 1 ? -1 : move);
    if (!is_known && least_rival > DOUBT_TO_KNOW) {
        counter->counts = COUNT_BARS;
    }
}

// A section that opens where a phrase was due leaves the count alone, for the sake of longer
// phrases.
static void weigh_phrase(BarCounter *counter, const RhythmCues *cues) {
    int bar = counter->count / BEATS_A_BAR;
    bool is_known = counter->counts == COUNT_PHRASES;
    float needed = !is_known || bar % (PHRASE_BARS / 2) == 0 ? HALFWAY_OPENING : ODD_OPENING;
    if (cues->opening_bar > needed && (!is_known || bar % PHRASE_BARS != 0)) {
        counter->count %= BEATS_A_BAR;
        counter->counts = COUNT_PHRASES;
    }
}

void bar_counter_hear(BarCounter *counter, const RhythmCues *cues) {
    weigh_bars(counter, cues);
    if (counter->counts >= COUNT_BARS && counter->count % BEATS_A_BAR == 2) {
        weigh_phrase(counter, cues);
    }
    count_on(counter, 1);
}

void bar_counter_slip(BarCounter *counter, int beats) {
    count_on(counter, beats);
    for (int ahead = 0; ahead < BEATS_A_BAR; ahead++) {
        counter->doubts[ahead] *= KEPT_AFTER_SLIP;
    }
}

void bar_counter_restart(BarCounter *counter, int beats_ahead) {
    *counter = (BarCounter){0, COUNT_PHRASES, {0, MOST_DOUBT, MOST_DOUBT, MOST_DOUBT}};
    count_on(counter, -beats_ahead);
}
