#include "app/displays.h"

#include <SDL_syswm.h>
#include <X11/extensions/Xrandr.h>
#include <math.h>
#include <string.h>

#include "base/text.h"

// EDID's four 18-byte descriptors; the one tagged 0xfc holds a name that ends in a line feed.
static void read_model(Display *x, RROutput output, char model[14]) {
    enum { EDID_BYTES = 128, FIRST = 54, SIZE = 18, NAME_TAG = 0xfc };
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char *edid = NULL;
    XRRGetOutputProperty(x, output, XInternAtom(x, RR_PROPERTY_RANDR_EDID, False), 0,
                         EDID_BYTES / 4, False, False, AnyPropertyType, &type, &format, &count,
                         &left, &edid);
    for (int at = FIRST; edid && count >= EDID_BYTES && at + SIZE < EDID_BYTES; at += SIZE) {
        if (edid[at] == 0 && edid[at + 1] == 0 && edid[at + 3] == NAME_TAG) {
            memcpy(model, edid + at + 5, 13);
            model[strcspn(model, "\n")] = '\0';
        }
    }
    XFree(edid);
}

static int read_hertz(Display *x, XRRScreenResources *resources, RROutput output) {
    XRROutputInfo *info = XRRGetOutputInfo(x, resources, output);
    XRRCrtcInfo *crtc = info && info->crtc ? XRRGetCrtcInfo(x, resources, info->crtc) : NULL;
    int hertz = 0;
    for (int i = 0; crtc && i < resources->nmode; i++) {
        const XRRModeInfo *mode = &resources->modes[i];
        if (mode->id == crtc->mode && mode->hTotal && mode->vTotal) {
            hertz = (int)lround((double)mode->dotClock / mode->hTotal / mode->vTotal);
        }
    }
    XRRFreeCrtcInfo(crtc);
    XRRFreeOutputInfo(info);
    return hertz;
}

static Monitor describe(Display *x, XRRScreenResources *resources, const XRRMonitorInfo *monitor) {
    Monitor screen = {.bounds = {monitor->x, monitor->y, monitor->width, monitor->height}};
    char model[14] = {0};
    if (resources && monitor->noutput > 0) {
        read_model(x, monitor->outputs[0], model);
        screen.hertz = read_hertz(x, resources, monitor->outputs[0]);
    }
    char *socket = XGetAtomName(x, monitor->name);
    text_put(screen.name, sizeof screen.name, "%s%s%s", socket ? socket : "", model[0] ? " " : "",
             model);
    XFree(socket);
    return screen;
}

// The server lists the primary monitor first. It is grabbed, so that none goes away meanwhile.
static void list_from_x(Displays *displays) {
    Display *x = displays->x;
    int count = 0;
    XGrabServer(x);
    XRRScreenResources *resources = XRRGetScreenResourcesCurrent(x, DefaultRootWindow(x));
    XRRMonitorInfo *monitors = XRRGetMonitors(x, DefaultRootWindow(x), True, &count);
    for (displays->count = 0; displays->count < SDL_min(count, MOST_DISPLAYS); displays->count++) {
        displays->items[displays->count] = describe(x, resources, &monitors[displays->count]);
    }
    XRRFreeMonitors(monitors);
    XRRFreeScreenResources(resources);
    XUngrabServer(x);
    XFlush(x);
}

// True if they differ from those that we had.
static bool list_from_sdl(Displays *displays) {
    int count = SDL_clamp(SDL_GetNumVideoDisplays(), 0, MOST_DISPLAYS);
    bool have_changed = count != displays->count;
    for (displays->count = 0; displays->count < count; displays->count++) {
        Monitor *screen = &displays->items[displays->count];
        SDL_Rect before = screen->bounds;
        SDL_DisplayMode mode = {0};
        const char *name = SDL_GetDisplayName(displays->count);
        text_put(screen->name, sizeof screen->name, "%s", name ? name : "");
        SDL_GetDisplayBounds(displays->count, &screen->bounds);
        SDL_GetDesktopDisplayMode(displays->count, &mode);
        screen->hertz = mode.refresh_rate;
        have_changed |= !SDL_RectEquals(&before, &screen->bounds);
    }
    return have_changed;
}

