// The child's side of io/audio/capture.h.
#include <signal.h>
#include <sys/prctl.h>

#include "base/clock.h"
#include "base/memory.h"
#include "io/audio/capture.h"
#include "io/audio/sound_card.h"

static const double REST_SECONDS = 0.003, RETRY_SECONDS = 0.7;
// Each leaks a little inside the drivers, so a child does not try for ever.
enum { TRIES_A_CHILD = 60 };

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
