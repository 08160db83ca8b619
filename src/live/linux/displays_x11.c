#include "live/linux/displays_x11.h"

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
            double fields = mode->modeFlags & RR_Interlace ? 2 : 1; // as at 1080i
            hertz = (int)lround(fields * (double)mode->dotClock / mode->hTotal / mode->vTotal);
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

// Monitors came with RandR 1.5.
static bool knows_monitors(Display *x) {
    int major = 0;
    int minor = 0;
    return XRRQueryVersion(x, &major, &minor) && (major > 1 || minor >= 5);
}

bool displays_x11_open(Displays *displays) {
    Display *x = XOpenDisplay(NULL);
    if (x && knows_monitors(x)) {
        XRRSelectInput(x, DefaultRootWindow(x),
                       RRScreenChangeNotifyMask | RRCrtcChangeNotifyMask |
                           RROutputChangeNotifyMask);
        displays->x = x;
        list_from_x(displays);
    } else if (x) {
        XCloseDisplay(x);
    }
    return displays->x != NULL;
}

void displays_x11_close(Displays *displays) {
    XCloseDisplay(displays->x);
}

bool displays_x11_refresh(Displays *displays) {
    bool has_news = false;
    for (XEvent event; XPending(displays->x) > 0; has_news = true) {
        XNextEvent(displays->x, &event);
    }
    if (has_news) {
        list_from_x(displays);
    }
    return has_news;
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

static Window x_window_of(SDL_Window *window) {
    SDL_SysWMinfo system = {0};
    SDL_VERSION(&system.version);
    SDL_GetWindowWMInfo(window, &system);
    return system.info.x11.window;
}

void displays_x11_set_fullscreen(const Displays *displays, SDL_Window *window, bool is_fullscreen) {
    ask_for_fullscreen(displays->x, x_window_of(window), is_fullscreen);
    XSync(displays->x, False); // before anything that SDL asks on its own connection
}

void displays_x11_cover(const Displays *displays, SDL_Window *window, SDL_Rect wanted) {
    Display *x = displays->x;
    Window own = x_window_of(window);
    SDL_Rect now = bounds_of(x, own);
    if (!SDL_RectEquals(&now, &wanted)) {
        ask_for_fullscreen(x, own, false);
        XMoveResizeWindow(x, own, wanted.x, wanted.y, (unsigned)wanted.w, (unsigned)wanted.h);
        ask_for_fullscreen(x, own, true);
        XFlush(x);
    }
}
