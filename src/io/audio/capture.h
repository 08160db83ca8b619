// Live sound, captured by a child process. A dead or frozen sound server hangs, spins or aborts
// whoever is talking to it, and a child can simply be killed.
#pragma once

#include "analysis/analyzer.h"
#include "base/process.h"

#define CAPTURE_FLAG "--internal-capture"

enum { CAPTURE_NAME_SIZE = 128, CAPTURE_MOST_SAMPLES = 1024 * MOST_CHANNELS };

// What the child sends after each try at opening the input. After a success, samples follow.
typedef struct {
    AudioFormat format; // zero if it failed
    char name[CAPTURE_NAME_SIZE];
    Reason reason;
} CaptureOpening;

typedef enum {
    CAPTURE_NOTHING_YET,
    CAPTURE_REFUSED, // `opening` says why; it will try again
    CAPTURE_OPENED,
    CAPTURE_SOUND,
    CAPTURE_LOST, // for good; `opening` says why
} CaptureNews;

typedef struct {
    Process process;
    CaptureOpening opening;
    bool is_open;
    double deadline;
    int frames; // in `samples`, after CAPTURE_SOUND
    size_t bytes;
    float samples[CAPTURE_MOST_SAMPLES];
} Capture;

// `device` is as in sound_card.h. NULL, with a reason, if no child can be started.
Capture *capture_start(const char *device, ChannelMask channels, Reason *reason);
void capture_stop(Capture *capture);

// Waits a twentieth of a second at most.
CaptureNews capture_next(Capture *capture);

// Adds none if the sound system does not answer within a few seconds.
void capture_list_inputs(TextList *names);

// The child's side. `arguments` are those after CAPTURE_FLAG. Gives the exit status.
int capture_serve(char **arguments);
