#include "support/track_check.h"

#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "base/maths.h"
#include "base/path.h"
#include "media/picture_file.h"
#include "media/sound_file.h"
#include "support/looks.h"

static const double TICKS_A_BEAT = TICKS_PER_SECOND * 60.0 / 128;
static const double LEAST_RISE = 1.5, MOST_LIMITED_SHARE = 0.05;
// So that a picture which all but stands still is not credited for a flicker.
static const double FAINTEST_MOVEMENT = 0.01;
static const double HEARING_BEATS = 0.05; // that the analysis takes to hear a kick
enum { TICKS_A_FRAME = 3, SHEET_COLUMNS = 4, SHEET_ROWS = 2 };

// In beats. The breakdown starts at 32, the build at 64 and the drop at 80.
typedef struct {
    double start;
    double end;
} Passage;

static const Passage EXCERPTS[] = {{30, 32}, {61, 64}, {71, 72}, {78, 85}, {94, 96}};
static const Passage BREAKDOWN = {63, 64}, DROP = {81, 82}, WATCHED = {80, 85};
// At another size, each excerpt starts this much sooner, so that the simulations settle.
static const double LEAD_IN = 2;
static const Canvas JUDGED_CANVAS = {{MINIATURE_WIDTH, MINIATURE_HEIGHT}, 0.25f};
static const double SHOTS[SHEET_COLUMNS * SHEET_ROWS] = {31.25, 63.25, 71.75, 79.75,
                                                         80.25, 81.25, 83.25, 95.25};

typedef struct {
    double light; // both are means over its frames
    double movement;
    int frames;
} Liveliness;

typedef struct {
    const TrackCheck *check;
    bool hears_sections;
    TestScene tested;
    Liveliness breakdown;
    Liveliness drop;
    Miniature last;
    uint8_t (*sheet)[3]; // may be NULL
} Run;

// The end of the frame that holds it.
static int tick_of(double beat) {
    return (int)ceil(beat * TICKS_A_BEAT / TICKS_A_FRAME) * TICKS_A_FRAME;
}

static bool holds(Passage passage, int tick) {
    return tick > tick_of(passage.start) && tick <= tick_of(passage.end);
}

static int last_tick(void) {
    return tick_of(EXCERPTS[ARRAY_LENGTH(EXCERPTS) - 1].end);
}

static bool is_heard(const TrackCheck *check, Feature feature, double beat) {
    return check->heard[tick_of(beat)].value[feature] > 0.5f;
}

bool track_check_listen(TrackCheck *check, Registry *registry, const char *path, Reason *reason) {
    SoundFile *file = sound_file_open(path, 0, false, reason);
    if (!file) {
        return false;
    }
    Instrument *instrument = instrument_create(registry_specs(registry));
    check->heard = memory_zeroed((size_t)last_tick() + 1, sizeof *check->heard);
    for (int tick = 1; tick <= last_tick(); tick++) {
        check->heard[tick] = sound_file_play_to(file, (double)tick / TICKS_PER_SECOND,
                                                listening_settings(&instrument->show.listening));
    }
    instrument_destroy(instrument);
    sound_file_close(file);
    return (!is_heard(check, FEATURE_BREAKDOWN, 31) && is_heard(check, FEATURE_BREAKDOWN, 48) &&
            !is_heard(check, FEATURE_BUILD, 63) && is_heard(check, FEATURE_BUILD, 78) &&
            !is_heard(check, FEATURE_DROP, 79.75) && is_heard(check, FEATURE_DROP, 80.25)) ||
           refuse(reason, "%s has no breakdown, build and drop where they should be", path);
}

// As a frame hears them: a pulse within it is not lost.
static AudioFeatures hear(const Run *run, int ticks) {
    const AudioFeatures *first = &run->check->heard[run->tested.ticks + 1];
    AudioFeatures heard = first[ticks - 1];
    for (const AudioFeatures *tick = first; tick < first + ticks; tick++) {
        for (int i = 0; i < FEATURE_COUNT; i++) {
            heard.value[i] = fmaxf(heard.value[i], tick->value[i]);
        }
    }
    if (!run->hears_sections) {
        heard.value[FEATURE_BREAKDOWN] = heard.value[FEATURE_BUILD] = heard.value[FEATURE_DROP] = 0;
    }
    return heard;
}

static bool is_played(const Run *run, int tick) {
    double lead_in = run->check->size.width ? LEAD_IN : 0;
    bool is_in_one = run->check->plays_whole && tick > tick_of(16);
    for (int i = 0; i < ARRAY_LENGTH(EXCERPTS); i++) {
        is_in_one |= holds((Passage){EXCERPTS[i].start - lead_in, EXCERPTS[i].end}, tick);
    }
    return is_in_one;
}

static int shot_at(const Run *run, int tick) {
    for (int i = 0; run->sheet && i < ARRAY_LENGTH(SHOTS); i++) {
        if (tick_of(SHOTS[i]) == tick) {
            return i;
        }
    }
    return -1;
}

static void put_on_sheet(Run *run, int shot) {
    size_t width = (size_t)run->tested.output.size.width;
    size_t height = (size_t)run->tested.output.size.height;
    uint8_t(*picture)[3] = memory_zeroed(width * height, 3);
    test_scene_look(&run->tested, picture);
    size_t bottom = (size_t)(SHEET_ROWS - 1 - shot / SHEET_COLUMNS) * height;
    for (size_t row = 0; row < height; row++) {
        memcpy(run->sheet[((bottom + row) * SHEET_COLUMNS + (size_t)shot % SHEET_COLUMNS) * width],
               picture[row * width], 3 * width);
    }
    free(picture);
}

