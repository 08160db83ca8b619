#include "io/audio/capture.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>

#include "os/clock.h"
#include "os/error.h"

static const double POLL_SECONDS = 0.05;
// A stream that has lost its card or server still calls itself active, so only silence tells.
static const double SECONDS_TO_OPEN = 5, SECONDS_TO_BEGIN = 2, LONGEST_GAP_SECONDS = 0.5;

enum { ARGUMENT_CHANNELS, ARGUMENT_PLACE, ARGUMENT_KEY, ARGUMENT_HEARD, ARGUMENT_NAME };

bool capture_parse_request(char **arguments, InputRequest *request) {
    for (int i = 0; i < ARGUMENT_NAME; i++) {
        if (!arguments[i]) {
            return false;
        }
    }
    *request = (InputRequest){.name = arguments[ARGUMENT_NAME],
                              .channels = strtoull(arguments[ARGUMENT_CHANNELS], NULL, 10),
                              .heard.place = strtoul(arguments[ARGUMENT_PLACE], NULL, 10),
                              .heard.key = (uint32_t)strtoul(arguments[ARGUMENT_KEY], NULL, 10)};
    return text_put(request->heard.name, sizeof request->heard.name, "%s",
                    arguments[ARGUMENT_HEARD]);
}

Capture *capture_start(const InputRequest *request, Reason *reason) {
    Capture *capture = memory_zeroed(1, sizeof *capture);
    char numbers[ARGUMENT_HEARD][24];
    text_put(numbers[ARGUMENT_CHANNELS], sizeof *numbers, "%" PRIu64, request->channels);
    text_put(numbers[ARGUMENT_PLACE], sizeof *numbers, "%u", request->heard.place);
    text_put(numbers[ARGUMENT_KEY], sizeof *numbers, "%" PRIu32, request->heard.key);
    const char *arguments[] = {"myxo",     CAPTURE_FLAG,        numbers[0],    numbers[1],
                               numbers[2], request->heard.name, request->name, NULL};
    capture->process = process_start_self(PROCESS_READ, arguments);
    if (!capture->process) {
        refuse(reason, "cannot start myxo: %s", error_text(errno));
        free(capture);
        return NULL;
    }
    capture->deadline = clock_seconds() + SECONDS_TO_OPEN;
    return capture;
}

void capture_stop(Capture *capture) {
    if (capture) {
        process_kill(capture->process);
        process_finish(capture->process);
        free(capture);
    }
}

// True once all of it has come.
static bool receive(Capture *capture, void *part, size_t size) {
    int count = process_read(capture->process, (char *)part + capture->bytes, size - capture->bytes,
                             POLL_SECONDS);
    if (count != 0) {
        capture->deadline =
            count < 0 ? 0 : fmax(capture->deadline, clock_seconds() + LONGEST_GAP_SECONDS);
    }
    capture->bytes = (capture->bytes + (size_t)(count > 0 ? count : 0)) % size;
    return count > 0 && capture->bytes == 0;
}

static CaptureNews receive_opening(Capture *capture) {
    if (!receive(capture, &capture->next_opening, sizeof capture->next_opening)) {
        return CAPTURE_NOTHING_YET;
    }
    capture->opening = capture->next_opening;
    capture->is_open = capture->opening.format.channels > 0;
    capture->deadline = clock_seconds() + (capture->is_open ? SECONDS_TO_BEGIN : SECONDS_TO_OPEN);
    return capture->is_open ? CAPTURE_OPENED : CAPTURE_REFUSED;
}

static CaptureNews receive_sound(Capture *capture) {
    size_t count = (size_t)capture->frames * (size_t)capture->opening.format.channels;
    assert(count > 0 && count <= CAPTURE_MOST_SAMPLES);
    if (!receive(capture, capture->samples, count * sizeof(float))) {
        return CAPTURE_NOTHING_YET;
    }
    capture->deadline = clock_seconds() + LONGEST_GAP_SECONDS;
    return CAPTURE_SOUND;
}

CaptureNews capture_next(Capture *capture) {
    CaptureNews news = CAPTURE_NOTHING_YET;
    if (capture->has_count || receive(capture, &capture->frames, sizeof capture->frames)) {
        news = capture->frames > 0 ? receive_sound(capture) : receive_opening(capture);
        capture->has_count = news == CAPTURE_NOTHING_YET;
    }
    if (news != CAPTURE_NOTHING_YET || clock_seconds() < capture->deadline) {
        return news;
    }
    if (capture->is_open) {
        refuse(&capture->opening.reason, "%s has stopped sending", capture->opening.input.name);
    } else {
        refuse(&capture->opening.reason, "the sound system does not answer");
    }
    return CAPTURE_LOST;
}

void capture_list_inputs(TextList *names) {
    Process *process =
        process_start_self(PROCESS_READ, (const char *[]){"myxo", CAPTURE_FLAG, NULL});
    if (!process) {
        return;
    }
    char name[INPUT_NAME_SIZE];
    while (process_read(process, name, sizeof name, SECONDS_TO_OPEN) == sizeof name) {
        if (!text_list_has(names, name)) {
            text_list_add(names, text_copy(name));
        }
    }
    process_kill(process);
    process_finish(process);
}
