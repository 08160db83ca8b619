#include "engine/status.h"

static const Param ROWS[] = {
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

void status_init(Knobs *status, Addresses *addresses) {
    addresses_add(addresses, (Group){"status", .knobs = status}, (ParamTable)PARAM_TABLE(ROWS));
}

void status_read(Knobs *status, const FrameInput *input, int64_t frame) {
    knobs_set_number(status, STATUS_FRAME, (float)frame);
    knobs_set_number(status, STATUS_FPS, input->fps);
    knobs_set_number(status, STATUS_FRAME_TIME, input->longest_frame * 1000);
    knobs_set_number(status, STATUS_LIMITING, input->limiting);
    knobs_set_number(status, STATUS_QUALITY, powf(QUALITY_STEP, (float)input->quality_steps));
    knobs_set_number(status, STATUS_RESTARTS, (float)input->restarts);
    knobs_set_number(status, STATUS_COMPILING, (float)input->compiling);
}