static void measure(Run *run, Liveliness *liveliness) {
    static Miniature miniature;
    test_scene_look(&run->tested, &miniature);
    if (liveliness->frames++ > 0) {
        double share = 1.0 / (liveliness->frames - 1);
        liveliness->light += (miniature_mean_brightness(&miniature) - liveliness->light) * share;
        liveliness->movement +=
            (miniature_movement(&run->last, &miniature) - liveliness->movement) * share;
    }
    run->last = miniature;
}

static void play_frame(Run *run, bool is_seen) {
    TestScene *tested = &run->tested;
    int end = tested->ticks + TICKS_A_FRAME;
    bool judges = run->check->size.width == 0;
    bool is_watched = (judges || !run->sheet) && run->hears_sections && holds(WATCHED, end);
    Liveliness *liveliness = !judges                 ? NULL
                             : holds(BREAKDOWN, end) ? &run->breakdown
                             : holds(DROP, end)      ? &run->drop
                                                     : NULL;
    int shot = shot_at(run, end);
    int limited_before = tested->limited_ticks;
    int step = is_watched ? 1 : TICKS_A_FRAME;
    while (tested->ticks < end) {
        AudioFeatures heard = hear(run, step);
        test_scene_play(tested, step, &heard, is_seen || is_watched || liveliness || shot >= 0);
    }
    tested->limited_ticks = is_watched ? tested->limited_ticks : limited_before;
    if (liveliness) {
        measure(run, liveliness);
    }
    if (shot >= 0) {
        put_on_sheet(run, shot);
    }
}

// The last frame is drawn.
static void play_to(Run *run, int tick) {
    while (run->tested.ticks < tick) {
        if (is_played(run, run->tested.ticks + 1)) {
            play_frame(run, run->tested.ticks + TICKS_A_FRAME >= tick);
        } else {
            AudioFeatures heard = hear(run, 1);
            test_scene_skip(&run->tested, &heard);
        }
    }
}

// Of two beats from `first` on.
static void judge_looks(Run *run, const char *scene, const char *name, double first,
                        LooksWanted wanted) {
    static BeatLook beats[2];
    for (int i = 0; i < ARRAY_LENGTH(beats); i++) {
        int tick = tick_of(first + i + HEARING_BEATS);
        play_to(run, tick - TICKS_A_FRAME);
        test_scene_look(&run->tested, &beats[i].before);
        play_to(run, tick);
        test_scene_look(&run->tested, &beats[i].after);
    }
    printf("%-10s %-8s", scene, name);
    looks_judge(&run->tested, beats, ARRAY_LENGTH(beats), wanted);
    printf("\n");
}

static double light_rise(const Run *run) {
    return fmax(run->drop.light, 1) / fmax(run->breakdown.light, 1);
}

static double movement_rise(const Run *run) {
    return fmax(run->drop.movement, FAINTEST_MOVEMENT) /
           fmax(run->breakdown.movement, FAINTEST_MOVEMENT);
}

static void judge_limiter(Run *run) {
    double limited =
        (double)run->tested.limited_ticks / (tick_of(WATCHED.end) - tick_of(WATCHED.start));
    test_scene_report(&run->tested, "limited", limited, limited < MOST_LIMITED_SHARE, " FLASHING");
    printf("\n");
}

// What the kicks' return would do by itself is taken out, by a run that hears no sections.
static void judge(Run *run, Registry *registry, char *scene) {
    Run plain = {run->check};
    if (test_scene_start(&plain.tested, registry, scene, JUDGED_CANVAS)) {
        if (run->check->judges_looks) {
            judge_looks(&plain, scene, "no beat", BREAKDOWN.start - 1, LOOKS_GOOD);
            judge_looks(&plain, scene, "kicks", DROP.start, LOOKS_KICKING);
        }
        play_to(&plain, tick_of(DROP.end));
    }
    run->tested.faults += !test_scene_end(&plain.tested);
    double shines = light_rise(run) / fmax(light_rise(&plain), 1);
    double moves = movement_rise(run) / fmax(movement_rise(&plain), 1);
    printf("%-10s %-8s  moves %.3g", scene, "track", moves);
    test_scene_report(&run->tested, "shines", shines, fmax(moves, shines) >= LEAST_RISE, " LEVEL");
    judge_limiter(run);
}

static void save_sheet(Run *run, const char *scene) {
    Size size = run->tested.output.size;
    char *stem = path_stem(scene);
    char *path = text_format("%s/%s.png", run->check->sheet_folder, stem);
    Reason reason;
    if (!png_save(path, SHEET_COLUMNS * size.width, SHEET_ROWS * size.height, 3, *run->sheet,
                  &reason)) {
        log_line("%s", reason.text);
        run->tested.faults++;
    }
    free(stem);
    free(path);
}

bool track_check(const TrackCheck *check, Registry *registry, char *scene) {
    bool judges = check->size.width == 0;
    Canvas canvas = judges ? JUDGED_CANVAS : (Canvas){check->size, 1};
    Run run = {check, .hears_sections = true};
    if (check->sheet_folder) {
        run.sheet =
            memory_zeroed((size_t)size_area(canvas.size), ARRAY_LENGTH(SHOTS) * sizeof *run.sheet);
    }
    if (test_scene_start(&run.tested, registry, scene, canvas)) {
        play_to(&run, run.sheet ? last_tick() : tick_of(WATCHED.end));
        if (run.sheet) {
            save_sheet(&run, scene);
        }
        if (judges) {
            judge(&run, registry, scene);
        } else if (!run.sheet) {
            printf("%-10s %dx%d", scene, canvas.size.width, canvas.size.height);
            judge_limiter(&run);
        }
    }
    free(run.sheet);
    return test_scene_end(&run.tested);
}
