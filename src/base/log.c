#include "base/log.h"

#include <ctype.h>
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/hash.h"
#include "os/clock.h"
#include "os/lock.h"
#include "os/terminal.h"

enum { LINE_SIZE = 1024, REMEMBERED_LINES = 64 };
static const double SECONDS_BEFORE_REPEAT = 60;
static const double BURST_LINES = 10;
static const double SECONDS_PER_LINE = 3;

static struct {
    Lock lock;
    struct {
        uint32_t hash;
        double quiet_until;
    } recent[REMEMBERED_LINES];
    int next_recent;
    double paid_until; // a leaky bucket: each line moves this later
    int left_out;
} limiter;

static struct {
    Lock lock;
    LogLine lines[LOG_RECENT_LINES];
    unsigned count;
    atomic_uint problem_count;
} recent;

static atomic_bool never_waits;

void log_never_wait(void) {
    never_waits = true;
}

void log_write(const char *lines) {
    if (never_waits) {
        terminal_offer(lines);
    } else {
        fputs(lines, stderr);
    }
}

void log_make_printable(char *text) {
    for (; *text; text++) {
        if (iscntrl((unsigned char)*text)) {
            *text = '?';
        }
    }
}

void log_remember(const char *text, int length, bool is_problem) {
    LogLine line = {.is_problem = is_problem};
    text_put(line.text, sizeof line.text, "%.*s", length, text);
    recent.problem_count += is_problem;
    lock_take(&recent.lock);
    recent.lines[recent.count++ % LOG_RECENT_LINES] = line;
    lock_release(&recent.lock);
}

unsigned log_problem_count(void) {
    return recent.problem_count;
}

bool log_recall(unsigned *next, LogLine *line) {
    lock_take(&recent.lock);
    *next = recent.count - *next > LOG_RECENT_LINES ? recent.count - LOG_RECENT_LINES : *next;
    bool is_there = *next < recent.count;
    if (is_there) {
        *line = recent.lines[(*next)++ % LOG_RECENT_LINES];
    }
    lock_release(&recent.lock);
    return is_there;
}

static void print(char *line) {
    log_make_printable(line);
    log_remember(line, LINE_SIZE, false);
    char whole[LINE_SIZE + sizeof "myxo: \n"];
    text_put(whole, sizeof whole, "myxo: %s\n", line);
    log_write(whole);
}

void log_line(const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_put_list(line, sizeof line, format, arguments);
    va_end(arguments);
    print(line);
}

void log_failed_write(const char *cause) {
    static atomic_bool was_reported;
    if (!atomic_exchange(&was_reported, true)) {
        log_line("%s; the show goes on, files stay as they were, and saves wait for the disk",
                 cause);
    }
}

static bool admit(uint32_t hash, double now, int *left_out) {
    for (int i = 0; i < REMEMBERED_LINES; i++) {
        if (limiter.recent[i].hash == hash && now < limiter.recent[i].quiet_until) {
            return false;
        }
    }
    if (limiter.paid_until - now > (BURST_LINES - 1) * SECONDS_PER_LINE) {
        limiter.left_out++;
        return false;
    }
    limiter.paid_until = fmax(limiter.paid_until, now) + SECONDS_PER_LINE;
    limiter.recent[limiter.next_recent].hash = hash;
    limiter.recent[limiter.next_recent].quiet_until = now + SECONDS_BEFORE_REPEAT;
    limiter.next_recent = (limiter.next_recent + 1) % REMEMBERED_LINES;
    *left_out = limiter.left_out;
    limiter.left_out = 0;
    return true;
}

void log_limited(const char *format, ...) {
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_put_list(line, sizeof line, format, arguments);
    va_end(arguments);

    uint32_t hash = hash_text(line);
    int left_out = 0;
    lock_take(&limiter.lock);
    bool admitted = admit(hash, clock_seconds(), &left_out);
    lock_release(&limiter.lock);
    if (left_out > 0) {
        log_line("%s (%d other complaints were left out)", line, left_out);
    } else if (admitted) {
        print(line);
    }
}
