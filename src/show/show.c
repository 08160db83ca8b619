#include "show/show.h"

#include <string.h>

#include "analysis/leveller.h"
#include "base/log.h"
#include "base/maths.h"
#include "control/controls.h"
#include "control/feedback.h"
#include "control/mapping_file.h"
#include "edit/breeding.h"
#include "show/cue.h"
#include "show/message.h"
#include "show/settings_file.h"

static const Param MASTER_ROWS[] = {
    [MASTER_BRIGHTNESS] = {"brightness", PARAM_FLOAT, "1", .help = "The master fader"},
    [MASTER_BLACKOUT] = {"blackout", PARAM_BOOL, "off", .help = "Black at once; all plays on"},
    [MASTER_RESET] = {"reset", PARAM_TRIGGER,
                      .help = "Back to a safe look: every scene as its file has it, deck 1 up and "
                              "selected, the others down, no blackout"},
    [MASTER_FLASH_LIMIT] = {"flash_limit", PARAM_BOOL, "on", .flags = PARAM_LOCAL,
                            .help =
                                "At most three flashes a second, over a quarter of the picture"},
};

static const Param LISTENING_ROWS[] = {
    [LISTENING_TRIM] = {"trim", PARAM_FLOAT, "0", -24, 24, .unit = "dB",
                        .help = "More or less reaction, applied after the levelling"},
    [LISTENING_GATE] = {"gate", PARAM_FLOAT, "-50", -90, -10, .unit = "dBFS",
                        .help = "Input below this RMS level reads as silence"},
    [LISTENING_FREEZE] = {"freeze", PARAM_BOOL, "off", .help = "Keep the levelling as it is"},
    [LISTENING_INPUT] = {"input", PARAM_TEXT, .flags = PARAM_LOCAL,
                         .help = "A device to listen to, in place of --audio; or monitor, or none"},
    [LISTENING_PEAK] = {"peak", PARAM_FLOAT, "-90", -90, 0, .unit = "dBFS",
                        .flags = PARAM_READ_ONLY,
                        .help = "The input's recent largest sample; at 0 it clips"},
};

static const Param STATUS_ROWS[] = {
    [STATUS_FRAME] = {"frame", PARAM_INT, "0", 0, 2e9f, .help = "Frames drawn so far",
                      .flags = PARAM_READ_ONLY},
    [STATUS_FPS] = {"fps", PARAM_FLOAT, "0", 0, 1000, .help = "Frames in the last second",
                    .flags = PARAM_READ_ONLY},
    [STATUS_FRAME_TIME] = {"frame_time", PARAM_FLOAT, "0", 0, 1e5f, .unit = "ms",
                           .help = "The longest of them", .flags = PARAM_READ_ONLY},
    [STATUS_SELECTED] = {"selected", PARAM_INT, "1", 1, DECK_COUNT, .help = "The selected deck",
                         .flags = PARAM_READ_ONLY},
    [STATUS_LIMITING] = {"limiting", PARAM_FLOAT, "0", .flags = PARAM_READ_ONLY,
                         .help = "How hard the flash limiter is acting"},
    [STATUS_QUALITY] = {"quality", PARAM_FLOAT, "1", .flags = PARAM_READ_ONLY,
                        .help = "Below 1 while the governor has lowered the quality"},
    [STATUS_RESTARTS] = {"restarts", PARAM_INT, "0", 0, 1e6f, .flags = PARAM_READ_ONLY,
                         .help =
                             "How often the show has been brought back after a crash or a hang"},
    [STATUS_COMPILING] = {"compiling", PARAM_INT, "0", 0, 1e4f, .flags = PARAM_READ_ONLY,
                          .help = "Shaders that are being compiled in the background"},
};

static const Param RECORD_ROWS[] = {
    [RECORD_ENABLED] = {"enabled", PARAM_BOOL, "off",
                        .help = "Record the picture and the sound; each take is a new file"},
    [RECORD_SCREENSHOT] = {"screenshot", PARAM_TRIGGER, .help = "Save the next frame as a PNG"},
    [RECORD_SECONDS] = {"seconds", PARAM_INT, "0", 0, 1e7f, .unit = "s", .flags = PARAM_READ_ONLY,
                        .help = "The length of the take"},
    [RECORD_DROPPED] = {"dropped", PARAM_INT, "0", 0, 2e9f, .flags = PARAM_READ_ONLY,
                        .help = "Frames that its encoder had no time for"},
    [RECORD_SHARING] = {"sharing", PARAM_BOOL, "off", .flags = PARAM_READ_ONLY,
                        .help = "A share has been flowing for five seconds"},
};

static const Param REQUEST_ROWS[REQUEST_COUNT] = {
    [REQUEST_HELP] = {"help", PARAM_TRIGGER, .help = "List the keys in the terminal",
                      .flags = PARAM_LOCAL},
    [REQUEST_FULLSCREEN] = {"fullscreen", PARAM_TRIGGER, .help = "Into or out of fullscreen",
                            .flags = PARAM_LOCAL},
    [REQUEST_QUIT] = {"quit", PARAM_TRIGGER, .help = "End the show", .flags = PARAM_LOCAL},
    [REQUEST_PROFILE] = {"profile", PARAM_TRIGGER, .flags = PARAM_LOCAL,
                         .help = "Time each pass of the next 32 frames, for the panel"},
};

