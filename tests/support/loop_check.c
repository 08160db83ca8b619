#include "support/loop_check.h"

#include <math.h>
#include <stdio.h>

#include "base/log.h"
#include "base/maths.h"
#include "media/sound_file.h"
#include "support/audition.h"

enum { TICKS_A_FRAME = 3, TICKS_A_BEAT = 30, TICKS_TO_KICK = 3 };

static const Canvas CANVAS = {{FRAME_WIDTH, FRAME_HEIGHT}, 0.5f};
static const double LEAST_LIT_SHARE = 0.01;
static const double MOST_WHITE_SHARE = 0.02, MOST_BRIGHTNESS = 170;
static const double LEAST_MOTION = 0.05, LEAST_KICK = 1.2;
static const double LEAST_CONTRAST = 12, LEAST_SPREAD = 0.08;

typedef struct {
    Audition audition;
    SoundFile *music;
    const LoopCheck *check;
} Player;

static void play_to(Player *player, int tick, Frame *frame) {
    Audition *audition = &player->audition;
    int step = player->check->watches_nothing_else ? 1 : TICKS_A_FRAME;
    while (audition->ticks < tick) {
        int next = audition->ticks + step;
        AudioFeatures heard = {0};
        if (player->music) {
            heard = sound_file_play_to(player->music, (double)next / TICKS_PER_SECOND,
                                       listening_settings(&audition->engine.show->listening));
        }
        audition_play(audition, step, &heard, next >= tick || player->check->watches_limiter);
    }
    audition_look(audition, frame);
}

// Over the last three beats: just before each kick, and just after.
static void measure_looks(Player *player) {
    static Frame between[3];
    static Frame kicks[3];
    double sums[2] = {0};
    double lit = 0;
    double white = 0;
    double brightest = 0;
    for (int i = 0; i < 3; i++) {
        int beat = player->check->ticks - (2 - i) * TICKS_A_BEAT;
        play_to(player, beat - TICKS_A_FRAME, &between[i]);
        play_to(player, beat + TICKS_TO_KICK, &kicks[i]);
        sums[0] += frame_mean_brightness(&between[i]);
        sums[1] += frame_mean_brightness(&kicks[i]);
        lit += frame_lit_share(&between[i]) / 3;
        white = fmax(white, frame_white_share(&kicks[i]));
        brightest = fmax(brightest, frame_mean_brightness(&kicks[i]));
    }
    double moved = frame_change(&between[1], &between[2]);
    audition_report(&player->audition, "lit", lit, lit >= LEAST_LIT_SHARE, " BLACK");
    audition_report(&player->audition, "white", white, white <= MOST_WHITE_SHARE, " BLOWN OUT");
    audition_report(&player->audition, "mean", brightest, brightest <= MOST_BRIGHTNESS,
                    " BLOWN OUT");
    audition_report(&player->audition, "motion", moved, moved >= LEAST_MOTION, " STILL");
    if (player->check->has_music && !player->check->macros) {
        audition_report(&player->audition, "kick", sums[1] / fmax(sums[0], 1),
                        sums[1] >= LEAST_KICK * fmax(sums[0], 1), " DEAF");
    }
    if (!player->check->macros) {
        double spread = frame_spread_of_detail(&kicks[2]);
        audition_report(&player->audition, "contrast", frame_contrast(&kicks[2]),
                        frame_contrast(&kicks[2]) >= LEAST_CONTRAST, " FLAT");
        audition_report(&player->audition, "detail", spread, spread >= LEAST_SPREAD, " FLAT");
    }
}

static void measure(Player *player) {
    static Frame last;
    if (player->check->watches_nothing_else) {
        play_to(player, player->check->ticks, &last);
    } else {
        measure_looks(player);
    }
    if (player->check->watches_limiter) {
        audition_report(&player->audition, "limited",
                        (double)player->audition.limited_ticks / player->audition.ticks,
                        player->audition.limited_ticks == 0, " FLASHING");
    }
}

bool loop_check(const LoopCheck *check, Registry *registry, char *scene, const char *music) {
    Player player = {.check = check};
    Reason reason = {0};
    if (audition_start(&player.audition, registry, scene, CANVAS)) {
        player.music = check->has_music ? sound_file_open(music, 0, true, &reason) : NULL;
        if ((player.music || !check->has_music) &&
            (!check->macros || instrument_set(player.audition.engine.instrument, "/deck/1/macro/*",
                                              check->macros, &reason))) {
            printf("%-10s %-8s", scene, check->name);
            measure(&player);
            printf("\n");
        } else {
            log_line("%s", reason.text);
            player.audition.faults++;
        }
    }
    sound_file_close(player.music);
    return audition_end(&player.audition);
}
