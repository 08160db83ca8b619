#include "live/output_capture.h"

#include <string.h>

#include "base/log.h"
#include "base/open_problems.h"
#include "io/record/record_folder.h"
#include "io/record/screenshots.h"
#include "io/record/sink.h"
#include "media/destination.h"
#include "os/clock.h"

enum { RECORDING, SHARING, SINK_COUNT, MOST_UNDER_WAY = 4 };
// A fast display has more frames than a recording needs.
static const double LEAST_SECONDS_APART = 0.6 / RECORDED_FPS;

typedef struct {
    Sink *sink;
    bool is_ending;
} Outlet;

struct OutputCapture {
    CapturePlan plan;
    Engine *engine;
    Soundtrack *sound;
    Queue *events;
    RecordingReadings readings;
    Outlet outlets[SINK_COUNT];
    char *shared_to; // as last tried
    Screenshots *screenshots;
    RecordFolder *folder;
    char *folder_name; // as the settings last had it

    Scope scope; // the size stays while anything is being sent
    Texture clean;
    Texture planes;
    uint8_t *picture;
    Readback under_way[MOST_UNDER_WAY];
    double times[MOST_UNDER_WAY];
    unsigned asked;
    unsigned arrived;
    double time;       // of the last frame that was wanted
    bool wants_planes; // of this one
    unsigned served_shots;
    bool wants_shot;
    Readback shot;
    int64_t shot_frame;
};

static void switch_recording(Queue *events, bool is_on) {
    event_push(events, event_of_message(&(Message){"/record/enabled", {is_on}, .number_count = 1},
                                        clock_seconds()));
}

OutputCapture *output_capture_create(CapturePlan plan, Engine *engine, Soundtrack *sound,
                                     Queue *events) {
    OutputCapture *capture = memory_zeroed(1, sizeof *capture);
    *capture = (OutputCapture){
        plan, engine, sound, events, .shared_to = text_copy(""), .folder = record_folder_start()};
    if (plan.starts_recording) {
        switch_recording(events, true);
    }
    return capture;
}

static char *folder_of(const Settings *settings) {
    return path_beside(settings->path,
                       settings->record_folder[0] ? settings->record_folder : "~/Videos/myxo");
}

static void follow_folder(OutputCapture *capture) {
    const Settings *settings = &capture->engine->show->settings;
    if (!capture->folder_name || strcmp(capture->folder_name, settings->record_folder) != 0) {
        free(capture->folder_name);
        capture->folder_name = text_copy(settings->record_folder);
        record_folder_move(capture->folder, folder_of(settings));
    }
}

static char *dated_path(const OutputCapture *capture, const char *ending) {
    char *found = folder_of(&capture->engine->show->settings);
    char date[32];
    struct tm now = clock_local_time();
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &now);
    char *path = text_format("%s/%s%s", found, date, ending);
    free(found);
    return path;
}

static bool is_sending(const OutputCapture *capture) {
    bool is_any = false;
    for (int i = 0; i < SINK_COUNT; i++) {
        is_any |= capture->outlets[i].sink && !capture->outlets[i].is_ending;
    }
    return is_any;
}

// Nothing is read back for a share that nobody watches.
static bool is_awaited(const OutputCapture *capture) {
    bool is_any = false;
    for (const Outlet *outlet = capture->outlets; outlet < capture->outlets + SINK_COUNT;
         outlet++) {
        is_any |= outlet->sink && !outlet->is_ending && sink_wants_pictures(outlet->sink);
    }
    return is_any;
}

static bool fit_textures(OutputCapture *capture, Size frame) {
    bool is_busy = is_sending(capture) || capture->asked != capture->arrived || capture->shot.fence;
    if (!is_busy && (!size_equal(frame, capture->clean.size) || capture->scope.failed)) {
        Size planes = {(frame.width + 1) / 2 * 2, (frame.height + 1) / 2 * 3};
        scope_free(&capture->scope);
        capture->clean = scope_texture(&capture->scope, GL_RGBA8, frame);
        capture->planes = scope_texture(&capture->scope, GL_R8, planes);
        free(capture->picture);
        capture->picture = memory_zeroed((size_t)size_area(planes), 1);
    }
    if (capture->scope.failed) {
        log_limited("cannot record: %s", capture->scope.reason.text);
    }
    open_problem_put("memory", "/record", capture->scope.reason.text);
    return !capture->scope.failed;
}

static Sink *start_sink(OutputCapture *capture, const char *to, bool is_file, Size frame) {
    if (!fit_textures(capture, frame)) {
        return NULL;
    }
    Size planes = capture->planes.size;
    const Engine *engine = capture->engine;
    TakeStart start = {capture->plan.has_journal ? fmax(engine->time - capture->plan.clock, 0) : -1,
                       engine->show->date[3]};
    return sink_start(
        (SinkPlan){to, is_file, planes.width, planes.height / 3 * 2, capture->sound, start});
}

// True if it has just ended by itself.
static bool wind_up(Outlet *outlet, bool is_wanted) {
    bool has_ended = outlet->sink && sink_has_ended(outlet->sink);
    bool has_failed = has_ended && !outlet->is_ending;
    if (has_ended) {
        sink_destroy(outlet->sink);
        *outlet = (Outlet){0};
    } else if (outlet->sink && !is_wanted) {
        sink_ask_to_end(outlet->sink);
        outlet->is_ending = true;
    }
    return has_failed;
}

