#include "live/frame_meter.h"

#include <math.h>

void frame_meter_count(FrameMeter *meter, double time) {
    meter->frames++;
    meter->longest_so_far = fmaxf(meter->longest_so_far, (float)(time - meter->last_frame_at));
    meter->last_frame_at = time;
    if (time - meter->counting_since >= 1) {
        *meter = (FrameMeter){time, time, .longest = meter->longest_so_far,
                              .fps = (float)(meter->frames / (time - meter->counting_since))};
    }
}
