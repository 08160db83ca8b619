#include "app/studio.h"

#include <string.h>
#include <time.h>

#include "base/log.h"
#include "io/record/album.h"
#include "io/record/destination.h"
#include "io/record/matroska.h"
#include "io/record/sink.h"

enum { RECORDING, SHARING, SINK_COUNT, MOST_UNDER_WAY = 4 };
// A fast display has more frames than a recording needs.
static const double LEAST_SECONDS_APART = 0.6 / RECORDED_FPS;

typedef struct {
    Sink *sink;
    bool is_ending;
} Outlet;

struct Studio {
    const Options *options;
    Engine *engine;
    Soundtrack *sound;
    Outlet outlets[SINK_COUNT];
    char *shared_to; // as last tried
    Album *album;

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
    bool wants_shot;
    Readback shot;
    int64_t shot_frame;
};

Studio *studio_create(const Options *options, Engine *engine, Soundtrack *sound) {
    Studio *studio = memory_zeroed(1, sizeof *studio);
    *studio = (Studio){options, engine, sound, .shared_to = text_copy("")};
    return studio;
}

static char *dated_path(const Studio *studio, const char *ending) {
    const Settings *settings = &studio->engine->show->settings;
    const char *folder = settings->record_folder[0] ? settings->record_folder : "~/Videos/myxo";
    const char *home = getenv("HOME");
    char *found = text_starts_with(folder, "~/")
                      ? text_format("%s%s", home ? home : ".", folder + 1)
                      : path_beside(settings->path, folder);
    char date[32];
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S",
             localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    char *path = text_format("%s/%s%s", found, date, ending);
    free(found);
    return path;
}

static bool is_sending(const Studio *studio) {
    bool is_any = false;
    for (int i = 0; i < SINK_COUNT; i++) {
        is_any |= studio->outlets[i].sink && !studio->outlets[i].is_ending;
    }
    return is_any;
}

static bool fit_textures(Studio *studio, Size frame) {
    bool is_busy = is_sending(studio) || studio->asked != studio->arrived || studio->shot.fence;
    if (!is_busy && (!size_equal(frame, studio->clean.size) || studio->scope.failed)) {
        Size planes = {(frame.width + 1) / 2 * 2, (frame.height + 1) / 2 * 3};
        scope_free(&studio->scope);
        studio->clean = scope_texture(&studio->scope, GL_RGBA8, frame);
        studio->planes = scope_texture(&studio->scope, GL_R8, planes);
        free(studio->picture);
        studio->picture = memory_zeroed((size_t)size_area(planes), 1);
    }
    if (studio->scope.failed) {
        log_limited("cannot record: %s", studio->scope.reason.text);
    }
    return !studio->scope.failed;
}

