// check_scene [FLAG...] MUSIC SCENE...   Plays each scene small, and measures whether it can be
// shown. MUSIC is a folder with loop.wav and track.wav. scripts/check-scenes runs this, and lists
// the flags.
#include <stdio.h>
#include <string.h>

#include "base/exit_status.h"
#include "os/folder.h"
#include "support/loop_check.h"
#include "support/test_graphics.h"
#include "support/track_check.h"

enum { LONGEST_SIDE = 4096 };

static const LoopCheck FULL[] = {
    {"silence", NULL, false, 240}, {"music", NULL, true, 240, true}, {"macros=0", "0", true, 240},
    {"macros=1", "1", true, 240},  {"a minute", NULL, true, 3600},   {0},
};
static const LoopCheck FLASHES[] = {{"flashes", NULL, true, 240, true, true}, {0}};
static const LoopCheck NONE[] = {{0}};

typedef struct {
    const LoopCheck *loops;
    TrackCheck track;
} Plan;

// Gives the first operand, or NULL after a wrong flag.
static char **read_flags(char **word, Plan *plan) {
    Size *size = &plan->track.size;
    for (; *word && text_starts_with(*word, "--"); word++) {
        if (strcmp(*word, "--short") == 0) {
            plan->loops = NONE;
            plan->track.judges_looks = true;
        } else if (strcmp(*word, "--flashes") == 0) {
            plan->loops = FLASHES;
        } else if (strcmp(*word, "--track") == 0) {
            plan->loops = NONE;
        } else if (strcmp(*word, "--whole") == 0) {
            plan->track.plays_whole = true;
        } else if (strcmp(*word, "--sheet") == 0 && word[1]) {
            plan->track.sheet_folder = *++word;
        } else if (strcmp(*word, "--size") != 0 || !word[1] ||
                   !text_to_size(*++word, LONGEST_SIDE, &size->width, &size->height)) {
            return NULL;
        }
    }
    bool fits = plan->loops != FLASHES || (!plan->track.sheet_folder && size->width == 0);
    plan->loops = size->width ? NONE : plan->loops;
    return fits ? word : NULL;
}

static int check_all(Plan *plan, Registry *registry, const char *music, char **scenes) {
    char *loop = text_format("%s/loop.wav", music);
    char *track = text_format("%s/track.wav", music);
    bool has_track = plan->loops != FLASHES;
    Reason reason;
    bool is_ready = !has_track || track_check_listen(&plan->track, registry, track, &reason);
    int failures = is_ready ? 0 : failure(&reason);
    for (char **scene = scenes; is_ready && *scene; scene++) {
        for (const LoopCheck *check = plan->loops; check->name; check++) {
            failures += !loop_check(check, registry, *scene, loop);
            fflush(stdout);
        }
        failures += has_track && !track_check(&plan->track, registry, *scene);
        fflush(stdout);
    }
    free(plan->track.heard);
    free(loop);
    free(track);
    return failures;
}

int main(int count, char **arguments) {
    Plan plan = {FULL};
    char **operands = count > 2 ? read_flags(arguments + 1, &plan) : NULL;
    Reason reason = {"usage: scripts/check-scenes [--short | --track | --flashes] "
                     "[--sheet FOLDER] [--size WxH] [--whole] [SCENE...]"};
    if (!operands || !operands[0] || !operands[1]) {
        return failure(&reason);
    }
    if (plan.track.sheet_folder && !folder_create(plan.track.sheet_folder)) {
        refuse(&reason, "cannot make the folder %s", plan.track.sheet_folder);
        return failure(&reason);
    }
    Graphics *graphics = test_graphics_open(&reason);
    if (!graphics) {
        return failure(&reason);
    }
    Registry *registry = registry_create(NULL);
    int failures = check_all(&plan, registry, operands[0], operands + 1);
    registry_destroy(registry);
    graphics_close(graphics);
    return failures > 0 || gpu_error_count() > 0;
}
