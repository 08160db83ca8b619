// Counts frames by the second.
#pragma once

// Zero, with both times set, is ready.
typedef struct {
    double counting_since;
    double last_frame_at;
    int frames;
    float longest_so_far;
    float longest; // this and the next are of the last whole second
    float fps;
} FrameMeter;

void frame_meter_count(FrameMeter *meter, double time);