static Sink *start_sink(Studio *studio, const char *to, bool is_file, Size frame) {
    if (!fit_textures(studio, frame)) {
        return NULL;
    }
    Size planes = studio->planes.size;
    return sink_start((SinkPlan){to, is_file, planes.width, planes.height / 3 * 2, studio->sound});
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

static void follow_recording(Studio *studio, Knobs *knobs, Size frame) {
    Outlet *outlet = &studio->outlets[RECORDING];
    bool is_wanted = knobs_base(knobs, RECORD_ENABLED) != 0;
    bool has_failed = wind_up(outlet, is_wanted);
    if (is_wanted && !has_failed && !outlet->sink) {
        char *path = studio->options->record ? text_copy(studio->options->record)
                                             : dated_path(studio, ".mkv");
        outlet->sink = start_sink(studio, path, true, frame);
        has_failed = !outlet->sink;
        if (outlet->sink && studio->options->journal) {
            log_line("recording: to replay with this take's sound, give --audio-at %.2f",
                     fmax(studio->engine->time - studio->options->clock, 0));
        }
        free(path);
    }
    if (has_failed) {
        knobs_set_number(knobs, RECORD_ENABLED, 0);
    } else if (outlet->sink) {
        knobs_set_number(knobs, RECORD_SECONDS, floorf((float)sink_seconds(outlet->sink)));
        knobs_set_number(knobs, RECORD_DROPPED, (float)sink_drops(outlet->sink));
    }
}

static void follow_sharing(Studio *studio, Knobs *knobs, Size frame) {
    Outlet *outlet = &studio->outlets[SHARING];
    const char *to =
        studio->options->share ? studio->options->share : studio->engine->show->settings.share;
    bool has_changed = strcmp(to, studio->shared_to) != 0;
    wind_up(outlet, !has_changed);
    if (has_changed && !outlet->sink) {
        free(studio->shared_to);
        studio->shared_to = text_copy(to);
        Reason reason;
        if (to[0] && destination_takes_share(to, &reason)) {
            outlet->sink = start_sink(studio, to, false, frame);
        } else if (to[0]) {
            log_line("sharing: %s", reason.text);
        }
    }
    knobs_set_number(knobs, RECORD_SHARING, outlet->sink && sink_is_flowing(outlet->sink) ? 1 : 0);
}

// With `waits`, also those that have not arrived.
static void deliver_pictures(Studio *studio, bool waits) {
    for (; studio->arrived != studio->asked; studio->arrived++) {
        unsigned slot = studio->arrived % MOST_UNDER_WAY;
        if (!waits && !readback_has_arrived(&studio->under_way[slot])) {
            break;
        }
        readback_take(&studio->under_way[slot], studio->picture);
        for (Outlet *outlet = studio->outlets; outlet < studio->outlets + SINK_COUNT; outlet++) {
            if (outlet->sink && !outlet->is_ending) {
                sink_offer(outlet->sink, studio->picture, studio->times[slot]);
            }
        }
    }
    if (studio->shot.fence && (waits || readback_has_arrived(&studio->shot))) {
        Size size = studio->clean.size;
        Bitmap picture = {.width = size.width,
                          .height = size.height,
                          .pixels = memory_zeroed((size_t)size_area(size), 4)};
        readback_take(&studio->shot, picture.pixels);
        studio->album = studio->album ? studio->album : album_start();
        if (!album_add(studio->album, dated_path(studio, ".png"), picture, studio->shot_frame)) {
            log_limited("screenshot: skipped, as the last ones are not saved yet");
        }
    }
}

const Texture *studio_begin_frame(Studio *studio, Size frame, double time) {
    Knobs *knobs = &studio->engine->show->recording;
    deliver_pictures(studio, false);
    follow_recording(studio, knobs, frame);
    follow_sharing(studio, knobs, frame);
    soundtrack_want(studio->sound,
                    studio->outlets[RECORDING].sink || studio->outlets[SHARING].sink);

    bool is_due = is_sending(studio) && time - studio->time >= LEAST_SECONDS_APART;
    studio->time = is_due ? time : studio->time;
    studio->wants_planes = is_due && studio->asked - studio->arrived < MOST_UNDER_WAY;
    if (is_due && !studio->wants_planes && studio->outlets[RECORDING].sink) {
        sink_count_drop(studio->outlets[RECORDING].sink);
    }
    studio->wants_shot = false;
    if (!studio->shot.fence && knobs_take_trigger(knobs, RECORD_SCREENSHOT)) {
        studio->wants_shot = fit_textures(studio, frame);
    }
    return studio->wants_planes || studio->wants_shot ? &studio->clean : NULL;
}

void studio_end_frame(Studio *studio) {
    if (studio->wants_planes) {
        unsigned slot = studio->asked++ % MOST_UNDER_WAY;
        master_pack(&studio->engine->renderer->master, &studio->clean, &studio->planes);
        readback_texture(&studio->under_way[slot], &studio->planes);
        studio->times[slot] = studio->time;
    }
    if (studio->wants_shot) {
        readback_texture(&studio->shot, &studio->clean);
        studio->shot_frame = studio->engine->show->frames - 1;
    }
}

void studio_destroy(Studio *studio) {
    deliver_pictures(studio, true);
    for (int i = 0; i < SINK_COUNT; i++) {
        wind_up(&studio->outlets[i], false); // so that they end side by side
    }
    for (int i = 0; i < SINK_COUNT; i++) {
        sink_destroy(studio->outlets[i].sink);
    }
    album_stop(studio->album);
    for (int i = 0; i < MOST_UNDER_WAY; i++) {
        readback_free(&studio->under_way[i]);
    }
    readback_free(&studio->shot);
    scope_free(&studio->scope);
    free(studio->picture);
    free(studio->shared_to);
    free(studio);
}
