// A show of one node, played on the outputs and lights that some settings describe.
#pragma once

#include "support/run.h"

Run start_with_stage(const char *node, const char *settings);

// Once more, with all outputs on that one's display.
Frame draw_display(Run *run, int output);

// Plays one tick. They last until the next call.
const LightLevels *play_lights(Run *run);

// `x` and `y` are from 0 to 1, and y is up.
int byte_at(const Frame *frame, double x, double y, int channel);
