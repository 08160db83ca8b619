// The last control or OSC message, and why it did nothing, for the panel to show.
#pragma once

#include "show/frame_input.h"

typedef struct {
    Event heard;             // its time is 0 before the first
    char text[ADDRESS_SIZE]; // the start of that message's, which it does not keep
    Reason why_ignored;      // empty if it was not
} Activity;

static inline void activity_note(Activity *activity, const Event *event, const char *why_ignored) {
    bool has_text =
        event->kind == EVENT_MESSAGE && event->message.text && event->message.number_count == 0;
    activity->heard = *event;
    text_put(activity->text, sizeof activity->text, "%s", has_text ? event->message.text : "");
    text_put(activity->why_ignored.text, sizeof activity->why_ignored.text, "%s", why_ignored);
}
