#include "nodes/formats/isf/clock.h"

#include <math.h>

// A float that went on counting would stutter by morning. This is also 1,130 turns of a sine.
static const double SECONDS_A_WRAP = 7100;

void isf_clock_step(IsfClock *clock, double seconds) {
    clock->seconds += seconds;
    clock->last_step = seconds;
}

int isf_clock_frames_due(IsfClock *clock, float speed) {
    if (clock->frames == 0 || speed == 0 || speed == 1) {
        clock->frames_behind = 0;
        return clock->frames == 0 || speed == 1;
    }
    float owed = speed - clock->frames_behind;
    float due = fmaxf(ceilf(owed), 0);
    clock->frames_behind = due - owed;
    return (int)due;
}

void isf_clock_send(IsfClock *clock, const Node *node, const NodeFrame *frame, Pass pass,
                    int frames) {
    double now = fmax(clock->seconds - clock->last_step * frame->ticks_behind, clock->drawn_at);
    bool has_moved = clock->frames > 0 && node->speed > 0;
    pass_float(pass, "TIME", (float)fmod(now, SECONDS_A_WRAP));
    pass_float(pass, "TIMEDELTA", has_moved ? (float)(now - clock->drawn_at) : 0);
    clock->frames += frames;
    pass_int(pass, "FRAMEINDEX", clock->frames - 1);
    clock->drawn_at = now;
}
