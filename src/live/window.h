// One window that is seen, and that keeps to its display.
#pragma once

#include "live/displays.h"
#include "live/presenter.h"

// Zero is closed.
typedef struct {
    SDL_Window *handle;
    Presenter *presenter;
    Monitor monitor; // the one that it is on
    Size windowed_size;
    bool is_fullscreen;
    bool is_hidden; // until it can be closed
    uint32_t wish;  // a hash of the name of the display that was wanted for it
    double insists_until;
    double next_check;
} Window;

typedef struct {
    Monitor monitor;
    bool is_fullscreen;
    Size size; // when it is not
    int place; // among others on that display, so that they do not hide each other
} WindowPlan;

// It needs the drawing context to be current.
bool window_open(Window *window, const Displays *displays, WindowPlan plan, Reason *reason);
// False if a swap holds it; SDL must then be left running.
bool window_close(Window *window);

bool window_is_shown(const Window *window);
// In pixels. Ask each frame: a display can change its mode without an event.
Size window_size(const Window *window);
// 60 if that is not known.
int window_hertz(const Window *window);

// For every frame. A fullscreen one goes to `wanted`, which may be NULL, and back to it whenever
// the displays have news.
void window_follow(Window *window, const Displays *displays, const Monitor *wanted, bool has_news);
void window_set_fullscreen(Window *window, const Displays *displays, bool is_fullscreen);
