#include "io/audio/capture.h"

#include <inttypes.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"

static const char SELF[] = "/proc/self/exe";
static const double POLL_SECONDS = 0.05;
// A stream that has lost its card or server still calls itself active, so only silence tells.
static const double SECONDS_TO_OPEN = 5, SECONDS_TO_BEGIN = 2, LONGEST_GAP_SECONDS = 0.5;

Capture *capture_start(const char *device, ChannelMask channels, Reason *reason) {
    Capture *capture = memory_zeroed(1, sizeof *capture);
    char mask[32];
    text_put(mask, sizeof mask, "%" PRIu64, channels);
    if (!process_start_for_reading(
            &capture->process, (const char *[]){SELF, CAPTURE_FLAG, mask, device, NULL}, reason)) {
        free(capture);
        return NULL;
    }
    capture->deadline = clock_seconds() + SECONDS_TO_OPEN;
    return capture;
}

void capture_stop(Capture *capture) {
    if (capture) {
        process_kill(&capture->process);
        process_finish(&capture->process);
        free(capture);
    }
}

// An opening is smaller than PIPE_BUF, and so arrives whole.
static CaptureNews await_opening(Capture *capture) {
    CaptureOpening *opening = &capture->opening;
    int count = process_read(&capture->process, opening, sizeof *opening, POLL_SECONDS);
    if (count == sizeof *opening) {
        capture->is_open = opening->format.channels > 0;
        capture->deadline =
            clock_seconds() + (capture->is_open ? SECONDS_TO_BEGIN : SECONDS_TO_OPEN);
        return capture->is_open ? CAPTURE_OPENED : CAPTURE_REFUSED;
    }
    if (count == 0 && clock_seconds() < capture->deadline) {
        return CAPTURE_NOTHING_YET;
    }
    refuse(&opening->reason, "the sound system does not answer");
    return CAPTURE_LOST;
}

static CaptureNews await_sound(Capture *capture) {
    char *bytes = (char *)capture->samples;
    size_t frame_size = (size_t)capture->opening.format.channels * sizeof(float);
    size_t used = (size_t)capture->frames * frame_size;
    capture->bytes -= used;
    memmove(bytes, bytes + used, capture->bytes); // part of a frame
    capture->frames = 0;
    int count = process_read(&capture->process, bytes + capture->bytes,
                             sizeof capture->samples - capture->bytes, POLL_SECONDS);
    if (count > 0) {
        capture->bytes += (size_t)count;
        capture->frames = (int)(capture->bytes / frame_size);
        capture->deadline = clock_seconds() + LONGEST_GAP_SECONDS;
        return CAPTURE_SOUND;
    }
    if (count == 0 && clock_seconds() < capture->deadline) {
        return CAPTURE_NOTHING_YET;
    }
    refuse(&capture->opening.reason, "%s has stopped sending", capture->opening.name);
    return CAPTURE_LOST;
}

CaptureNews capture_next(Capture *capture) {
    return capture->is_open ? await_sound(capture) : await_opening(capture);
}

void capture_list_inputs(TextList *names) {
    Process process;
    if (!process_start_for_reading(&process, (const char *[]){SELF, CAPTURE_FLAG, NULL},
                                   &(Reason){0})) {
        return;
    }
    char name[CAPTURE_NAME_SIZE];
    while (process_read(&process, name, sizeof name, SECONDS_TO_OPEN) == sizeof name) {
        text_list_add(names, text_copy(name));
    }
    process_kill(&process);
    process_finish(&process);
}
