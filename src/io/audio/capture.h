// Live sound, captured by a child process. A dead or frozen sound server hangs, spins or aborts
// whoever is talking to it, and a child can simply be killed.
#pragma once

#include "io/audio/input.h"
#include "os/process.h"

#define CAPTURE_FLAG "--internal-capture"

enum { CAPTURE_MOST_SAMPLES = 1024 * MOST_CHANNELS };

// What the child sends after each try at opening the input, and when it comes to hear another.
// Each of its messages is a count of frames and their samples, or else 0 and one of these.
typedef struct {
    AudioFormat format; // zero if it failed
    InputIdentity input;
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
    Process *process;
    CaptureOpening opening;
    bool is_open;
    double deadline;
    bool has_count; // of the message that is arriving
    size_t bytes;   // of its present part
    CaptureOpening next_opening;
    int frames; // in `samples`, after CAPTURE_SOUND
    float samples[CAPTURE_MOST_SAMPLES];
} Capture;

// NULL, with a reason, if no child can be started.
Capture *capture_start(const InputRequest *request, Reason *reason);
void capture_stop(Capture *capture);

// Waits a tenth of a second at most.
CaptureNews capture_next(Capture *capture);

// Adds none if the sound system does not answer within a few seconds.
void capture_list_inputs(TextList *names);

// The child's side. `arguments` are those after CAPTURE_FLAG. Gives the exit status.
int capture_serve(char **arguments);
bool capture_parse_request(char **arguments, InputRequest *request);
