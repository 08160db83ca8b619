// What a route listens to. Every source runs from 0 to 1.
#pragma once

#include "analysis/features.h"
#include "base/problems.h"
#include "show/knobs.h"

enum { MACRO_COUNT = 8, NAME_SIZE = 64 };

// A scene's eight knobs. Those that the file does not use have an empty name.
typedef struct {
    char names[MACRO_COUNT][NAME_SIZE];
    Knobs knobs;
} Macros;

// The music at one tick.
typedef struct {
    AudioFeatures audio;
    double beat;
    float bpm;
} Signals;

typedef enum { SOURCE_AUDIO, SOURCE_MACRO, SOURCE_LFO } SourceKind;

typedef struct {
    SourceKind kind;
    int index;
} Source;

// By name or number; -1 if there is none.
int macros_find(const Macros *macros, const char *name);

// Reads "audio/bass", "macro/energy" or "lfo/sine".
bool source_parse(const char *text, const Macros *macros, Source *source, Reason *reason);

// `cycles` is how far an LFO has run.
float source_read(Source source, const Signals *signals, const Macros *macros, double cycles);