static const Param SYNC_ROWS[] = {
    {"sync", PARAM_TRIGGER, .help = "Send every value to the OSC receivers again"},
};

static char NO_SETTINGS[] = "format: 1\n";
static const float PEAK_FALL_A_TICK = 0.2f; // in dB

static void init_heard(Show *show) {
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        show->heard_rows[feature] =
            (Param){feature_name(feature), PARAM_FLOAT, .flags = PARAM_READ_ONLY,
                    .help = feature_help(feature)};
    }
    knobs_init(&show->heard, (ParamTable)PARAM_TABLE(show->heard_rows));
}

Show *show_create(NodeSpecs nodes) {
    Show *show = memory_zeroed(1, sizeof *show);
    show->nodes = nodes;
    for (int i = 0; i < DECK_COUNT; i++) {
        deck_init(&show->decks[i], nodes, i == 0);
    }
    knobs_init(&show->master, (ParamTable)PARAM_TABLE(MASTER_ROWS));
    knobs_init(&show->listening, (ParamTable)PARAM_TABLE(LISTENING_ROWS));
    knobs_init(&show->projector, PROJECTOR_PARAMS);
    show_load_settings(show, "", (FileText){NO_SETTINGS, strlen(NO_SETTINGS)}, &(Problems){0});
    knobs_init(&show->status, (ParamTable)PARAM_TABLE(STATUS_ROWS));
    knobs_init(&show->recording, (ParamTable)PARAM_TABLE(RECORD_ROWS));
    knobs_init(&show->requests, (ParamTable)PARAM_TABLE(REQUEST_ROWS));
    knobs_init(&show->sync, (ParamTable)PARAM_TABLE(SYNC_ROWS));
    learn_init(&show->learn);
    pointer_init(&show->pointer);
    init_heard(show);
    tempo_init(&show->tempo);
    autopilot_init(&show->autopilot);
    return show;
}

void show_destroy(Show *show) {
    for (int i = 0; i < DECK_COUNT; i++) {
        deck_free(&show->decks[i]);
    }
    chain_free(&show->master_effects);
    knobs_free(&show->master);
    knobs_free(&show->projector);
    settings_free(&show->settings);
    knobs_free(&show->listening);
    knobs_free(&show->heard);
    knobs_free(&show->status);
    knobs_free(&show->recording);
    knobs_free(&show->requests);
    knobs_free(&show->tempo.knobs);
    autopilot_free(&show->autopilot);
    knobs_free(&show->sync);
    learn_free(&show->learn);
    knobs_free(&show->pointer.knobs);
    text_list_free(&show->devices);
    lit_free(&show->lit);
    catalog_free(&show->catalog);
    mappings_free(&show->mappings);
    free(show);
}

static void reload(Show *show, const FileChange *file) {
    Problems problems = {0};
    if (file->role == FILE_SCENE) {
        show_reload_scene(show, file->path, file->text, &problems);
    } else if (file->role == FILE_SETTINGS) {
        show_load_settings(show, file->path, file->text, &problems);
    } else {
        show_load_mapping(show, file->path, file->text, MAPPING_OF_USER, &problems);
    }
    problems_report_reload(&problems, file->path);
}

// A device is announced again if some of its messages were lost, or one of its name comes or goes.
static void welcome_device(Show *show, const char *device) {
    if (!text_list_has(&show->devices, device)) {
        const Mapping *mapping = mappings_for_device(&show->mappings, device);
        log_line("MIDI: %s plays through %s", device, mapping ? mapping->path : "no mapping");
        text_list_add(&show->devices, text_copy(device));
    }
    show_release_device(show, device);
    feedback_greet_device(show, device);
}

void show_ignore(Show *show, const Reason *reason) {
    show->why_ignored = *reason;
    log_limited("ignored: %s", reason->text);
}

// What the panel and the mouse send would crowd out the rest, unless it fails.
static void handle_message(Show *show, const Event *event) {
    const Message *message = &event->message;
    if (message->is_remote) {
        show->last_heard = *event;
        show->why_ignored.text[0] = '\0';
    }
    Reason reason;
    if (!(message->is_remote && show_foreign_message(show, message)) &&
        !show_message(show, message, &reason)) {
        show->last_heard = *event;
        show_ignore(show, &reason);
    }
}

static void handle(Show *show, const Event *event) {
    show->event_time = event->time;
    switch (event->kind) {
    case EVENT_MESSAGE:
        handle_message(show, event);
        break;
    case EVENT_CONTROL:
        show->last_heard = *event;
        show->why_ignored.text[0] = '\0';
        if (!show_control(show, &event->control)) {
            refuse(&show->why_ignored, "no mapping binds it");
        }
        break;
    case EVENT_PLUGGED:
        welcome_device(show, event->control.name);
        break;
    case EVENT_UNPLUGGED:
        show_release_device(show, event->control.name);
        text_list_remove(&show->devices, event->control.name);
        log_line("MIDI: %s is gone", event->control.name);
        break;
    case EVENT_CLOCK:
        midi_clock_hear(&show->tempo.midi, event->clock, event->time);
        break;
    case EVENT_VERDICT:
        breeding_hear_verdict(show, &event->verdict);
        break;
    case EVENT_FILE:
        if (event->file.role != FILE_SHADER) {
            reload(show, &event->file);
        }
        break;
    }
}

