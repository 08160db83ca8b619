// myxo play: records come from the clock and the devices, and frames go to a window.
#include <math.h>

#include "app/commands.h"
#include "app/inputs.h"
#include "app/keyboard.h"
#include "app/pacer.h"
#include "app/setup.h"
#include "app/window.h"
#include "base/clock.h"
#include "base/log.h"
#include "render/quality.h"

static const Size DEFAULT_SIZE = {1280, 720};
// Down to 15 frames a second the simulations keep their speed; below that they slow.
enum { MOST_TICKS_A_FRAME = 4 };
static const float SLOW_FPS = 14;
enum { SLOW_SECONDS_BEFORE_ADVICE = 10 };

typedef struct {
    double counting_since;
    int frames;
    double last_frame_at;
    float longest_so_far;
    float longest; // this and the next are of the last whole second
    float fps;
    int slow_seconds;
} FrameMeter;

typedef struct {
    const Options *options;
    Registry *registry;
    Window *window;
    Engine engine;
    Inputs *inputs;
    Scope scope;
    Texture unseen_output; // when headless
    Size frame;
    Pacer pacer;
    FrameMeter meter;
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
    Size frame = frame_size(player);
    Reason reason;
    if (!size_equal(frame, player->frame)) {
        player->frame = frame;
        if (!renderer_set_canvas(player->engine.renderer, quality_canvas(frame, quality_of(player)),
                                 &reason)) {
            log_limited("%s; keeping the size as it was", reason.text);
        }
    }
}

static void count_frame(Player *player, double time) {
    FrameMeter *meter = &player->meter;
    meter->frames++;
    meter->longest_so_far = fmaxf(meter->longest_so_far, (float)(time - meter->last_frame_at));
    meter->last_frame_at = time;
    if (time - meter->counting_since < 1) {
        return;
    }
    meter->fps = (float)(meter->frames / (time - meter->counting_since));
    meter->counting_since = time;
    meter->frames = 0;
    meter->longest = meter->longest_so_far;
    meter->longest_so_far = 0;
    if (meter->fps < SLOW_FPS && ++meter->slow_seconds == SLOW_SECONDS_BEFORE_ADVICE) {
        log_line("only %.0f frames a second; try --quality %.2g or a smaller --size", meter->fps,
                 quality_of(player) / 2);
    }
}

static void draw(Player *player) {
    if (player->options->headless) {
        engine_draw(&player->engine, &player->unseen_output);
        glFinish(); // nothing else would stop frames from piling up in the driver
    } else {
        engine_draw(&player->engine, &(Texture){.size = window_size(player->window)});
        window_present(player->window);
    }
}

// False when the show is over.
static bool play_frame(Player *player, double start) {
    Show *show = player->engine.show;
    Record record = {.fps = player->meter.fps, .longest_frame = player->meter.longest};
    bool goes_on = inputs_gather(player->inputs, start, &record);
    record.time = clock_seconds() - start;
    clock_date(record.date);
    record.ticks = pacer_advance(&player->pacer, record.time);
    record.ticks_behind = pacer_ticks_behind(&player->pacer);
    if (record.ticks > 0) { // nodes are rebuilt by a tick, and cannot be drawn until then
        follow_window(player);
    }
    engine_advance(&player->engine, &record);
    inputs_follow_show(player->inputs, record.time);
    draw(player);
    count_frame(player, record.time);

    if (show_take_request(show, REQUEST_HELP)) {
        keyboard_print_help(&show->mappings);
    }
    if (show_take_request(show, REQUEST_FULLSCREEN) && !player->options->headless) {
        window_toggle_fullscreen(player->window);
    }
    bool is_over = player->options->seconds > 0 && record.time >= player->options->seconds;
    return goes_on && !is_over && !show_take_request(show, REQUEST_QUIT);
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

static void play_until_over(Player *player) {
    double start = clock_seconds();
    double due = start;
    while (play_frame(player, start)) {
        due = fmax(due + window_frame_seconds(player->window), clock_seconds());
        clock_sleep(due - clock_seconds());
    }
    double seconds = clock_seconds() - start;
    double frames = (double)player->engine.show->frames;
    log_line("played %.0f frames in %.1f s, %.1f a second", frames, seconds, frames / seconds);
}

static bool start_picture(Player *player, Show *show) {
    const Options *options = player->options;
    WindowMode mode = options->windowed ? WINDOW_WINDOWED : WINDOW_FULLSCREEN;
    Reason reason;
    player->window = window_open((WindowPlan){options->headless ? WINDOW_HIDDEN : mode,
                                              options->display, chosen_size(options)},
                                 &reason);
    if (!player->window) {
        log_line("%s", reason.text);
        return false;
    }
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

static int play(Show *show, const Options *options, Registry *registry) {
    SoundFile *file = NULL;
    Reason reason;
    if (!inputs_prepare(options, &file, &reason)) {
        return failure(&reason);
    }
    Player player = {options, registry, .pacer = {.most_ticks = MOST_TICKS_A_FRAME}};
    bool started = start_picture(&player, show);
    if (started) {
        announce(&player);
        engine_compile_ahead(&player.engine, window_second_context(player.window));
        player.inputs = inputs_start(options, file, &player.engine, registry);
        play_until_over(&player);
        inputs_stop(player.inputs);
    } else {
        sound_file_close(file);
    }
    engine_stop(&player.engine);
    scope_free(&player.scope);
    window_close(player.window);
    return started ? STATUS_OK : STATUS_FAILED;
}

int command_play(const Options *options, Registry *registry) {
    if (options->headless && options->windowed) {
        return wrong_call("choose one of --headless and --windowed");
    }
    Show *show = show_create(registry_specs(registry));
    int status = setup_show(show, &options->operands, options);
    if (status == STATUS_OK) {
        status = play(show, options, registry);
    }
    show_destroy(show);
    return status;
}
