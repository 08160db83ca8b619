#include "live/window_layout.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/log.h"
#include "base/open_problems.h"
#include "live/displays_sdl.h"
#include "os/clock.h"

static const double SECONDS_TO_TRY_AGAIN = 5, SECONDS_TO_SETTLE = 6;

static Size windowed_size(WindowsPlan plan, const Stage *stage, int output) {
    if (!plan.is_room || !stage->width) {
        return plan.size;
    }
    float aspect =
        output_aspect(&stage->outputs[output], size_aspect((Size){stage->width, stage->height}));
    float height = fminf((float)plan.size.height, (float)plan.size.width / aspect);
    return (Size){(int)fmaxf(roundf(height * aspect), 1), (int)fmaxf(roundf(height), 1)};
}

static uint32_t wish_of(const DisplayChoice *choice) {
    return hash_text(choice->wanted ? choice->wanted : "");
}

static void name_window(const Window *window, const Output *first) {
    char title[64];
    text_put(title, sizeof title, "myxo%s%s", first->name[0] ? ": " : "", first->name);
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0) {
        SDL_SetWindowTitle(window->handle, title);
    }
}

static bool open_window(WindowLayout *layout, const Stage *stage, int output, Reason *reason) {
    int item = 0;
    while (item < MOST_WINDOWS && layout->items[item].handle) {
        item++;
    }
    if (item == MOST_WINDOWS) {
        return refuse(reason, "cannot open a window, as the desktop holds on to too many old ones");
    }
    const DisplayChoice *choice = &layout->choices[output];
    Size size = windowed_size(layout->plan, stage, output);
    Monitor monitor = choice->monitor ? *choice->monitor
                                      : (Monitor){.bounds = {.w = size.width, .h = size.height}};
    if (!window_open(&layout->items[item], &layout->displays,
                     (WindowPlan){monitor, layout->plan.is_fullscreen, size, output}, reason)) {
        return false;
    }
    layout->items[item].wish = wish_of(choice);
    layout->item_of[output] = item;
    if (layout->is_announced[output] && !choice->is_missing) {
        log_line("the output %s is now on display %s", stage->outputs[output].name, monitor.name);
    }
    return true;
}

// A desktop moves it onto another output's display, so it goes at once, even in a swap.
static void put_away(WindowLayout *layout, Window *window) {
    if (!window->is_hidden && displays_find(&layout->displays, window->monitor.name) < 0) {
        layout->settles_at = clock_seconds() + SECONDS_TO_SETTLE;
    }
    SDL_HideWindow(window->handle);
    window->is_hidden = true;
    if (presenter_is_idle(window->presenter)) {
        graphics_leave_windows(layout->graphics);
        window_close(window);
    }
}

// A compositor may lay a lost display's workspace over another's. Only a new window comes on top.
static void replace_buried(WindowLayout *layout) {
    for (Window *window = layout->items; window < layout->items + MOST_WINDOWS; window++) {
        if (window_is_shown(window) && clock_seconds() < layout->settles_at &&
            displays_sdl_is_wayland() && presenter_is_unseen(window->presenter)) {
            layout->settles_at = 0;
            put_away(layout, window);
        }
    }
}

static bool suits(const Window *window, const DisplayChoice *choice, bool is_fullscreen) {
    return window->is_fullscreen == is_fullscreen &&
           (is_fullscreen
                ? choice->monitor && text_same(window->monitor.name, choice->monitor->name)
                : window->wish == wish_of(choice));
}

