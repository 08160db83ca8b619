#include "io/link/link.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "base/worker.h"
#include "io/link/link_process.h"
#include "io/link/steering.h"
#include "os/clock.h"
#include "os/lock.h"

static const double SECONDS_A_READING = 0.04;
// Before myxo-link is started again. It doubles for as long as each run is shorter than the
// longest.
static const double SHORTEST_PAUSE = 0.25;
static const double LONGEST_PAUSE = 8;

struct Link {
    Queue *events;
    Worker worker;
    Lock lock;
    LinkWish wish; // under the lock
    Reason problem;
};

static LinkWish current_wish(Link *link) {
    lock_take(&link->lock);
    LinkWish wish = link->wish;
    lock_release(&link->lock);
    return wish;
}

// "" takes it back.
static void report(Link *link, const char *problem) {
    if (problem[0] && !text_same(problem, link->problem.text)) {
        log_limited("Link: %s", problem);
    }
    refuse(&link->problem, "%s", problem);
    open_problem_put("link", "Ableton Link", problem);
}

// Until Link is no longer wanted, or else false at the program's failure.
static bool converse(Link *link, const Process *process) {
    Steering steering = {0};
    BeatLine wanted;
    bool moves = false;
    int peers = 0;
    for (Event answer; link_process_ask(process, moves ? &wanted : NULL, &answer);) {
        report(link, "");
        event_push(link->events, answer);
        if (answer.link.peers != peers) {
            peers = answer.link.peers;
            log_line("Link: %d peer%s", peers, peers == 1 ? "" : "s");
        }
        bool goes_on = worker_rest(&link->worker, SECONDS_A_READING);
        LinkWish wish = current_wish(link);
        if (!goes_on || !wish.joins) {
            return true;
        }
        BeatLine session = {answer.link.bpm, answer.link.beat, answer.time};
        bool steers = wish.leads && peers > 0;
        steering = steers ? steering : (Steering){0};
        moves = steers && steering_compare(&steering, wish.clock, session, &wanted);
    }
    return false;
}

static bool run_program(Link *link, Reason *failure) {
    Process *process = link_process_start(failure);
    bool ok = process && converse(link, process);
    if (process) {
        link_process_stop(process, failure);
    }
    return ok;
}

static void serve_until_stopped(void *context) {
    Link *link = context;
    double pause = 0;
    while (worker_rest(&link->worker, fmax(pause, SECONDS_A_READING))) {
        double began_at = clock_seconds();
        Reason failure;
        if (!current_wish(link).joins || run_program(link, &failure)) {
            report(link, "");
            pause = 0;
        } else {
            report(link, failure.text);
            pause = clock_seconds() - began_at > LONGEST_PAUSE ? 0 : pause;
            pause = fmin(fmax(2 * pause, SHORTEST_PAUSE), LONGEST_PAUSE);
        }
    }
}

Link *link_create(Queue *events) {
    Link *link = memory_zeroed(1, sizeof *link);
    link->events = events;
    return link;
}

bool link_destroy(Link *link) {
    bool has_stopped = worker_stop(&link->worker);
    if (has_stopped) {
        free(link);
    }
    return has_stopped;
}

void link_wish(Link *link, LinkWish wish) {
    lock_take(&link->lock);
    link->wish = wish;
    lock_release(&link->lock);
    if (wish.joins && !link->worker.thread) {
        worker_start(&link->worker, "link", serve_until_stopped, link);
    }
}
