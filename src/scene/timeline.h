// A scene's keyed parameters. A track plays the part of a hand: it sets the base value, and only
// when its own has changed, so routes add to it and a real hand may take over in between.
#pragma once

#include "scene/source.h"

enum { MOST_TRACKS = 256, MOST_KEYS = 4096 };

// How a key is reached from the one before.
typedef enum { EASING_LINEAR, EASING_SMOOTH, EASING_STEP } Easing;

typedef struct {
    double beat;
    Easing easing;
    ParamValue value;
} Keyframe;

typedef struct {
    KnobRef to;
    double loop;    // beats; 0 holds the last key
    Keyframe *keys; // by beat
    int key_count;
    ParamValue last_set;
    bool has_set;
} Track;

typedef struct {
    Track *tracks;
    int count;
    bool has_begun;
    double first_beat;
    double beats_played;
} Timeline;

// It waits at beat 0 until the scene `is_shown`, and then counts from the nearest beat.
void timeline_tick(Timeline *timeline, const Signals *signals, bool is_shown);

// Goes on from where an older reading of the scene stands.
void timeline_carry(Timeline *timeline, const Timeline *old);
// Has every track set its value again.
void timeline_reassert(Timeline *timeline);
void timeline_free(Timeline *timeline);
