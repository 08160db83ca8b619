// Shows each frame on all the show's windows, at the pace of one of their displays.
#pragma once

#include "live/window_layout.h"
#include "render/master.h"

typedef struct Windows Windows;

// `usual` is the display of outputs that name none; NULL prefers an external one.
Windows *windows_open(Graphics *graphics, WindowsPlan plan, const Stage *stage, const char *usual,
                      Reason *reason);
// False if a swap still holds one; the graphics must then be left open.
bool windows_close(Windows *windows);

// Ask at the start of each frame. If false, SDL's events and the next two must wait.
bool windows_take_events(Windows *windows);
void windows_follow(Windows *windows, const Stage *stage, const char *usual);
void windows_toggle_fullscreen(Windows *windows);

// Of the first output's window, as it last was.
Size windows_first_size(Windows *windows);
// Of the display that sets the pace.
int windows_hertz(const Windows *windows);
// The first output in SDL's window of that id.
int windows_find_output(const Windows *windows, uint32_t id);

// The first gives what to draw into. The second shows it, and is true if it has waited for a vsync.
// It waits for one display only, and a covered window holds up neither.
Targets windows_begin_frame(Windows *windows, const Stage *stage);
bool windows_end_frame(Windows *windows);
