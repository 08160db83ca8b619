// Which windows are open, and where: one on each display that an output goes to. They open and
// close as displays and outputs come and go.
#pragma once

#include "live/display_choice.h"
#include "live/graphics.h"
#include "live/window.h"

enum { MOST_WINDOWS = 2 * MOST_OUTPUTS }; // some may be waiting to be closed

typedef struct {
    bool is_fullscreen;
    Size size;    // of each, when not fullscreen
    bool is_room; // each is as large as fits in that size, in the shape of its part of the canvas
} WindowsPlan;

// The caller fills in the first group, and opens the displays.
typedef struct {
    Graphics *graphics;
    WindowsPlan plan;
    Displays displays;

    DisplayChoice choices[MOST_OUTPUTS];
    Window items[MOST_WINDOWS];
    int item_of[MOST_OUTPUTS];       // or NO_WINDOW
    bool is_announced[MOST_OUTPUTS]; // as missing its display
    uint32_t revision;               // of the stage that those are for
    double may_open_at;
    double settles_at; // after a window has lost its display
} WindowLayout;

// `usual` is as `displays_choose_all` takes it. False if a window would not open; a later call
// tries that again.
bool window_layout_arrange(WindowLayout *layout, const Stage *stage, const char *usual,
                           Reason *reason);
// False if a swap still holds a window.
bool window_layout_close(WindowLayout *layout);
