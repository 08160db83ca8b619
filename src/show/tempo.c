#include "show/tempo.h"

#include <string.h>

#include "base/maths.h"

static const Param ROWS[] = {
    [TEMPO_BPM] = {"bpm", PARAM_FLOAT, "120", 20, 300, .unit = "BPM",
                   .help = "The tempo of LFOs and transitions"},
    [TEMPO_TAP] = {"tap", PARAM_TRIGGER, .help = "Tap on the beat, twice or more, to set it"},
};

static const double LONGEST_TAP_GAP = 2;
static const double SHORTEST_TAP_GAP = 0.1; // anything closer is a bouncing button
// A gap this far from the run's mean starts a new run.
static const double TAP_TOLERANCE = 0.3;
static const double MOST_CORRECTION = 0.5; // as a share of the speed

void tempo_init(Tempo *tempo) {
    *tempo = (Tempo){0};
    knobs_init(&tempo->knobs, (ParamTable)PARAM_TABLE(ROWS));
}

static double beats_per_second(const Tempo *tempo) {
    return knobs_base(&tempo->knobs, TEMPO_BPM) / 60.0;
}

static double mean_gap(const Tempo *tempo) {
    return (tempo->taps[tempo->tap_count - 1] - tempo->taps[0]) / (tempo->tap_count - 1);
}

static void keep_last_taps(Tempo *tempo, int count) {
    memmove(tempo->taps, tempo->taps + tempo->tap_count - count, (size_t)count * sizeof(double));
    tempo->tap_count = count;
}

void tempo_tap(Tempo *tempo, double time) {
    double gap = tempo->tap_count ? time - tempo->taps[tempo->tap_count - 1] : INFINITY;
    if (gap < SHORTEST_TAP_GAP) {
        return;
    }
    bool is_out_of_step = tempo->tap_count > 1 && fabs(gap / mean_gap(tempo) - 1) > TAP_TOLERANCE;
    if (gap > LONGEST_TAP_GAP || is_out_of_step) {
        tempo->tap_count = 0;
    } else if (tempo->tap_count == TEMPO_MOST_TAPS) {
        keep_last_taps(tempo, TEMPO_MOST_TAPS - 1);
    }
    tempo->taps[tempo->tap_count++] = time;
    if (tempo->tap_count > 1) {
        knobs_set_number(&tempo->knobs, TEMPO_BPM, (float)(60 / mean_gap(tempo)));
    }
    double beat_at_tap = tempo->beat + (time - tempo->time) * beats_per_second(tempo);
    tempo->beats_behind = round(beat_at_tap) - beat_at_tap;
}

void tempo_advance(Tempo *tempo, double time) {
    knobs_tick(&tempo->knobs, true);
    double beats = (time - tempo->time) * beats_per_second(tempo);
    double most = MOST_CORRECTION * beats;
    double correction = fmax(-most, fmin(tempo->beats_behind, most));
    tempo->beat += beats + correction;
    tempo->beats_behind -= correction;
    tempo->time = time;
}
