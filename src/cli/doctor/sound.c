#include "analysis/leveller.h"
#include "cli/doctor/finding.h"
#include "io/audio/capture.h"
#include "live/inputs.h"

enum { SECONDS_HEARD = 2 };
static const float CLIPPING_DB = -0.1f, FLOOR_DB = -120;

typedef struct {
    Analyzer *analyzer;
    int frames;
    float peak;
    float level;
} Hearing;

// False, with the reason in the opening, if the input fails first.
static bool listen_a_while(const Checkup *checkup, Capture *capture, Hearing *hearing) {
    CaptureOpening *opening = &capture->opening;
    while (!hearing->analyzer || hearing->frames < SECONDS_HEARD * opening->format.sample_rate) {
        CaptureNews news = capture_next(capture);
        if (news == CAPTURE_OPENED) {
            analyzer_destroy(hearing->analyzer);
            hearing->frames = 0;
            hearing->analyzer = analyzer_create(opening->format, checkup->options->audio_channels,
                                                &opening->reason);
        }
        if (news == CAPTURE_REFUSED || news == CAPTURE_LOST ||
            (capture->is_open && !hearing->analyzer)) {
            return false;
        }
        if (news == CAPTURE_SOUND) {
            analyzer_feed(hearing->analyzer, capture->samples, capture->frames,
                          listening_settings(&checkup->instrument->show.listening));
            hearing->frames += capture->frames;
        }
    }
    AudioFeatures loudest = analyzer_take(hearing->analyzer);
    hearing->peak = fmaxf(amplitude_to_decibels(loudest.peak), FLOOR_DB);
    hearing->level = loudest.value[FEATURE_LEVEL];
    return true;
}

static void offer_inputs(Checkup *checkup, const char *problem) {
    TextList names = {0};
    TextBuilder advice = {0};
    capture_list_inputs(&names);
    text_append(&advice, "Check the cable%s", names.count ? ", or give --audio one of " : ".");
    for (int i = 0; i < names.count; i++) {
        text_append(&advice, "'%s'%s", names.items[i], i + 1 < names.count ? ", " : ".");
    }
    if (text_list_has(&names, "monitor")) {
        text_append(&advice, " monitor hears this computer.");
    }
    finding(checkup, FINDING_PROBLEM, advice.chars, "%s", problem);
    free(advice.chars);
    text_list_free(&names);
}

static void examine_device(Checkup *checkup, const char *device) {
    Reason reason;
    Hearing hearing = {0};
    Capture *capture = capture_start(
        &(InputRequest){.name = device, .channels = checkup->options->audio_channels}, &reason);
    if (!capture || !listen_a_while(checkup, capture, &hearing)) {
        offer_inputs(checkup, capture ? capture->opening.reason.text : reason.text);
    } else if (hearing.peak <= FLOOR_DB) {
        refuse(&reason, "%s is silent or muted", capture->opening.input.name);
        offer_inputs(checkup, reason.text);
    } else if (hearing.level == 0) {
        finding(checkup, FINDING_PROBLEM,
                "Play music, turn the input up, or lower the gate in settings.yaml.",
                "%s peaks at %.0f dBFS, and stays under the gate", capture->opening.input.name,
                hearing.peak);
    } else if (hearing.peak >= CLIPPING_DB) {
        finding(checkup, FINDING_PROBLEM, "Turn the input down until it peaks near -12 dBFS.",
                "%s clips", capture->opening.input.name);
    } else {
        finding(checkup, FINDING_OK, NULL, "%s peaks at %.0f dBFS", capture->opening.input.name,
                hearing.peak);
    }
    analyzer_destroy(hearing.analyzer);
    capture_stop(capture);
}

void examine_sound(Checkup *checkup) {
    const char *saved = listening_input(&checkup->instrument->show.listening);
    const char *source = saved[0] ? saved : checkup->options->audio;
    SoundFile *file = NULL;
    Reason reason;
    if (!inputs_prepare(checkup->options->audio, checkup->options->audio_channels, &file,
                        &reason)) {
        finding(checkup, FINDING_PROBLEM, "Name a sound file, such as a WAV, FLAC, MP3 or M4A.",
                "%s", reason.text);
    } else if (file) {
        finding(checkup, FINDING_OK, NULL, "%s can be played", source);
    } else if (source && text_same(source, "none")) {
        finding(checkup, FINDING_OK, NULL, "none is wanted");
    } else {
        examine_device(checkup, source);
    }
    sound_file_close(file);
}
