#include "support/loop_check.h"

#include <stdio.h>

#include "base/log.h"
#include "base/maths.h"
#include "media/sound_file.h"
#include "support/looks.h"

enum { TICKS_A_FRAME = 3, TICKS_A_BEAT = 30, TICKS_TO_KICK = 3 };

static const Canvas CANVAS = {{MINIATURE_WIDTH, MINIATURE_HEIGHT}, 0.5f};

typedef struct {
    TestScene tested;
    SoundFile *music;
    const LoopCheck *check;
} Player;

static void play_to(Player *player, int tick, Miniature *frame) {
    TestScene *tested = &player->tested;
    int step = player->check->watches_nothing_else ? 1 : TICKS_A_FRAME;
    while (tested->ticks < tick) {
        int next = tested->ticks + step;
        AudioFeatures heard = {0};
        if (player->music) {
            heard = sound_file_play_to(player->music, (double)next / TICKS_PER_SECOND,
                                       listening_settings(&tested->engine.show->listening));
        }
        test_scene_play(tested, step, &heard, next >= tick || player->check->watches_limiter);
    }
    test_scene_look(tested, frame);
}

// Over the last three beats.
static void measure_looks(Player *player) {
    static BeatLook beats[3];
    const LoopCheck *check = player->check;
    for (int i = 0; i < ARRAY_LENGTH(beats); i++) {
        int beat = check->ticks - (ARRAY_LENGTH(beats) - 1 - i) * TICKS_A_BEAT;
        play_to(player, beat - TICKS_A_FRAME, &beats[i].before);
        play_to(player, beat + TICKS_TO_KICK, &beats[i].after);
    }
    looks_judge(&player->tested, beats, ARRAY_LENGTH(beats),
                check->macros      ? LOOKS_PASSABLE
                : check->has_music ? LOOKS_KICKING
                                   : LOOKS_GOOD);
}

static void measure(Player *player) {
    static Miniature last;
    if (player->check->watches_nothing_else) {
        play_to(player, player->check->ticks, &last);
    } else {
        measure_looks(player);
    }
    if (player->check->watches_limiter) {
        test_scene_report(&player->tested, "limited",
                          (double)player->tested.limited_ticks / player->tested.ticks,
                          player->tested.limited_ticks == 0, " FLASHING");
    }
}

bool loop_check(const LoopCheck *check, Registry *registry, char *scene, const char *music) {
    Player player = {.check = check};
    Reason reason = {0};
    if (test_scene_start(&player.tested, registry, scene, CANVAS)) {
        player.music = check->has_music ? sound_file_open(music, 0, true, &reason) : NULL;
        if ((player.music || !check->has_music) &&
            (!check->macros || instrument_set(player.tested.engine.instrument, "/deck/1/macro/*",
                                              check->macros, &reason))) {
            printf("%-10s %-8s", scene, check->name);
            measure(&player);
            printf("\n");
        } else {
            log_line("%s", reason.text);
            player.tested.faults++;
        }
    }
    sound_file_close(player.music);
    return test_scene_end(&player.tested);
}
