// myxo profile: plays a scene unseen, times each pass and counts its bytes.
#include <SDL_events.h>
#include <SDL_quit.h>

#include "base/log.h"
#include "base/progress.h"
#include "cli/commands.h"
#include "engine/offscreen_show.h"
#include "engine/setup.h"
#include "live/graphics.h"
#include "render/profile.h"

static const Size DEFAULT_SIZE = {1920, 1080};
// Patterns form and nodes get their lean programs in the first frames, and the next count the
// bytes. The timed ones are whole rounds of sorting.
enum { WARMING_FRAMES = 16, WARMING_TICKS_A_FRAME = 4, COUNTED_FRAMES = 4, DEFAULT_FRAMES = 64 };
static const double LEAST_LISTED_SHARE = 0.005;

typedef struct {
    double ms;
    double read;
    double written;
} Cost;

static Cost cost_of(const json_t *row) {
    Cost cost = {0};
    json_unpack((json_t *)row, "{s:f, s:f, s:f}", "ms", &cost.ms, "modelled_mb_read", &cost.read,
                "modelled_mb_written", &cost.written);
    return cost;
}

static void print_row(Cost cost, Cost total, const char *runs, const char *node, const char *pass) {
    printf("%.3f\t%.0f%%\t%s\t%s\t%s\t%.1f\t%.1f\n", cost.ms, 100 * cost.ms / total.ms, runs, node,
           pass, cost.read, cost.written);
}

static void print_table(const json_t *profile) {
    Cost total = cost_of(profile);
    Cost unlisted = {0};
    size_t index = 0;
    json_t *row = NULL;
    puts("ms\tshare\truns\tnode\tpass\tMB read (model)\tMB written (model)");
    json_array_foreach(json_object_get(profile, "passes"), index, row) {
        Cost cost = cost_of(row);
        char runs[16];
        text_put(runs, sizeof runs, "%.2g", json_real_value(json_object_get(row, "runs")));
        if (cost.ms >= LEAST_LISTED_SHARE * total.ms ||
            cost.read + cost.written >= LEAST_LISTED_SHARE * (total.read + total.written)) {
            print_row(cost, total, runs, json_string_value(json_object_get(row, "node")),
                      json_string_value(json_object_get(row, "pass")));
        } else {
            unlisted = (Cost){unlisted.ms + cost.ms, unlisted.read + cost.read,
                              unlisted.written + cost.written};
        }
    }
    print_row(unlisted, total, "", "", "all others");
    print_row(total, total, "", "", "the frame");
}

static bool time_frames(OffscreenShow *run, int frames, Profiler *profiler, Reason *reason) {
    int last = WARMING_FRAMES + COUNTED_FRAMES + frames;
    Progress progress = progress_start("profiling frame", last);
    for (int frame = 1; frame <= last && renderer_status(run->engine.renderer).failures == 0 &&
                        !SDL_QuitRequested();
         frame++) {
        bool is_profiled = frame > WARMING_FRAMES;
        profiler->counts_bytes = frame <= WARMING_FRAMES + COUNTED_FRAMES;
        if (is_profiled) {
            profiler_begin_frame(profiler);
        }
        offscreen_show_play(run, is_profiled ? 1 : WARMING_TICKS_A_FRAME);
        if (is_profiled) {
            profiler_end_frame(profiler);
        }
        glFinish();
        progress_show(&progress, frame);
    }
    progress_end(&progress);
    return profiler->frames == frames ||
           refuse(reason,
                  SDL_QuitRequested() ? "interrupted" : "stopped, as a layer would be missing");
}

static void report(const Profiler *profiler, const Engine *engine, bool as_json) {
    json_t *profile = profile_describe(profiler, &engine->show->mixer);
    Size size = engine->governed.size;
    if (as_json) {
        json_object_update_new(profile,
                               json_pack("{s:i, s:i, s:f}", "width", size.width, "height",
                                         size.height, "density", engine->governed.density));
        json_dumpf(profile, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(5));
        putchar('\n');
    } else {
        log_line("frames timed: %d, at %dx%d with %.0f%% of the agents, on %s, by %s",
                 profiler->frames, size.width, size.height, 100 * engine->governed.density,
                 gpu_name(), json_string_value(json_object_get(profile, "timer")));
        print_table(profile);
    }
    json_decref(profile);
}

static int profile_on_gpu(Instrument *instrument, const Options *options, Registry *registry) {
    Size size = options->size.width ? options->size : DEFAULT_SIZE;
    int frames = options->frames > 0 ? (int)options->frames : DEFAULT_FRAMES;
    Profiler profiler = {.waits = gpu_is_software()};
    OffscreenShow run;
    Reason reason;
    int status = EXIT_FAILED;
    if (offscreen_show_start(&run, instrument, registry, size, options_quality(options, size))) {
        status = time_frames(&run, frames, &profiler, &reason) ? EXIT_OK : failure(&reason);
    }
    if (status == EXIT_OK) {
        report(&profiler, &run.engine, options->json);
    }
    profiler_free(&profiler);
    offscreen_show_stop(&run);
    return status;
}

int command_profile(const Options *options, Registry *registry) {
    if (options->operands.count != 1) {
        return wrong_call("profile needs one SCENE; --set /deck/2/scene=NAME adds another");
    }
    Instrument *instrument = instrument_create(registry_specs(registry));
    ShowPlan plan = options_plan_show(options);
    int status = setup_show(instrument, &plan);
    if (status == EXIT_OK) {
        Reason reason;
        Graphics *graphics = graphics_open(GRAPHICS_OFFSCREEN, &reason);
        status = graphics ? profile_on_gpu(instrument, options, registry) : failure(&reason);
        graphics_close(graphics);
    }
    instrument_destroy(instrument);
    return status;
}
