#include "engine/requests.h"

enum { RECORD_ENABLED, RECORD_SCREENSHOT, RECORD_SECONDS, RECORD_DROPPED, RECORD_SHARING };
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

static const Param APP_ROWS[] = {
    [REQUEST_HELP] = {"help", PARAM_TRIGGER, .help = "List the keys in the terminal",
                      .flags = PARAM_LOCAL},
    [REQUEST_FULLSCREEN] = {"fullscreen", PARAM_TRIGGER, .help = "Into or out of fullscreen",
                            .flags = PARAM_LOCAL},
    [REQUEST_QUIT] = {"quit", PARAM_TRIGGER, .help = "End the show", .flags = PARAM_LOCAL},
    [REQUEST_PROFILE] = {"profile", PARAM_TRIGGER, .flags = PARAM_LOCAL,
                         .help = "Time each pass of the next 32 frames, for the panel"},
};

static void count_screenshot(const Target *target) {
    ((Requests *)target->context)->counts[REQUEST_SCREENSHOT]++;
}

static void count_request(const Target *target) {
    ((Requests *)target->context)->counts[target->ref.index]++;
}

void requests_add_record(Requests *requests, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {PARAM_STEADY, .fire = count_screenshot};
    addresses_add(addresses, (Group){"record", &requests->record, &BEHAVIOUR, .context = requests},
                  (ParamTable)PARAM_TABLE(RECORD_ROWS));
}

void requests_add_app(Requests *requests, Addresses *addresses) {
    static const Behaviour BEHAVIOUR = {.fire = count_request};
    addresses_add(addresses, (Group){"app", &requests->app, &BEHAVIOUR, .context = requests},
                  (ParamTable)PARAM_TABLE(APP_ROWS));
}

void requests_read(Requests *requests, RecordingReadings recording) {
    knobs_set_number(&requests->record, RECORD_SECONDS, floorf(recording.seconds));
    knobs_set_number(&requests->record, RECORD_DROPPED, (float)recording.dropped);
    knobs_set_number(&requests->record, RECORD_SHARING, recording.is_sharing);
}

bool requests_want_recording(const Requests *requests) {
    return knobs_base(&requests->record, RECORD_ENABLED) != 0;
}

bool request_is_new(const Requests *requests, Request request, unsigned *served) {
    bool is_new = *served != requests->counts[request];
    *served = requests->counts[request];
    return is_new;
}
