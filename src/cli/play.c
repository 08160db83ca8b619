// myxo play: each frame's input comes from the clock and the devices, and frames go to a window.
#include <math.h>

#include "base/log.h"
#include "cli/commands.h"
#include "engine/opening.h"
#include "engine/setup.h"
#include "gpu/stopwatch.h"
#include "live/checkpoint_writer.h"
#include "live/frame_clock.h"
#include "live/frame_meter.h"
#include "live/governor.h"
#include "live/inputs.h"
#include "live/keyboard.h"
#include "live/live_profile.h"
#include "live/output_capture.h"
#include "live/window.h"
#include "media/destination.h"
#include "os/clock.h"
#include "render/quality.h"

static const Size DEFAULT_SIZE = {1280, 720};

typedef struct {
    const Options *options;
    Registry *registry;
    SharedState *shared;
    JournalWriter *journal; // NULL without --journal
    Opening opening;
    CheckpointWriter *checkpoints;
    OutputCapture *capture;
    Window *window;
    Engine engine;
    Inputs *inputs;
    Scope scope;
    Texture unseen_output; // when headless
    Size frame;
    FrameClock clock;
    double began_at; // the last frame, by the real clock
    bool is_in_step; // with the display
    FrameMeter meter;
    Stopwatch stopwatch;
    LiveProfile profiling;
    Governor governor;
    bool has_been_late;
    bool is_unlimited; // flashes, as last announced
} Player;

static Size chosen_size(const Options *options) {
    return options->size.width ? options->size : DEFAULT_SIZE;
}

// In fullscreen, --size is stretched over the display.
static Size frame_size(const Player *player) {
    const Options *options = player->options;
    bool is_fixed = options->headless || (options->size.width && !options->windowed);
    return is_fixed ? chosen_size(options) : window_size(player->window);
}

static bool is_governed(const Player *player) {
    return player->options->quality == AUTOMATIC_QUALITY;
}

// Before the governor's steps.
static float quality_of(const Player *player) {
    return is_governed(player) ? quality_ceiling(player->frame, player->shared->is_software)
                               : setup_quality(player->options, player->frame);
}

// False if the user has closed it.
static bool serve_window(Player *player) {
    Show *show = player->engine.show;
    if (!window_takes_events(player->window)) {
        return true;
    }
    if (!player->options->headless) {
        if (show_take_request(show, REQUEST_FULLSCREEN)) {
            window_toggle_fullscreen(player->window);
        }
        window_follow_displays(player->window, setup_wanted_display(show, player->options));
    }
    return inputs_poll_window(player->inputs);
}

static void fit_frame(Player *player) {
    player->frame = frame_size(player);
    player->engine.wanted = quality_canvas(player->frame, quality_of(player));
}

// A software renderer's timer queries are wrong, so it is judged by the clock.
static void govern(Player *player, double began_at) {
    SharedState *shared = player->shared;
    if (shared->is_software) {
        glFinish();
    }
    FrameCost cost = {began_at - player->began_at,
                      shared->is_software ? clock_seconds() - began_at : player->stopwatch.seconds,
                      governor_budget(window_hertz(player->window), shared->is_software)};
    player->began_at = began_at;
    if (is_governed(player) && governor_see(&player->governor, cost)) {
        if (player->governor.steps > shared->quality_steps && !player->has_been_late) {
            player->has_been_late = true;
            log_line("frames are late, so the quality is lowered until they are not; --quality "
                     "fixes it");
        }
        shared->quality_steps = player->governor.steps;
    }
}

static void write_journal(const Player *player, const FrameInput *input) {
    const Renderer *renderer = player->engine.renderer;
    if (player->journal) {
        JournalFrame frame = {*input,
                              player->frame.width,
                              player->frame.height,
                              quality_of(player),
                              (int)renderer_previewed_decks(renderer),
                              renderer_reads_waveform(renderer)};
        journal_writer_add(player->journal, &(JournalEntry){ENTRY_FRAME, .frame = frame});
    }
}

// `time` is the clock's.
static void draw(Player *player, double time) {
    const Texture *wall =
        player->options->headless ? &player->unseen_output : window_begin_frame(player->window);
    engine_draw_both(&player->engine, (Outputs){wall, output_capture_begin_frame(
                                                          player->capture, player->frame, time)});
    output_capture_end_frame(player->capture);
    json_t *profile = live_profile_end_frame(&player->profiling, player->engine.show);
    if (profile) {
        inputs_post_profile(player->inputs, profile);
    }
    stopwatch_stop(&player->stopwatch);
}

