// osc_storm PORT SECONDS MESSAGES_A_SECOND SCENE_CHANGES SET_SIZE
// Plays myxo at random, on loopback: knobs, buttons, edits and mistakes, and scenes in between.
#include <lo/lo.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"

static const char *const KNOBS[] = {
    "/deck/1/macro/1",        "/deck/1/macro/2",
    "/deck/1/macro/3",        "/deck/1/macro/4",
    "/deck/*/macro/[5-8]",    "/deck/[12]/opacity",
    "/deck/2/blend",          "/deck/*/layer/*/opacity",
    "/deck/*/route/*/amount", "/deck/*/layer/*/*/palette",
    "/master/brightness",     "/audio/trim",
    "/pointer/position/x",    "/deck/*/transition",
    "/no/such/knob",          "/master/crossfader",
    "/light/*/brightness",    "/overlay/opacity",
};
static const char *const SELDOM_KNOBS[] = {"/master/effect/*/amount",
                                           "/tempo/bpm",
                                           "/tempo/source",
                                           "/projector/gamma",
                                           "/master/hold",
                                           "/hit/[1-3]/press",
                                           "/deck/2/side",
                                           "/deck/[12]/speed",
                                           "/brand/amount",
                                           "/output/*/softness"};
static const char *const BUTTONS[] = {
    "/tempo/tap",
    "/master/reset",
    "/deck/selected/mutate",
    "/deck/selected/cross",
    "/deck/selected/undo",
    "/deck/1/select",
    "/deck/2/select",
    "/sync",
    "/set/next_section",
    "/set/previous_section",
    "/cue/next",
    "/cue/take",
};
enum { SELDOM = 500 };

static uint32_t roll(uint32_t sides) {
    static uint32_t rolls;
    return hash_mix(++rolls) % sides;
}

static void turn(lo_address myxo, const char *knob) {
    char address[64];
    text_put(address, sizeof address, "%s/norm", knob);
    lo_send(myxo, address, "f", (float)roll(1001) / 1000);
}

static void touch_something(lo_address myxo) {
    switch (roll(SELDOM)) {
    case 0:
        turn(myxo, SELDOM_KNOBS[roll(ARRAY_LENGTH(SELDOM_KNOBS))]);
        break;
    case 1:
        lo_send(myxo, BUTTONS[roll(ARRAY_LENGTH(BUTTONS))], "");
        break;
    case 2:
        lo_send(myxo, "/deck/selected/edit/add_layer", "s", roll(8) ? "nothing" : "vignette");
        break;
    default:
        turn(myxo, KNOBS[roll(ARRAY_LENGTH(KNOBS))]);
    }
}

int main(int count, char **arguments) {
    int numbers[4];
    for (int i = 0; i < ARRAY_LENGTH(numbers); i++) {
        if (count != 6 || !text_to_int(arguments[2 + i], 1, 1000000, &numbers[i])) {
            fputs("usage: osc_storm PORT SECONDS MESSAGES_A_SECOND SCENE_CHANGES SET_SIZE\n",
                  stderr);
            return 2;
        }
    }
    long total = (long)numbers[0] * numbers[1];
    lo_address myxo = lo_address_new("127.0.0.1", arguments[1]);
    double start = clock_seconds();
    long changes = 0;
    int places[2] = {0};
    for (long sent = 1; sent <= total; sent++) {
        clock_sleep(start + (double)sent / numbers[1] - clock_seconds());
        touch_something(myxo);
        if (sent * numbers[2] / total > changes) {
            int deck = ++changes % 4 == 0;
            places[deck] =
                (places[deck] + 1 + (int)roll(numbers[3] > 1 ? (uint32_t)numbers[3] - 1 : 1)) %
                numbers[3];
            lo_send(myxo, deck ? "/deck/2/scene" : "/deck/1/scene", "i", places[deck] + 1);
        }
    }
    printf("%ld messages and %ld scene changes in %.0f s\n", total, changes,
           clock_seconds() - start);
    lo_address_free(myxo);
    return 0;
}
