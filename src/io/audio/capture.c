#include "io/audio/capture.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>

#include "base/clock.h"
#include "base/memory.h"
#include "io/audio/sound_card.h"

static const char SELF[] = "/proc/self/exe";
static const double POLL_SECONDS = 0.05, REST_SECONDS = 0.003, RETRY_SECONDS = 0.7;
// A stream that has lost its card or server still calls itself active, so only silence tells.
static const double SECONDS_TO_OPEN = 5, SECONDS_TO_BEGIN = 2, LONGEST_GAP_SECONDS = 0.5;
// Each leaks a little inside the drivers, so a child does not try for ever.
enum { TRIES_A_CHILD = 60 };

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

static bool send_to_parent(const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0;
}

static void serve_names(void) {
    TextList names = {0};
    sound_card_list_inputs(&names);
    for (int i = 0; i < names.count; i++) {
        char name[CAPTURE_NAME_SIZE] = {0};
        text_put(name, sizeof name, "%s", names.items[i]);
        send_to_parent(name, sizeof name);
    }
    text_list_free(&names);
}

static void serve_sound(SoundCard *card) {
    static float samples[CAPTURE_MOST_SAMPLES];
    int channels = sound_card_format(card).channels;
    int frames = 0;
    do {
        clock_sleep(REST_SECONDS);
        frames = sound_card_read(card, samples, CAPTURE_MOST_SAMPLES / channels);
    } while (send_to_parent(samples, (size_t)frames * (size_t)channels * sizeof(float)));
}

int capture_serve(char **arguments) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "myxo-audio");
    if (!arguments[0]) {
        serve_names();
        return EXIT_SUCCESS;
    }
    for (int tries = 0; tries < TRIES_A_CHILD; tries++) {
        CaptureOpening opening = {0};
        SoundCard *card =
            sound_card_open_input(arguments[1], strtoull(arguments[0], NULL, 10), &opening.reason);
        if (card) {
            opening.format = sound_card_format(card);
            text_put(opening.name, sizeof opening.name, "%s", sound_card_name(card));
        }
        bool is_heard = send_to_parent(&opening, sizeof opening);
        if (card && is_heard) {
            serve_sound(card);
        }
        if (card || !is_heard) {
            break;
        }
        clock_sleep(RETRY_SECONDS);
    }
    return EXIT_FAILURE;
}