static void present(Player *player) {
    if (player->options->headless) {
        glFinish(); // nothing else would stop frames from piling up in the driver
    } else {
        player->shared->phase = PHASE_PRESENTING;
        player->is_in_step = window_end_frame(player->window);
    }
    player->shared->frames++;
    player->shared->phase = PHASE_PLAYING;
}

// Nothing on the GPU survives a reset, and tidying up could hang in the driver. The supervisor
// brings the show back.
static void end_if_gpu_was_reset(Player *player) {
    GpuStatus status = gpu_status();
    if (status != GPU_WORKS) {
        log_line("the GPU was reset");
        player->shared->may_have_hung_gpu = status == GPU_RESET_PERHAPS_BY_US;
        _Exit(EXIT_FAILED);
    }
}

// False if the user wants to quit.
static bool serve_requests(Player *player) {
    Show *show = player->engine.show;
    if (show_take_request(show, REQUEST_HELP)) {
        keyboard_print_help(&show->mappings);
    }
    if (player->is_unlimited != (knobs_base(&show->master, MASTER_FLASH_LIMIT) == 0)) {
        player->is_unlimited = !player->is_unlimited;
        log_line("the flash limiter is %s",
                 player->is_unlimited ? "off; flashing light can cause seizures" : "on");
    }
    return !show_take_request(show, REQUEST_QUIT);
}

// False when the show is over.
static bool play_frame(Player *player, double start) {
    RendererStatus status = renderer_status(player->engine.renderer);
    FrameInput input = {.fps = player->meter.fps,
                        .longest_frame = player->meter.longest,
                        .limiting = status.limiting,
                        .quality_steps = player->governor.steps,
                        .compiling = status.compiling,
                        .backlog = engine_backlog(&player->engine)};
    bool goes_on = serve_window(player);
    inputs_gather(player->inputs, start, &input);
    double began_at = clock_seconds();
    frame_clock_begin_frame(&player->clock, began_at - start, window_hertz(player->window), &input);
    clock_date(input.date);
    fit_frame(player);
    stopwatch_start(&player->stopwatch);
    live_profile_begin_frame(&player->profiling, player->engine.show);
    engine_advance(&player->engine, &input);
    checkpoint_writer_follow(player->checkpoints, input.time);
    inputs_follow_show(player->inputs, input.time);
    write_journal(player, &input);
    draw(player, start + input.time);
    govern(player, began_at);
    present(player);
    end_if_gpu_was_reset(player);
    frame_meter_count(&player->meter, input.time);

    const Options *options = player->options;
    bool is_over = options->seconds > 0 && input.time >= options->clock + options->seconds;
    return serve_requests(player) && goes_on && !is_over;
}

static void announce(const Player *player) {
    log_line("playing %dx%d on %s%s", player->frame.width, player->frame.height, gpu_name(),
             player->options->headless ? "" : "; H lists the keys, Ctrl+Q quits");
    if (is_governed(player) && quality_of(player) < 1) {
        log_line("%s, so the quality is lowered to %.2g; --quality sets it",
                 gpu_is_software() ? "this is a software renderer" : "this is a large picture",
                 quality_of(player));
    }
}

// The show's clock runs on through a restart.
static void play_until_over(Player *player) {
    SharedState *shared = player->shared;
    player->began_at = clock_seconds();
    if (!shared->has_begun) {
        shared->start = player->began_at - player->options->clock;
        shared->quality_steps = player->governor.steps;
        shared->has_begun = true;
    }
    double time = player->began_at - shared->start;
    player->clock = frame_clock_start(time, window_hertz(player->window));
    player->meter = (FrameMeter){time, .last_frame_at = time};
    player->governor.steps = shared->quality_steps;
    log_never_wait();
    while (play_frame(player, shared->start)) {
        double now = clock_seconds() - shared->start;
        clock_sleep(frame_clock_next_due(&player->clock, now, player->is_in_step) - now);
    }
    shared->phase = PHASE_LEAVING;
    double seconds = clock_seconds() - shared->start - player->options->clock;
    double frames = (double)shared->frames;
    log_line("played %.0f frames in %.1f s, %.1f a second", frames, seconds, frames / seconds);
}

