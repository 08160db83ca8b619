// Plays a show by a count of frames and a sound file, with nobody at the controls.
#pragma once

#include "base/maths.h"
#include "cli/offline_music.h"
#include "engine/engine.h"
#include "engine/pacer.h"

typedef struct {
    Engine engine;
    OfflineMusic music;
    double fps;
    int moments;    // that each frame is the mean of; the last is the frame's own time
    double shutter; // the share of a frame that they are spread over
    Pacer pacer;
    long played;       // frames; the next is seen that many frames after time 0
    Exposure exposure; // zero if frames are drawn straight to their targets
    bool has_missed_blur;
} OfflinePlay;

// The first frame is seen at time 0 but has run a tick, so without this each cue would come early.
#define OFFLINE_CLOCK_DELAY (1.0 / TICKS_PER_SECOND)

// From now on frames go through an exposure, as they must to have several moments or `taps`.
bool offline_play_add_exposure(OfflinePlay *play, Size size, int taps, Reason *reason);
// Frees that and the engine.
void offline_play_stop(OfflinePlay *play);

// Plays the next frame. Without `targets` it draws only what later frames depend on.
bool offline_play_frame(OfflinePlay *play, const Targets *targets, Reason *reason);
// The same in two halves, between which the exposure's light may be changed for another.
bool offline_play_expose(OfflinePlay *play, Reason *reason);
bool offline_play_present(OfflinePlay *play, const Texture *light, const Targets *targets,
                          Reason *reason);

// Plays on unseen, until `frame` is the next.
bool offline_play_until(OfflinePlay *play, long frame, Reason *reason);
