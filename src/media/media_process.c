#include "media/media_process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/file.h"

static const double POLL_SECONDS = 0.05, SECONDS_BETWEEN_LOOKS = 0.01;
// Counted in polls, so that time in which the whole machine slept is not held against it.
enum { POLLS_OF_PATIENCE = 400 };

Process *media_start(ProcessKind kind, const char *job, const char *path, const char *numbers,
                     const char *other_path, Reason *reason) {
    char *program = path_of_program(MEDIA_PROGRAM);
    Process *process =
        process_start(kind, (const char *[]){program, job, path, numbers, other_path, NULL});
    if (!process) {
        refuse(reason, "cannot start %s: %s", program, error_text(errno));
    }
    free(program);
    return process;
}

bool media_receive(const Process *process, void *bytes, size_t size, const Worker *worker) {
    for (int silent_polls = 0; size > 0;) {
        int count = process_read(process, bytes, size, POLL_SECONDS);
        silent_polls = count == 0 ? silent_polls + 1 : 0;
        if (count < 0 || silent_polls > POLLS_OF_PATIENCE || (worker && worker->stopping)) {
            return false;
        }
        bytes = (char *)bytes + count;
        size -= (size_t)count;
    }
    return true;
}

// Codecs and drivers print lines of their own before it.
static const char *last_line(char *text) {
    size_t length = strlen(text);
    if (length > 0 && text[length - 1] == '\n') {
        text[length - 1] = '\0';
    }
    const char *line = strrchr(text, '\n');
    return line ? line + 1 : text;
}

bool media_stop(Process *process, Reason *reason) {
    bool was_running = process_is_running(process);
    char complaints[1 << 16];
    process_kill(process);
    process_read_complaints(process, complaints, sizeof complaints);
    ProcessEnding ending = process_finish(process);
    if (!ending.crash) {
        return ending.status == 0 ||
               refuse(reason, "%s",
                      complaints[0] ? last_line(complaints) : MEDIA_PROGRAM " failed");
    }
    return was_running && ending.was_killed
               ? refuse(reason, MEDIA_PROGRAM " has stalled")
               : refuse(reason, MEDIA_PROGRAM " has crashed (%s)", ending.crash);
}

bool media_finish(Process *process, double seconds, Reason *reason) {
    process_close_input(process);
    for (double end = clock_seconds() + seconds;
         process_is_running(process) && clock_seconds() < end;) {
        clock_sleep(SECONDS_BETWEEN_LOOKS);
    }
    return media_stop(process, reason);
}

bool media_file_is_there(const char *path, Reason *reason) {
    FileStatus status = file_status(path);
    if (status.kind == FILE_KIND_MISSING) {
        return refuse(reason, "%s", errno == ENOENT ? "there is no such file" : error_text(errno));
    }
    if (status.kind != FILE_KIND_PLAIN) {
        return refuse(reason, "it is not a plain file");
    }
    return status.size > 0 || refuse(reason, "it is empty");
}
