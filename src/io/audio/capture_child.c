// The child's side of io/audio/capture.h.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/audio/capture.h"
#include "io/audio/sound_card.h"
#include "io/audio/sound_server.h"
#include "os/clock.h"
#include "os/program.h"

static const double REST_SECONDS = 0.003, RETRY_SECONDS = 0.7;
// Each leaks a little inside the drivers, so a child does not try for ever.
enum { TRIES_A_CHILD = 60 };

static void send_to_parent(const void *bytes, size_t size) {
    if (fwrite(bytes, 1, size, stdout) != size || fflush(stdout) != 0) {
        _Exit(EXIT_FAILURE);
    }
}

static void send_opening(const CaptureOpening *opening) {
    send_to_parent(&(int){0}, sizeof(int));
    send_to_parent(opening, sizeof *opening);
}

static void send_sound(const float *samples, int frames, AudioFormat format) {
    if (frames > 0) {
        send_to_parent(&frames, sizeof frames);
        send_to_parent(samples, (size_t)frames * (size_t)format.channels * sizeof(float));
    }
}

static void send_names(TextList *names) {
    for (int i = 0; i < names->count; i++) {
        char name[INPUT_NAME_SIZE] = {0};
        text_put(name, sizeof name, "%s", names->items[i]);
        send_to_parent(name, sizeof name);
    }
    text_list_free(names);
}

// The server's go first, as a card may hang.
static void serve_names(void) {
    TextList names = {0};
    SoundServer *server = sound_server_connect();
    if (server) {
        server_inputs_list(sound_server_inputs(server), &names);
    }
    sound_server_close(server);
    send_names(&names);
    sound_card_list_inputs(&names);
    send_names(&names);
}

// A card never says that it is gone, so this goes on until the parent ends it.
static _Noreturn void serve_card(SoundCard *card) {
    float samples[CAPTURE_MOST_SAMPLES];
    CaptureOpening opening = {sound_card_format(card), .input.place = INPUT_ON_CARD};
    text_put(opening.input.name, sizeof opening.input.name, "%s", sound_card_name(card));
    send_opening(&opening);
    while (true) {
        clock_sleep(REST_SECONDS);
        int frames = sound_card_read(card, samples, CAPTURE_MOST_SAMPLES / opening.format.channels);
        send_sound(samples, frames, opening.format);
    }
}

// Gives what it was hearing at the end.
static InputIdentity serve_server(SoundServer *server) {
    float samples[CAPTURE_MOST_SAMPLES];
    CaptureOpening opening = {.format = sound_server_format(server)};
    for (int frames = 0; frames >= 0;
         frames =
             sound_server_read(server, samples, CAPTURE_MOST_SAMPLES / opening.format.channels)) {
        InputIdentity input = sound_server_identity(server);
        if (!opening.input.place || strcmp(input.name, opening.input.name) != 0) {
            opening.input = input;
            send_opening(&opening);
        }
        send_sound(samples, frames, opening.format);
    }
    return opening.input;
}

// The server wins a tie, as it shares its devices. Nor is a card taken while a server that was
// heard is away, or it would come back to find the card busy.
static bool serve_input(InputRequest *request, Reason *reason) {
    bool was_served = request->heard.place == INPUT_ON_SERVER;
    SoundServer *server = sound_server_connect();
    Match match = MATCH_NONE;
    if (server) {
        server_inputs_choose(sound_server_inputs(server), request, &match);
    }
    if (!was_served && match < MATCH_WHOLE) {
        SoundCard *card = sound_card_open_input(request, match, reason);
        if (card) {
            sound_server_close(server);
            serve_card(card);
        }
    }
    bool is_open = false;
    if (server && (was_served || match > MATCH_NONE)) {
        is_open = sound_server_open_input(server, request, reason);
    } else if (was_served) {
        refuse(reason, "the sound server is gone");
    }
    if (is_open) {
        request->heard = serve_server(server);
    }
    sound_server_close(server);
    return is_open;
}

int capture_serve(char **arguments) {
    program_attach_to_parent("myxo-audio");
    if (!arguments[0]) {
        serve_names();
        return EXIT_SUCCESS;
    }
    InputRequest request;
    if (!capture_parse_request(arguments, &request)) {
        return EXIT_FAILURE;
    }
    for (int tries = 0; tries < TRIES_A_CHILD; tries++) {
        CaptureOpening refusal = {0};
        if (!serve_input(&request, &refusal.reason)) {
            send_opening(&refusal);
            clock_sleep(RETRY_SECONDS);
        }
    }
    return EXIT_FAILURE;
}