static void follow_recording(OutputCapture *capture, Size frame) {
    Outlet *outlet = &capture->outlets[RECORDING];
    bool is_wanted = requests_want_recording(&capture->engine->instrument->requests);
    bool has_failed = wind_up(outlet, is_wanted);
    if (is_wanted && !has_failed && !outlet->sink) {
        char *path =
            capture->plan.record ? text_copy(capture->plan.record) : dated_path(capture, ".mkv");
        outlet->sink = start_sink(capture, path, true, frame);
        has_failed = !outlet->sink;
        free(path);
    }
    if (has_failed) {
        switch_recording(capture->events, false);
    } else if (outlet->sink) {
        capture->readings.seconds = (float)sink_seconds(outlet->sink);
        capture->readings.dropped = sink_drops(outlet->sink);
    }
}

static void follow_sharing(OutputCapture *capture, Size frame) {
    Outlet *outlet = &capture->outlets[SHARING];
    const char *to =
        capture->plan.share ? capture->plan.share : capture->engine->show->settings.share;
    bool has_changed = strcmp(to, capture->shared_to) != 0;
    wind_up(outlet, !has_changed);
    if (has_changed && !outlet->sink) {
        free(capture->shared_to);
        capture->shared_to = text_copy(to);
        open_problem_put("share", "/record", NULL);
        Reason reason;
        if (to[0] && destination_find(DESTINATION_SHARE, to, &reason)) {
            outlet->sink = start_sink(capture, to, false, frame);
        } else if (to[0]) {
            log_line("sharing: %s", reason.text);
            open_problem_put("share", "/record", reason.text);
        }
    }
    capture->readings.is_sharing = outlet->sink && sink_is_flowing(outlet->sink);
}

// With `waits`, also those that have not arrived.
static void deliver_pictures(OutputCapture *capture, bool waits) {
    for (; capture->arrived != capture->asked; capture->arrived++) {
        unsigned slot = capture->arrived % MOST_UNDER_WAY;
        if (!waits && !readback_has_arrived(&capture->under_way[slot])) {
            break;
        }
        readback_take(&capture->under_way[slot], capture->picture);
        for (Outlet *outlet = capture->outlets; outlet < capture->outlets + SINK_COUNT; outlet++) {
            if (outlet->sink && !outlet->is_ending) {
                sink_offer(outlet->sink, capture->picture, capture->times[slot]);
            }
        }
    }
    if (capture->shot.fence && (waits || readback_has_arrived(&capture->shot))) {
        Size size = capture->clean.size;
        Bitmap picture = {.width = size.width,
                          .height = size.height,
                          .pixels = memory_zeroed((size_t)size_area(size), 4)};
        readback_take(&capture->shot, picture.pixels);
        capture->screenshots = capture->screenshots ? capture->screenshots : screenshots_start();
        if (!screenshots_add(capture->screenshots, dated_path(capture, ".png"), picture,
                             capture->shot_frame)) {
            log_limited("screenshot: skipped, as the last ones are not saved yet");
            record_folder_report("a screenshot was skipped", "the last ones are not saved yet");
        }
    }
}

const Texture *output_capture_begin_frame(OutputCapture *capture, Size frame, double time) {
    deliver_pictures(capture, false);
    follow_folder(capture);
    follow_recording(capture, frame);
    follow_sharing(capture, frame);
    soundtrack_want(capture->sound,
                    capture->outlets[RECORDING].sink || capture->outlets[SHARING].sink);

    bool is_due = is_awaited(capture) && time - capture->time >= LEAST_SECONDS_APART;
    capture->time = is_due ? time : capture->time;
    capture->wants_planes = is_due && capture->asked - capture->arrived < MOST_UNDER_WAY;
    if (is_due && !capture->wants_planes && capture->outlets[RECORDING].sink) {
        sink_count_drop(capture->outlets[RECORDING].sink);
    }
    capture->wants_shot = false;
    if (!capture->shot.fence && request_is_new(&capture->engine->instrument->requests,
                                               REQUEST_SCREENSHOT, &capture->served_shots)) {
        capture->wants_shot = fit_textures(capture, frame);
    }
    return capture->wants_planes || capture->wants_shot ? &capture->clean : NULL;
}

void output_capture_end_frame(OutputCapture *capture) {
    if (capture->wants_planes) {
        unsigned slot = capture->asked++ % MOST_UNDER_WAY;
        renderer_pack(capture->engine->renderer, &capture->clean, &capture->planes);
        readback_texture(&capture->under_way[slot], &capture->planes);
        capture->times[slot] = capture->time;
    }
    if (capture->wants_shot) {
        readback_texture(&capture->shot, &capture->clean);
        capture->shot_frame = capture->engine->show->frames - 1;
    }
}

RecordingReadings output_capture_readings(const OutputCapture *capture) {
    return capture->readings;
}

void output_capture_destroy(OutputCapture *capture) {
    deliver_pictures(capture, true);
    for (int i = 0; i < SINK_COUNT; i++) {
        wind_up(&capture->outlets[i], false); // so that they end side by side
    }
    for (int i = 0; i < SINK_COUNT; i++) {
        sink_destroy(capture->outlets[i].sink);
    }
    screenshots_stop(capture->screenshots);
    record_folder_stop(capture->folder);
    for (int i = 0; i < MOST_UNDER_WAY; i++) {
        readback_free(&capture->under_way[i]);
    }
    readback_free(&capture->shot);
    scope_free(&capture->scope);
    free(capture->picture);
    free(capture->shared_to);
    free(capture->folder_name);
    free(capture);
}
