// SDL's video: a window on a display, or an unseen one, with a current OpenGL 4.3 context.
#pragma once

#include "gpu/scope.h"
#include "live/displays.h"

typedef enum { WINDOW_FULLSCREEN, WINDOW_WINDOWED, WINDOW_HIDDEN } WindowMode;

typedef struct {
    WindowMode mode;
    const char *display; // as for `displays_find`; NULL prefers an external one
    Size size;           // when not fullscreen
} WindowPlan;

typedef struct Window Window;

Window *window_open(WindowPlan plan, Reason *reason);
void window_close(Window *window);

// For one other thread at a time. It has no owner if the driver refuses, which is logged.
SecondContext window_second_context(Window *window);

// Of the display that it is on; 60 if that is not known.
int window_hertz(const Window *window);

// Ask at the start of each frame. If false, SDL's events and any change to the window must wait.
bool window_takes_events(Window *window);

// The rest are not for a hidden one.

// In pixels. Ask each frame: a display can change its mode without an event.
Size window_size(const Window *window);

// The first gives what to draw into, or NULL if there is no room for it. The second shows it, and
// is true if it has waited for the display's vsync. A covered window holds up neither.
const Texture *window_begin_frame(Window *window);
bool window_end_frame(Window *window);

// For every frame. When displays come, go or change, a fullscreen window goes to the wanted one.
void window_follow_displays(Window *window, const char *wanted);
void window_toggle_fullscreen(Window *window);

// While no window is open. There may be none.
void window_survey_displays(Displays *displays);
