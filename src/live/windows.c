#include "live/windows.h"

#include <math.h>

#include "base/log.h"
#include "base/maths.h"
#include "base/memory.h"
#include "live/displays_sdl.h"
#include "os/clock.h"

static const GLuint64 LONGEST_WAIT_NANOSECONDS = 1000000000;
// A swap that takes longer than this many refreshes is being held back.
static const double LONGEST_SWAP = 2.5;
// Without events for the first time, frames are left out for as long again to make a gap for them.
// After the second, they are taken in anyhow, as one may be the wish to quit.
static const double SECONDS_TO_MAKE_GAP = 0.1, SECONDS_TO_FORCE_EVENTS = 2;

struct Windows {
    WindowLayout layout;
    bool sits_out[MOST_WINDOWS]; // of this frame
    int pacer;
    Size first_size;
    double took_events_at;
    GLsync last_frame; // it goes with the context
};

// The nearest to the simulations' own rate, so that a slow monitor does not hold a projector back.
static void choose_pacer(Windows *windows) {
    const WindowLayout *layout = &windows->layout;
    float least = INFINITY;
    for (const int *item = layout->item_of; item < layout->item_of + MOST_OUTPUTS; item++) {
        if (*item != NO_WINDOW) {
            float ratio = (float)window_hertz(&layout->items[*item]) / TICKS_PER_SECOND;
            float distance = ratio < 1 ? 4 * (1 - ratio) : 1 - 1 / ratio;
            windows->pacer = distance < least ? *item : windows->pacer;
            least = fminf(least, distance);
        }
    }
}

void windows_follow(Windows *windows, const Stage *stage, const char *usual) {
    Reason reason;
    if (!window_layout_arrange(&windows->layout, stage, usual, &reason)) {
        log_limited("%s", reason.text);
    }
    choose_pacer(windows);
}

Windows *windows_open(Graphics *graphics, WindowsPlan plan, const Stage *stage, const char *usual,
                      Reason *reason) {
    Windows *windows = memory_zeroed(1, sizeof *windows);
    windows->layout.graphics = graphics;
    windows->layout.plan = plan;
    graphics_second_context(graphics); // now, as SDL forgets the swap interval when it makes one
    displays_open(&windows->layout.displays);
    if (!window_layout_arrange(&windows->layout, stage, usual, reason)) {
        windows_close(windows);
        return NULL;
    }
    choose_pacer(windows);
    windows->first_size = window_size(&windows->layout.items[windows->pacer]);
    SDL_DisableScreenSaver();
    SDL_StopTextInput(); // an input method would swallow keys, and draw on the output
    SDL_ShowCursor(plan.is_fullscreen ? SDL_DISABLE : SDL_ENABLE);
    return windows;
}

bool windows_close(Windows *windows) {
    bool have_closed = !windows || window_layout_close(&windows->layout);
    free(windows);
    return have_closed;
}

// Under Wayland, SDL tells the compositor of a new size at once. A swap that then brings a picture
// of the old size ends the connection.
static bool must_be_left_alone(const Window *window) {
    return window->handle && displays_sdl_is_wayland() && presenter_is_busy(window->presenter);
}

bool windows_take_events(Windows *windows) {
    double waited = clock_seconds() - windows->took_events_at;
    bool is_any_busy = false;
    for (int i = 0; i < MOST_WINDOWS; i++) {
        windows->sits_out[i] = must_be_left_alone(&windows->layout.items[i]);
        is_any_busy |= windows->sits_out[i];
    }
    if (!is_any_busy || waited >= SECONDS_TO_FORCE_EVENTS) {
        windows->took_events_at = clock_seconds();
        return true;
    }
    for (int i = 0; i < MOST_WINDOWS; i++) {
        windows->sits_out[i] |= i != windows->pacer && floor(waited / SECONDS_TO_MAKE_GAP) == 1;
    }
    return false;
}

void windows_toggle_fullscreen(Windows *windows) {
    windows->layout.plan.is_fullscreen = !windows->layout.plan.is_fullscreen;
    SDL_ShowCursor(windows->layout.plan.is_fullscreen ? SDL_DISABLE : SDL_ENABLE);
}

Size windows_first_size(Windows *windows) {
    if (windows->layout.item_of[0] != NO_WINDOW) {
        windows->first_size = window_size(&windows->layout.items[windows->layout.item_of[0]]);
    }
    return windows->first_size;
}

int windows_hertz(const Windows *windows) {
    return window_hertz(&windows->layout.items[windows->pacer]);
}

int windows_find_output(const Windows *windows, uint32_t id) {
    for (int output = 0; output < MOST_OUTPUTS; output++) {
        int item = windows->layout.item_of[output];
        if (item != NO_WINDOW && SDL_GetWindowID(windows->layout.items[item].handle) == id) {
            return output;
        }
    }
    return 0;
}

static bool is_drawn(const Windows *windows, int index) {
    return window_is_shown(&windows->layout.items[index]) && !windows->sits_out[index];
}

Targets windows_begin_frame(Windows *windows, const Stage *stage) {
    const Texture *pictures[MOST_WINDOWS] = {0};
    for (int i = 0; i < MOST_WINDOWS; i++) {
        const Window *window = &windows->layout.items[i];
        windows->sits_out[i] |=
            windows->layout.revision != stage->revision; // it may be another's by now
        if (is_drawn(windows, i)) {
            pictures[i] = presenter_begin_frame(window->presenter, window_size(window));
        }
    }
    Targets targets = {0};
    for (int output = 0; output < MOST_OUTPUTS; output++) {
        int item = windows->layout.item_of[output];
        targets.displays[output] = item == NO_WINDOW ? NULL : pictures[item];
    }
    return targets;
}

// A driver would queue several frames, and each would put a knob's effect one frame later. One
// stays in flight, so that the GPU has work while the next is prepared.
static void await_frame_before(Windows *windows) {
    GLsync before = windows->last_frame;
    windows->last_frame = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (before) {
        glClientWaitSync(before, GL_SYNC_FLUSH_COMMANDS_BIT, LONGEST_WAIT_NANOSECONDS);
        glDeleteSync(before);
    }
}

bool windows_end_frame(Windows *windows) {
    for (int i = 0; i < MOST_WINDOWS; i++) {
        if (i != windows->pacer && is_drawn(windows, i)) {
            presenter_end_frame(windows->layout.items[i].presenter, 0);
        }
    }
    bool is_in_step = is_drawn(windows, windows->pacer) &&
                      presenter_end_frame(windows->layout.items[windows->pacer].presenter,
                                          LONGEST_SWAP / windows_hertz(windows));
    await_frame_before(windows);
    return is_in_step;
}