static bool start_picture(Player *player, Show *show) {
    const Options *options = player->options;
    WindowMode mode = options->windowed ? WINDOW_WINDOWED : WINDOW_FULLSCREEN;
    Reason reason;
    player->window =
        window_open((WindowPlan){options->headless ? WINDOW_HIDDEN : mode,
                                 setup_wanted_display(show, options), chosen_size(options)},
                    &reason);
    if (!player->window) {
        log_line("%s", reason.text);
        return false;
    }
    player->shared->is_software = gpu_is_software();
    player->frame = frame_size(player);
    player->governor = governor_start(
        is_governed(player) ? quality_first_steps(player->frame, gpu_is_software()) : 0);
    if (options->headless) {
        player->unseen_output = scope_texture(&player->scope, GL_RGBA8, player->frame);
    }
    if (player->scope.failed) {
        log_line("%s", player->scope.reason.text);
        return false;
    }
    return engine_start(&player->engine, show, player->registry,
                        quality_canvas(player->frame, quality_of(player)));
}

static void keep_now(void *checkpoints) {
    checkpoint_writer_keep_now(checkpoints);
}

// Ports that were chosen freely stay the same through a restart.
static void start_inputs(Player *player, SoundFile *file) {
    SharedState *shared = player->shared;
    Options options = *player->options;
    options.osc_port = shared->osc_port ? shared->osc_port : options.osc_port;
    options.panel_port = shared->panel_port ? shared->panel_port : options.panel_port;
    player->inputs = inputs_start(&options, file, &player->engine, player->registry);
    shared->osc_port = inputs_osc_port(player->inputs);
    shared->panel_port = inputs_panel_port(player->inputs);
}

static void start_outputs(Player *player) {
    const Options *options = player->options;
    if (options_has(options, "--record") && !player->shared->has_begun) {
        knobs_set_number(&player->engine.show->recording, RECORD_ENABLED, 1);
    }
    player->capture =
        output_capture_create(options, &player->engine, inputs_soundtrack(player->inputs));
    if (player->journal) {
        player->opening.compiles_ahead = player->engine.compiles_ahead;
        journal_writer_add(player->journal,
                           &(JournalEntry){ENTRY_OPENING, .opening = player->opening});
        journal_writer_start(player->journal, options->journal, &player->shared->journal);
    }
}

static int play(Player *player, Show *show) {
    SoundFile *file = NULL;
    Reason reason;
    if (!inputs_prepare(player->options, &file, &reason)) {
        if (!player->shared->has_begun) {
            return failure(&reason);
        }
        log_line("%s", reason.text);
    }
    bool started = start_picture(player, show);
    if (started) {
        announce(player);
        player->engine.on_new_nodes = keep_now; // so that a scene that crashes at once is known
        player->engine.context = player->checkpoints;
        engine_compile_ahead(&player->engine, window_second_context(player->window));
        start_inputs(player, file);
        start_outputs(player);
        play_until_over(player);
        output_capture_destroy(player->capture);
        inputs_stop(player->inputs);
        live_profile_free(&player->profiling);
        stopwatch_free(&player->stopwatch);
    } else {
        sound_file_close(file);
    }
    engine_stop(&player->engine);
    scope_free(&player->scope);
    window_close(player->window);
    return started ? EXIT_OK : EXIT_FAILED;
}

static int set_up_and_play(Player *player) {
    Show *show = show_create(registry_specs(player->registry));
    // The checkpoint knows whether a recalled input had been changed since.
    const char *audio = options_has(player->options, "--audio") ? player->options->audio : NULL;
    int status = opening_set_up(&player->opening, audio, show);
    if (status == EXIT_OK) {
        knobs_set_number(&show->status, STATUS_RESTARTS, (float)player->shared->restarts);
        player->checkpoints =
            checkpoint_writer_start(show, &player->opening, player->options, player->shared);
        status = play(player, show);
        checkpoint_writer_stop(player->checkpoints);
    }
    show_destroy(show);
    return status;
}

int command_play(const Options *options, SharedState *shared) {
    Reason reason;
    if (options->headless && options->windowed) {
        return wrong_call("choose one of --headless and --windowed");
    }
    if (options->forgotten.count > 0 && !options->resume) {
        return wrong_call("--forget is for --resume");
    }
    if ((options->record && !destination_takes_file(options->record, &reason)) ||
        (options->share && !destination_takes_share(options->share, &reason))) {
        return wrong_call(reason.text);
    }
    Player player = {
        .options = options, .shared = shared, .opening = opening_plan(options, shared)};
    RecordedReads *reads = options->journal ? recorded_reads_create() : NULL;
    player.journal = reads ? journal_writer_create(reads) : NULL; // before anything is read
    // Neither it nor its reads are freed, as a worker that would not stop may still use them.
    // Static, so that they are no leak.
    static Registry *volatile registry;
    player.registry = registry = registry_create(reads);
    int status = set_up_and_play(&player);
    journal_writer_destroy(player.journal);
    opening_free(&player.opening);
    return status;
}
