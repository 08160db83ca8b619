#include "live/window_events.h"

#include "live/keyboard.h"
#include "os/clock.h"

static Message position_of(const SDL_MouseMotionEvent *motion) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(motion->windowID), &width, &height);
    return (Message){"/pointer/position",
                     {(float)motion->x / (float)width, 1 - (float)motion->y / (float)height},
                     .number_count = 2};
}

static void push_message(Queue *events, Message message) {
    queue_push(events, &(Event){EVENT_MESSAGE, clock_seconds(), .message = message});
}

bool window_events_poll(Queue *events) {
    bool goes_on = true;
    Message position = {0}; // only the last: a mouse may report a thousand times a second
    for (SDL_Event event; SDL_PollEvent(&event);) {
        // SDL sends no SDL_QUIT for a closed window while hidden ones remain.
        bool is_closed =
            event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
        goes_on = goes_on && event.type != SDL_QUIT && !is_closed;
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            queue_push(events, &(Event){EVENT_CONTROL, clock_seconds(),
                                        .control = keyboard_control(&event.key)});
        } else if (event.type == SDL_MOUSEMOTION) {
            position = position_of(&event.motion);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            float is_down = event.button.state == SDL_PRESSED ? 1 : 0;
            push_message(events, (Message){"/pointer/down", {is_down}, .number_count = 1});
        }
    }
    if (position.number_count > 0) {
        push_message(events, position);
    }
    return goes_on;
}
