// The beat clock. It never runs backwards: it meets a tap by hurrying or waiting a little.
#pragma once

#include "show/knobs.h"

enum { TEMPO_BPM, TEMPO_TAP };
enum { TEMPO_MOST_TAPS = 8 };

typedef struct {
    Knobs knobs;
    double time;
    double beat;
    double beats_behind; // still to be made up to meet the last tap
    double taps[TEMPO_MOST_TAPS];
    int tap_count;
} Tempo;

void tempo_init(Tempo *tempo);
void tempo_tap(Tempo *tempo, double time);
void tempo_advance(Tempo *tempo, double time);