void show_begin_frame(Show *show, const FrameInput *input) {
    knobs_set_number(&show->status, STATUS_FRAME, (float)show->frames++);
    knobs_set_number(&show->status, STATUS_FPS, input->fps);
    knobs_set_number(&show->status, STATUS_FRAME_TIME, input->longest_frame * 1000);
    knobs_set_number(&show->status, STATUS_COMPILING, (float)input->compiling);
    knobs_set_number(&show->status, STATUS_LIMITING, input->limiting);
    knobs_set_number(&show->status, STATUS_QUALITY,
                     powf(QUALITY_STEP, (float)input->quality_steps));
    float sunk =
        knobs_base(&show->listening, LISTENING_PEAK) - PEAK_FALL_A_TICK * (float)input->ticks;
    knobs_set_number(&show->listening, LISTENING_PEAK,
                     fmaxf(amplitude_to_decibels(input->audio.peak), sunk));
    memcpy(show->date, input->date, sizeof show->date);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        float *peak = &show->unticked_audio.value[i];
        *peak = fmaxf(*peak, input->audio.value[i]);
        knobs_set_number(&show->heard, i, input->audio.value[i]);
    }
    for (int i = 0; i < input->event_count; i++) {
        handle(show, &input->events[i]);
    }
    knobs_set_number(&show->status, STATUS_SELECTED, (float)show->selected + 1);
    tempo_listen(&show->tempo, input->audio.beat, input->time);
}

static void fade_in(Show *show) {
    if (show->ticks_to_fade_in > 0) {
        float risen = 1 - (float)--show->ticks_to_fade_in / FADE_IN_TICKS;
        knobs_push((KnobRef){&show->master, MASTER_BRIGHTNESS, ALL_PARTS},
                   (risen * risen * risen - 1) * knobs_base(&show->master, MASTER_BRIGHTNESS));
    }
}

void show_tick(Show *show, double time, const AudioFeatures *audio) {
    Signals signals = {.audio.trace = audio->trace, .beat_before = show->tempo.beat};
    tempo_advance(&show->tempo, time);
    signals.beat = show->tempo.beat;
    signals.bpm = knobs_value(&show->tempo.knobs, TEMPO_BPM);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        signals.audio.value[i] = fmaxf(audio->value[i], show->unticked_audio.value[i]);
    }
    show->unticked_audio = (AudioFeatures){0};
    // Music's level averages about a half, so this clock keeps roughly the tempo.
    show->loud_beat += 2.0 * signals.audio.value[FEATURE_LEVEL] * signals.bpm / 60 * TICK_SECONDS;
    signals.loud_beat = show->loud_beat;
    pointer_tick(&show->pointer, signals.pointer);

    autopilot_tick(show, &signals);
    for (int i = 0; i < DECK_COUNT; i++) {
        deck_tick(&show->decks[i], &signals);
    }
    fade_in(show);
    knobs_tick(&show->master, !show->has_ticked);
    chain_tick(&show->master_effects, !show->has_ticked);
    knobs_tick(&show->projector, true);
    settings_tick(show);
    show->signals = signals;
    show->has_ticked = true;
}

void show_reset(Show *show) {
    knobs_restore(&show->master);
    chain_restore(&show->master_effects);
    knobs_set_number(&show->projector, PROJECTOR_TEST_CARD, 0);
    show->selected = 0;
    for (int i = 0; i < show->catalog.entry_count; i++) {
        show->catalog.entries[i].crashes = 0;
    }
    for (int i = 0; i < DECK_COUNT; i++) {
        Deck *deck = &show->decks[i];
        show_revert_edits(show, deck);
        Scene *scene = deck_newest(deck);
        deck->history.trial.is_open = false;
        scene_restore(scene);
        scene->timeline.has_begun = false;
        ParamValue playing = deck->knobs.knob[DECK_SCENE].base;
        knobs_restore(&deck->knobs);
        chain_restore(&deck->transitions);
        knobs_set(&deck->knobs, DECK_SCENE, &playing);
        knobs_set_number(&deck->knobs, DECK_OPACITY, i == 0 || scene->layer_count == 0 ? 1 : 0);
    }
    if (deck_newest(&show->decks[0])->layer_count == 0) {
        show_cue_neighbour(show, &show->decks[0], 1);
    }
}

bool show_take_request(Show *show, Request request) {
    return knobs_take_trigger(&show->requests, request);
}

AnalysisSettings show_analysis_settings(const Show *show) {
    return (AnalysisSettings){
        .trim = knobs_base(&show->listening, LISTENING_TRIM),
        .gate = knobs_base(&show->listening, LISTENING_GATE),
        .freeze = knobs_base(&show->listening, LISTENING_FREEZE) != 0,
    };
}
