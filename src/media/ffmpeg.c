#include "media/ffmpeg.h"

#include <errno.h>
#include <string.h>

Process *ffmpeg_start(ProcessKind kind, const char *const *arguments, const char *advice,
                      Reason *reason) {
    Process *process = process_start(kind, arguments);
    if (!process) {
        refuse(reason, "cannot start %s: %s; %s", arguments[0], strerror(errno), advice);
    }
    return process;
}

bool ffmpeg_stop(Process *process, Reason *complaint) {
    char text[4096];
    process_kill(process);
    process_read_complaints(process, text, sizeof text);
    text[strcspn(text, "\n")] = '\0';
    const char *cause = text;
    for (const char *next = NULL; (next = strstr(cause, ": ")) || (next = strstr(cause, "] "));) {
        cause = next + 2;
    }
    refuse(complaint, "%s", cause);
    return process_finish(process).status == 0;
}
