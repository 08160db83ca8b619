#include "os/quiet_drivers.h"

#include <alsa/asoundlib.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <wayland-client.h>

static void ignore_alsa(const char *file, int line, const char *function, int error,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

static void ignore_jack(const char *text) {
    (void)text;
}

// It calls the lack of any desktop an error.
static void filter_wayland(const char *format, va_list arguments) {
    if (!strstr(format, "XDG_RUNTIME_DIR")) {
        vfprintf(stderr, format, arguments);
    }
}

void quiet_drivers(void) {
    snd_lib_error_set_handler(ignore_alsa);
    wl_log_set_handler_client(filter_wayland);
    // JACK is there only if PortAudio was built with it.
    void (*set_jack_handler)(void (*)(const char *)) = NULL;
    *(void **)&set_jack_handler = dlsym(RTLD_DEFAULT, "jack_set_error_function");
    if (set_jack_handler) {
        set_jack_handler(ignore_jack);
    }
}
