#include "show/frame_input.h"

#include <stdlib.h>

void file_change_free(FileChange *change) {
    free(change->path);
    free(change->text.bytes);
    *change = (FileChange){0};
}

void event_free(Event *event) {
    if (event->kind == EVENT_FILE) {
        file_change_free(&event->file);
    } else if (event->kind == EVENT_SAVED) {
        file_change_free(&event->saved.file);
        free(event->saved.asked_path);
        free(event->saved.note);
    } else if (event->kind == EVENT_MESSAGE) {
        free((char *)event->message.text);
    }
}

bool event_push(Queue *events, Event event) {
    bool has_room = queue_push(events, &event);
    if (!has_room) {
        event_free(&event);
    }
    return has_room;
}

Event event_of_message(const Message *message, double time) {
    Event event = {EVENT_MESSAGE, time, .message = *message};
    event.message.text = message->text && message->text[0] ? text_copy(message->text) : NULL;
    return event;
}