// A lone window moves from display to display. Of several, each stays on its own, as one that
// crossed another's display would push that window out of fullscreen.
static void match_windows(WindowLayout *layout) {
    int wanted = 0;
    int shown = 0;
    for (int i = 0; i < MOST_WINDOWS; i++) {
        wanted += i < MOST_OUTPUTS && layout->choices[i].window == i;
        shown += window_is_shown(&layout->items[i]);
    }
    for (int output = 0; output < MOST_OUTPUTS; output++) {
        layout->item_of[output] = NO_WINDOW;
    }
    for (int item = 0; item < MOST_WINDOWS; item++) {
        Window *window = &layout->items[item];
        bool is_taken = false;
        for (int output = 0; !is_taken && window_is_shown(window) && output < MOST_OUTPUTS;
             output++) {
            const DisplayChoice *choice = &layout->choices[output];
            is_taken =
                choice->window == output && layout->item_of[output] == NO_WINDOW &&
                ((wanted == 1 && shown == 1) || suits(window, choice, layout->plan.is_fullscreen));
            layout->item_of[output] = is_taken ? item : layout->item_of[output];
        }
        if (window->handle && !is_taken) {
            put_away(layout, window);
        }
    }
}

// Until the displays or the settings change, it stays where the user has put it.
static void keep_in_place(WindowLayout *layout, int output, bool has_news) {
    const DisplayChoice *choice = &layout->choices[output];
    Window *window = &layout->items[layout->item_of[output]];
    if (window->is_fullscreen != layout->plan.is_fullscreen) {
        window_set_fullscreen(window, &layout->displays, layout->plan.is_fullscreen);
    }
    has_news |= window->wish != wish_of(choice);
    window->wish = wish_of(choice);
    window_follow(window, &layout->displays, choice->monitor, has_news);
}

static void announce_missing(WindowLayout *layout, const Stage *stage) {
    Reason all = {""};
    for (int i = 0; i < MOST_OUTPUTS; i++) {
        const DisplayChoice *choice = &layout->choices[i];
        bool is_missing = choice->is_missing;
        for (int other = 0; is_missing && other < i; other++) {
            is_missing = !stage_share_display(stage, i, other);
        }
        if (is_missing) {
            size_t used = strlen(all.text);
            text_put(all.text + used, sizeof all.text - used,
                     "%sthere is no display '%s'; plug it in, or choose another", used ? "\n" : "",
                     choice->wanted);
        }
        if (is_missing && !layout->is_announced[i]) {
            log_line(choice->monitor ? "there is no display '%s' (see 'myxo list devices'); using "
                                       "%s until there is"
                                     : "there is no display '%s' (see 'myxo list devices'); the "
                                       "output %s waits for it",
                     choice->wanted,
                     choice->monitor ? choice->monitor->name : stage->outputs[i].name);
        }
        layout->is_announced[i] = is_missing;
    }
    open_problem_put("display", "Picture", all.text);
}

bool window_layout_arrange(WindowLayout *layout, const Stage *stage, const char *usual,
                           Reason *reason) {
    bool has_news = displays_refresh(&layout->displays);
    displays_choose_all(&layout->displays, stage, usual, layout->plan.is_fullscreen,
                        layout->choices);
    layout->revision = stage->revision;
    replace_buried(layout);
    match_windows(layout);
    bool ok = true;
    bool lacks_any = false;
    for (int i = 0; i < stage->output_count; i++) {
        int first = layout->choices[i].window;
        if (first != i) {
            layout->item_of[i] = first == NO_WINDOW ? NO_WINDOW : layout->item_of[first];
            continue;
        }
        if (layout->item_of[i] == NO_WINDOW && clock_seconds() >= layout->may_open_at) {
            ok &= open_window(layout, stage, i, reason);
        }
        if (layout->item_of[i] == NO_WINDOW) {
            lacks_any = true;
        } else {
            keep_in_place(layout, i, has_news);
            name_window(&layout->items[layout->item_of[i]], &stage->outputs[i]);
        }
    }
    if (!ok || !lacks_any) {
        open_problem_put("opening", "Picture", ok ? NULL : reason->text);
    }
    if (!ok) {
        layout->may_open_at = clock_seconds() + SECONDS_TO_TRY_AGAIN;
    }
    announce_missing(layout, stage);
    return ok;
}

bool window_layout_close(WindowLayout *layout) {
    bool have_closed = true;
    graphics_leave_windows(layout->graphics);
    for (int i = 0; i < MOST_WINDOWS; i++) {
        have_closed &= window_close(&layout->items[i]);
    }
    displays_close(&layout->displays);
    return have_closed;
}
