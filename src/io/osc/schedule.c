#include "io/osc/schedule.h"

bool schedule_add(Schedule *schedule, const Event *event) {
    if (schedule->count == MOST_SCHEDULED) {
        return false;
    }
    int place = schedule->count++;
    for (; place > 0 && schedule->events[place - 1].time <= event->time; place--) {
        schedule->events[place] = schedule->events[place - 1];
    }
    schedule->events[place] = *event;
    return true;
}

const Event *schedule_take_due(Schedule *schedule, double now) {
    bool is_due = schedule->count > 0 && schedule->events[schedule->count - 1].time <= now;
    return is_due ? &schedule->events[--schedule->count] : NULL;
}
