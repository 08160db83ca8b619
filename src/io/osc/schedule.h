// Events that wait for the time in their bundle's stamp.
#pragma once

#include "show/frame_input.h"

enum { MOST_SCHEDULED = 1024 };

// Zero is empty.
typedef struct {
    Event events[MOST_SCHEDULED]; // the next one due is last
    int count;
} Schedule;

// False if it is full. Events with one time keep their order.
bool schedule_add(Schedule *schedule, const Event *event);

// Removes and gives the next event if its time has come; it lasts until the next add.
const Event *schedule_take_due(Schedule *schedule, double now);
