#include "os/terminal.h"

#include <limits.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void terminal_offer(const char *text) {
    struct pollfd room = {.fd = STDERR_FILENO, .events = POLLOUT};
    while (*text && poll(&room, 1, 0) > 0) {
        size_t length = strnlen(text, PIPE_BUF); // a pipe with room takes this much
        fwrite(text, 1, length, stderr);
        text += length;
    }
}
