#include "io/link/link_process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "os/clock.h"
#include "os/error.h"

static const double POLL_SECONDS = 0.02;
// Counted in polls, so that time in which the whole machine slept is not held against it.
enum { POLLS_FOR_AN_ANSWER = 60, POLLS_TO_LEAVE = 10 };
enum { LINE_SIZE = 128 };

bool link_program_is_there(void) {
    char *program = path_of_program(LINK_PROGRAM);
    bool is_there = file_exists(program);
    free(program);
    return is_there;
}

Process *link_process_start(Reason *reason) {
    char *program = path_of_program(LINK_PROGRAM);
    Process *process = process_start(PROCESS_ASKED, (const char *[]){program, NULL});
    if (!process) {
        refuse(reason, "cannot start %s: %s", program,
               errno == ENOENT ? "it is missing; " LINK_ADVICE : error_text(errno));
    }
    free(program);
    return process;
}

bool link_parse_answer(const char *line, Event *answer) {
    enum { PEERS, BPM, BEAT, TIME, COUNT };
    static const double MOST[COUNT] = {MOST_LINK_PEERS, MOST_LINK_BPM, BEATS_A_CYCLE, 1e10};
    double numbers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        char *end = NULL;
        numbers[i] = strtod(line, &end);
        if (end == line || !(numbers[i] >= 0 && numbers[i] <= MOST[i])) {
            return false;
        }
        line = end;
    }
    *answer = (Event){EVENT_LINK, numbers[TIME],
                      .link = {(int)numbers[PEERS], (float)numbers[BPM], (float)numbers[BEAT]}};
    return numbers[BPM] >= 1 && (strcmp(line, "\n") == 0 || strcmp(line, "\r\n") == 0);
}

bool link_process_ask(const Process *process, const BeatLine *wanted, Event *answer) {
    char line[LINE_SIZE] = "read\n";
    if (wanted) {
        text_put(line, sizeof line, "lead %f %f %f\n", wanted->bpm, wanted->beat, wanted->time);
    }
    double asked_at = clock_seconds();
    if (process_offer(process, line, strlen(line), 0) != (int)strlen(line)) {
        return false;
    }
    size_t length = 0;
    for (int polls = 0; length == 0 || line[length - 1] != '\n'; polls++) {
        int count = process_read(process, line + length, sizeof line - 1 - length, POLL_SECONDS);
        if (count < 0 || polls > POLLS_FOR_AN_ANSWER) {
            return false;
        }
        length += (size_t)count;
    }
    line[length] = '\0';
    // A time that is far from the asking is on some other clock.
    return link_parse_answer(line, answer) && answer->time > asked_at - 1 &&
           answer->time < clock_seconds() + 1;
}

void link_process_stop(Process *process, Reason *failure) {
    process_close_input(process);
    for (int polls = 0; polls < POLLS_TO_LEAVE && process_is_running(process); polls++) {
        clock_sleep(POLL_SECONDS);
    }
    bool has_stalled = process_is_running(process);
    char complaint[LINE_SIZE];
    process_kill(process);
    process_read_complaints(process, complaint, sizeof complaint);
    complaint[strcspn(complaint, "\n")] = '\0';
    ProcessEnding ending = process_finish(process);
    if (has_stalled) {
        refuse(failure, LINK_PROGRAM " has stalled");
    } else if (ending.crash) {
        refuse(failure, LINK_PROGRAM " has crashed (%s)", ending.crash);
    } else {
        refuse(failure, LINK_PROGRAM " failed: %s",
               complaint[0] ? complaint : "it gave no reading");
    }
}
