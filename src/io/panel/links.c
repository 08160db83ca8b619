#include "io/panel/links.h"

#include <SDL.h>
#include <qrencode.h>
#include <stdlib.h>

#include "base/log.h"

enum { QUIET_MODULES = 2 };

static bool is_light(const QRcode *code, int x, int y) {
    return x < 0 || y < 0 || x >= code->width || y >= code->width ||
           !(code->data[y * code->width + x] & 1);
}

// Two rows to a line, in white on black whatever the terminal's own colours.
static void print_code(const char *link) {
    QRcode *code = QRcode_encodeString(link, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    TextBuilder text = {0};
    for (int y = -QUIET_MODULES; code && y < code->width + QUIET_MODULES; y += 2) {
        text_append(&text, "\033[97;40m");
        for (int x = -QUIET_MODULES; x < code->width + QUIET_MODULES; x++) {
            text_append(&text, "%s",
                        (const char *[]){" ", "▀", "▄",
                                         "█"}[is_light(code, x, y) + 2 * is_light(code, x, y + 1)]);
        }
        text_append(&text, "\033[0m\n");
    }
    log_write(text.chars ? text.chars : "");
    free(text.chars);
    QRcode_free(code);
}

static char *link_to(const char *host, int port, const Access *access) {
    return text_format("http://%s:%d/panel/%s%s", host, port, access->token[0] ? "?token=" : "",
                       access->token);
}

void links_print(const Access *access, int port) {
    int count = access->addresses.count;
    for (int i = count; i >= 0; i--) {
        char *link = link_to(i < count ? access->addresses.items[i] : "localhost", port, access);
        log_line("panel: %s", link);
        if (i == 0 && access->token[0]) {
            print_code(link);
        }
        free(link);
    }
}

void links_open(const Access *access, int port) {
    char *link = link_to("localhost", port, access);
    if (SDL_OpenURL(link) != 0) {
        log_line("no browser opens the panel: %s", SDL_GetError());
    }
    free(link);
}
