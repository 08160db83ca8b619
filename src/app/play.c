// myxo play: records come from the clock and the devices, and frames go to a window.
#include <math.h>

#include "app/commands.h"
#include "app/frame_meter.h"
#include "app/governor.h"
#include "app/inputs.h"
#include "app/keeper.h"
#include "app/keyboard.h"
#include "app/pacer.h"
#include "app/setup.h"
#include "app/tidier.h"
#include "app/window.h"
#include "base/clock.h"
#include "base/log.h"
#include "gpu/stopwatch.h"
#include "render/quality.h"

static const Size DEFAULT_SIZE = {1280, 720};
// Down to 15 frames a second the simulations keep their speed; below that they slow.
enum { MOST_TICKS_A_FRAME = 4 };
// The governor asks no more than this of a GPU, whatever the display, or of a software renderer.
static const double GPU_FPS = 60, SOFTWARE_FPS = 20;

typedef struct {
    const Options *options;
    Registry *registry;
    Lifeline *lifeline;
    Keeper *keeper;
    Window *window;
    Engine engine;
    Inputs *inputs;
    Scope scope;
    Texture unseen_output; // when headless
    Size frame;
    Pacer pacer;
    FrameMeter meter;
    Stopwatch stopwatch;
    Governor governor;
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

static float quality_of(const Player *player) {
    double chosen = player->options->quality;
    return chosen == AUTOMATIC_QUALITY ? quality_automatic(player->frame, gpu_is_software())
                                       : (float)chosen;
}

static void follow_window(Player *player) {
    window_follow_displays(player->window,
                           setup_wanted_display(player->engine.show, player->options));
    player->frame = frame_size(player);
    player->engine.wanted = quality_canvas(player->frame, quality_of(player));
}

static void govern(Player *player, double seconds, double busy) {
    bool is_software = player->lifeline->is_software;
    FrameCost cost = {
        seconds, is_software ? busy : player->stopwatch.seconds,
        fmax(window_frame_seconds(player->window), 1 / (is_software ? SOFTWARE_FPS : GPU_FPS))};
    int before = player->governor.steps;
    if (player->options->quality == AUTOMATIC_QUALITY && governor_see(&player->governor, cost)) {
        player->lifeline->quality_steps = player->governor.steps;
        if (before == 0) {
            log_limited("frames are late, so the quality is lowered until they are not; --quality "
                        "fixes it");
        }
    }
}

static void draw(Player *player) {
    bool is_seen = !player->options->headless;
    Texture screen = {.size = window_size(player->window)};
    engine_draw(&player->engine, is_seen ? &screen : &player->unseen_output);
    stopwatch_stop(&player->stopwatch);
    if (is_seen) {
        player->lifeline->phase = PHASE_PRESENTING;
        window_present(player->window);
    } else {
        glFinish(); // nothing else would stop frames from piling up in the driver
    }
    player->lifeline->frames++;
    player->lifeline->phase = PHASE_PLAYING;
}

// False if the user wants to quit.
static bool serve_requests(Player *player) {
    Show *show = player->engine.show;
    if (show_take_request(show, REQUEST_HELP)) {
        keyboard_print_help(&show->mappings);
    }
    if (show_take_request(show, REQUEST_FULLSCREEN) && !player->options->headless) {
        window_toggle_fullscreen(player->window);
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
    Record record = {.fps = player->meter.fps,
                     .longest_frame = player->meter.longest,
                     .limiting = player->engine.renderer->master.limiting,
                     .quality_steps = player->governor.steps};
    bool goes_on = inputs_gather(player->inputs, start, &record);
    record.time = clock_seconds() - start;
    clock_date(record.date);
    record.ticks = pacer_advance(&player->pacer, record.time);
    record.ticks_behind = pacer_ticks_behind(&player->pacer);
    follow_window(player);
    stopwatch_start(&player->stopwatch);
    engine_advance(&player->engine, &record);
    keeper_follow(player->keeper, record.time);
    inputs_follow_show(player->inputs, record.time);
    draw(player);
    govern(player, record.time - player->meter.last_frame_at,
           clock_seconds() - start - record.time);
    frame_meter_count(&player->meter, record.time);

    const Options *options = player->options;
    bool is_over = options->seconds > 0 && record.time >= options->clock + options->seconds;
    return serve_requests(player) && goes_on && !is_over;
}

static void announce(const Player *player) {
    log_line("playing %dx%d on %s%s", player->frame.width, player->frame.height, gpu_name(),
             player->options->headless ? "" : "; H lists the keys, Ctrl+Q quits");
    if (player->options->quality == AUTOMATIC_QUALITY && quality_of(player) < 1) {
        log_line("%s, so the quality is lowered to %.2g; --quality sets it",
                 gpu_is_software() ? "this is a software renderer" : "this is a large picture",
                 quality_of(player));
    }
}

// The show's clock runs on through a restart.
static void play_until_over(Player *player) {
    Lifeline *lifeline = player->lifeline;
    double due = clock_seconds();
    if (!lifeline->has_begun) {
        lifeline->start = due - player->options->clock;
        lifeline->has_begun = true;
    }
    double time = due - lifeline->start;
    player->pacer = (Pacer){MOST_TICKS_A_FRAME, .time = time};
    player->meter = (FrameMeter){time, .last_frame_at = time};
    player->governor.steps = lifeline->quality_steps;
    Worker tidier = {0};
    tidier_start(&tidier);
    log_never_wait();
    while (play_frame(player, lifeline->start)) {
        due = fmax(due + window_frame_seconds(player->window), clock_seconds());
        clock_sleep(due - clock_seconds());
    }
    lifeline->phase = PHASE_LEAVING;
    worker_finish(&tidier);
    double seconds = clock_seconds() - lifeline->start - player->options->clock;
    double frames = (double)lifeline->frames;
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
    player->lifeline->is_software = gpu_is_software();
    player->frame = frame_size(player);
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

static void keep_now(void *keeper) {
    keeper_keep_now(keeper);
}

// Ports that were chosen freely stay the same through a restart.
static void start_inputs(Player *player, SoundFile *file) {
    Lifeline *lifeline = player->lifeline;
    Options options = *player->options;
    options.osc_port = lifeline->osc_port ? lifeline->osc_port : options.osc_port;
    options.panel_port = lifeline->panel_port ? lifeline->panel_port : options.panel_port;
    player->inputs = inputs_start(&options, file, &player->engine, player->registry);
    lifeline->osc_port = inputs_osc_port(player->inputs);
    lifeline->panel_port = inputs_panel_port(player->inputs);
}

static int play(Player *player, Show *show) {
    SoundFile *file = NULL;
    Reason reason;
    if (!inputs_prepare(player->options, &file, &reason)) {
        if (!player->lifeline->has_begun) {
            return failure(&reason);
        }
        log_line("%s", reason.text);
    }
    bool started = start_picture(player, show);
    if (started) {
        announce(player);
        player->engine.on_new_nodes = keep_now; // so that a scene that crashes at once is known
        player->engine.context = player->keeper;
        engine_compile_ahead(&player->engine, window_second_context(player->window));
        start_inputs(player, file);
        play_until_over(player);
        inputs_stop(player->inputs);
        stopwatch_free(&player->stopwatch);
    } else {
        sound_file_close(file);
    }
    engine_stop(&player->engine);
    scope_free(&player->scope);
    window_close(player->window);
    return started ? STATUS_OK : STATUS_FAILED;
}

int command_play(const Options *options, Registry *registry, Lifeline *lifeline) {
    if (options->headless && options->windowed) {
        return wrong_call("choose one of --headless and --windowed");
    }
    Show *show = show_create(registry_specs(registry));
    int status = STATUS_OK;
    Player player = {options, registry, lifeline,
                     .keeper = keeper_start(show, options, lifeline, &status)};
    if (player.keeper) {
        status = play(&player, show);
        keeper_stop(player.keeper);
    }
    show_destroy(show);
    return status;
}
