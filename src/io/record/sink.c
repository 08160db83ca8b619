#include "io/record/sink.h"

#include <string.h>

#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/open_problems.h"
#include "io/record/live_feed.h"
#include "io/record/record_folder.h"
#include "media/destination.h"
#include "os/thread.h"

static const double POLL_SECONDS = 0.004, RETRY_SECONDS = 2;
// A share that has lasted this long has reached its receiver.
static const double PROVEN_SECONDS = 5;
// A recording rides out a second's hiccup if that fits; a share would rather be prompt.
enum { MOST_SLOTS = 60, FEWEST_SLOTS = 6, MOST_WAITING_BYTES = 192 << 20 };

struct Sink {
    SinkPlan plan;
    Worker worker;
    size_t picture_bytes;
    unsigned slot_count;
    uint8_t *pictures;
    double times[MOST_SLOTS];
    atomic_uint offered; // the slots are a ring with one writer and one reader
    atomic_uint taken;
    atomic_int drops;
    _Atomic double seconds;
    atomic_bool is_open; // to pictures
    bool is_reported;    // that a share fails; only for the sink's thread
};

void sink_offer(Sink *sink, const uint8_t *planes, double time) {
    unsigned slot = sink->offered % sink->slot_count;
    if (sink->offered - sink->taken == sink->slot_count) {
        sink_count_drop(sink);
    } else if (sink->is_open) {
        memcpy(sink->pictures + slot * sink->picture_bytes, planes, sink->picture_bytes);
        sink->times[slot] = time;
        sink->offered++;
    }
}

// Until it is stopped and has sent all that waits, or the encoder has gone.
static bool flow(Sink *sink, const char *to, Reason *reason) {
    LiveFeed feed = {.worker = &sink->worker, .sound = sink->plan.sound};
    if (!live_feed_start(&feed, to, sink->plan.is_file, sink->plan.width, sink->plan.height,
                         sink->plan.start, reason)) {
        return false;
    }
    for (bool goes_on = true; goes_on;) {
        sink->is_open = live_feed_wants_pictures(&feed);
        goes_on = worker_rest(&sink->worker, POLL_SECONDS);
        for (; !feed.is_broken && sink->taken != sink->offered; sink->taken++) {
            unsigned slot = sink->taken % sink->slot_count;
            live_feed_picture(&feed, sink->pictures + slot * sink->picture_bytes,
                              sink->picture_bytes, sink->times[slot]);
            sink->seconds = live_feed_seconds(&feed);
        }
        sink->seconds = sink->is_open ? sink->seconds : 0;
        goes_on = goes_on && !feed.is_broken;
        if (goes_on && sink->is_reported && (feed.has_answered || sink_is_flowing(sink))) {
            open_problem_put("share", "/record", NULL);
            sink->is_reported = false;
        }
    }
    sink->is_open = false;
    return live_feed_finish(&feed, reason);
}

static void record(Sink *sink) {
    Reason reason;
    char *path = file_claim(sink->plan.to, &reason);
    if (!path) {
        log_line("recording: %s", reason.text);
        record_folder_report("nothing is being recorded", reason.text);
        return;
    }
    record_folder_report(NULL, NULL);
    open_problem_put("take", "/record", NULL);
    log_line("recording: writing %s", path);
    bool is_whole = flow(sink, path, &reason);
    FileStatus status = file_status(path);
    if (status.kind == FILE_KIND_PLAIN && status.size == 0) {
        file_delete(path);
    }
    if (is_whole) {
        log_line("recording: finished %s, %.1f s with %d frames dropped", path, sink->seconds,
                 sink->drops);
    } else {
        log_line("recording: %s ends here: %s", path, reason.text);
        Reason problem;
        refuse(&problem, "the take %s has broken off: %s", path, reason.text);
        open_problem_put("take", "/record", problem.text);
    }
    free(path);
}

static void share(Sink *sink) {
    char name[256];
    destination_describe(sink->plan.to, name, sizeof name);
    log_line("sharing: sending to %s", name);
    bool can_retry = !text_same(sink->plan.to, "-");
    do {
        Reason reason;
        sink->taken = sink->offered;
        sink->is_open = true;
        bool has_failed = !flow(sink, sink->plan.to, &reason) && !sink->worker.stopping;
        if (has_failed && !sink->is_reported) {
            Reason problem;
            refuse(&problem, "cannot send to %s: %s%s", name, reason.text,
                   can_retry ? "; trying again" : "");
            log_line("sharing: %s", problem.text);
            open_problem_put("share", "/record", problem.text);
            sink->is_reported = true;
        }
        sink->is_open = false;
        sink->seconds = 0;
    } while (can_retry && worker_rest(&sink->worker, RETRY_SECONDS));
}

static void work(void *context) {
    Sink *sink = context;
    thread_lower_priority(PRIORITY_LOW);
    (sink->plan.is_file ? record : share)(sink);
    sink->is_open = false;
}

Sink *sink_start(SinkPlan plan) {
    Sink *sink = memory_zeroed(1, sizeof *sink);
    sink->plan = plan;
    sink->plan.to = text_copy(plan.to);
    sink->picture_bytes = (size_t)plan.width * (size_t)plan.height / 2 * 3;
    size_t fitting = plan.is_file ? MOST_WAITING_BYTES / sink->picture_bytes : FEWEST_SLOTS;
    sink->slot_count = fitting < FEWEST_SLOTS ? FEWEST_SLOTS
                       : fitting > MOST_SLOTS ? MOST_SLOTS
                                              : (unsigned)fitting;
    sink->pictures = memory_zeroed(sink->slot_count, sink->picture_bytes);
    sink->is_open = true;
    worker_start(&sink->worker, "encoder", work, sink);
    return sink;
}

void sink_count_drop(Sink *sink) {
    sink->drops += sink->is_open;
}

int sink_drops(const Sink *sink) {
    return sink->drops;
}

double sink_seconds(const Sink *sink) {
    return sink->seconds;
}

bool sink_wants_pictures(const Sink *sink) {
    return sink->is_open;
}

bool sink_is_flowing(const Sink *sink) {
    return sink->is_open && sink->seconds > PROVEN_SECONDS;
}

void sink_ask_to_end(Sink *sink) {
    worker_ask_to_stop(&sink->worker);
}

bool sink_has_ended(const Sink *sink) {
    return worker_has_ended(&sink->worker);
}

void sink_destroy(Sink *sink) {
    if (sink) {
        worker_finish(&sink->worker);
        free((char *)sink->plan.to);
        free(sink->pictures);
        free(sink);
    }
}