// Monitors came with RandR 1.5.
static bool knows_monitors(Display *x) {
    int major = 0;
    int minor = 0;
    return XRRQueryVersion(x, &major, &minor) && (major > 1 || minor >= 5);
}

void displays_open(Displays *displays) {
    *displays = (Displays){0};
    Display *x = text_same(SDL_GetCurrentVideoDriver(), "x11") ? XOpenDisplay(NULL) : NULL;
    if (x && knows_monitors(x)) {
        XRRSelectInput(x, DefaultRootWindow(x),
                       RRScreenChangeNotifyMask | RRCrtcChangeNotifyMask |
                           RROutputChangeNotifyMask);
        displays->x = x;
        list_from_x(displays);
        return;
    }
    if (x) {
        XCloseDisplay(x);
    }
    list_from_sdl(displays);
}

void displays_close(Displays *displays) {
    if (displays->x) {
        XCloseDisplay(displays->x);
    }
}

bool displays_refresh(Displays *displays) {
    if (!displays->x) {
        return list_from_sdl(displays);
    }
    bool has_news = false;
    for (XEvent event; XPending(displays->x) > 0; has_news = true) {
        XNextEvent(displays->x, &event);
    }
    if (has_news) {
        list_from_x(displays);
    }
    return has_news;
}

int displays_find(const Displays *displays, const char *wanted) {
    int number = 0;
    if (text_to_int(wanted, 0, INT32_MAX, &number)) {
        return number <= displays->count ? number - 1 : -1;
    }
    for (int i = 0; i < displays->count; i++) {
        if (strcasestr(displays->items[i].name, wanted)) {
            return i;
        }
    }
    return -1;
}

const Monitor *displays_choose(const Displays *displays, const char *wanted) {
    int index = wanted ? displays_find(displays, wanted) : -1;
    return displays->count > 0 ? &displays->items[index < 0 ? displays->count - 1 : index] : NULL;
}

static SDL_Rect bounds_of(Display *x, Window window) {
    XWindowAttributes attributes;
    Window child = None;
    XGetWindowAttributes(x, window, &attributes);
    SDL_Rect bounds = {.w = attributes.width, .h = attributes.height};
    XTranslateCoordinates(x, window, attributes.root, 0, 0, &bounds.x, &bounds.y, &child);
    return bounds;
}

// As the Extended Window Manager Hints have it.
static void ask_for_fullscreen(Display *x, Window window, bool is_wanted) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = window,
                                .message_type = XInternAtom(x, "_NET_WM_STATE", False),
                                .format = 32,
                                .data.l = {is_wanted, (long)XInternAtom(
                                                          x, "_NET_WM_STATE_FULLSCREEN", False)}}};
    XSendEvent(x, DefaultRootWindow(x), False, SubstructureNotifyMask | SubstructureRedirectMask,
               &event);
}

static void cover_through_x(Display *x, Window window, SDL_Rect wanted) {
    SDL_Rect now = bounds_of(x, window);
    if (!SDL_RectEquals(&now, &wanted)) {
        ask_for_fullscreen(x, window, false);
        XMoveResizeWindow(x, window, wanted.x, wanted.y, (unsigned)wanted.w, (unsigned)wanted.h);
        ask_for_fullscreen(x, window, true);
        XFlush(x);
    }
}

void displays_cover(const Displays *displays, SDL_Window *window, const Monitor *screen) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    int index = displays_find(displays, screen->name);
    if (displays->x && SDL_GetWindowWMInfo(window, &system)) {
        cover_through_x(displays->x, system.info.x11.window, screen->bounds);
    } else if (index >= 0 && SDL_GetWindowDisplayIndex(window) != index) {
        int place = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((unsigned)index);
        SDL_SetWindowFullscreen(window, 0);
        SDL_SetWindowPosition(window, place, place);
        SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}
