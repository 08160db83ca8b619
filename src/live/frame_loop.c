#include "live/frame_loop.h"

#include <math.h>

#include "base/exit_status.h"
#include "base/log.h"
#include "base/maths.h"
#include "base/open_problems.h"
#include "live/keyboard.h"
#include "live/window_events.h"
#include "os/clock.h"
#include "render/quality.h"

static const Size DEFAULT_SIZE = {1280, 720};

static bool is_headless(const FrameLoop *loop) {
    return loop->plan->mode == WINDOW_HIDDEN;
}

// --size is the canvas, unless it is the window.
static Size frame_size(const FrameLoop *loop, const Stage *stage) {
    const LoopPlan *plan = loop->plan;
    if (plan->size.width && plan->mode != WINDOW_WINDOWED) {
        return plan->size;
    }
    return stage->width        ? (Size){stage->width, stage->height}
           : is_headless(loop) ? DEFAULT_SIZE
                               : windows_first_size(loop->windows);
}

static int hertz_of(const FrameLoop *loop) {
    return is_headless(loop) ? TICKS_PER_SECOND : windows_hertz(loop->windows);
}

static bool is_asked(FrameLoop *loop, Request request) {
    return request_is_new(&loop->engine.instrument->requests, request, &loop->served[request]);
}

static bool is_governed(const FrameLoop *loop) {
    return loop->plan->quality == AUTOMATIC_QUALITY;
}

// Before the governor's steps.
static float quality_of(const FrameLoop *loop) {
    return is_governed(loop) ? quality_ceiling(loop->frame, loop->shared->is_software)
                             : (float)loop->plan->quality;
}

// False if the user has closed one.
static bool serve_windows(FrameLoop *loop) {
    const Show *show = loop->engine.show;
    if (!is_headless(loop)) {
        if (!windows_take_events(loop->windows)) {
            return true;
        }
        if (is_asked(loop, REQUEST_FULLSCREEN)) {
            windows_toggle_fullscreen(loop->windows);
        }
        windows_follow(loop->windows, &show->stage,
                       settings_display(&show->settings, loop->plan->display));
    }
    return window_events_poll(inputs_events(loop->inputs), loop->windows, &show->stage);
}

// The desktop may take seconds over a display that comes or goes, and no scene is to blame for
// that.
static bool serve_desktop(FrameLoop *loop) {
    SharedState *shared = loop->shared;
    bool may_wait = shared->phase == PHASE_PLAYING && !is_headless(loop);
    shared->phase = may_wait ? PHASE_PRESENTING : shared->phase;
    bool goes_on = serve_windows(loop);
    shared->phase = may_wait ? PHASE_PLAYING : shared->phase;
    return goes_on;
}

static void fit_frame(FrameLoop *loop) {
    loop->frame = frame_size(loop, &loop->engine.show->stage);
    loop->engine.frame = loop->frame;
    loop->engine.wanted = quality_canvas(loop->frame, quality_of(loop));
}

// A software renderer's timer queries are wrong, so it is judged by the clock.
static void govern(FrameLoop *loop, double began_at) {
    SharedState *shared = loop->shared;
    if (shared->is_software) {
        glFinish();
    }
    FrameCost cost = {began_at - loop->began_at,
                      shared->is_software ? clock_seconds() - began_at : loop->stopwatch.seconds,
                      governor_budget(hertz_of(loop), shared->is_software)};
    loop->began_at = began_at;
    if (is_governed(loop) && governor_see(&loop->governor, cost)) {
        if (loop->governor.steps > shared->quality_steps && !loop->has_been_late) {
            loop->has_been_late = true;
            log_line("frames are late, so the quality is lowered until they are not; --quality "
                     "fixes it");
        }
        shared->quality_steps = loop->governor.steps;
    }
    open_problem_put("quality", "Picture",
                     governor_holds_down(&loop->governor)
                         ? "frames were late, so the quality is lowered; play fewer decks or "
                           "lighter scenes, and it comes back"
                         : NULL);
}

static void write_journal(const FrameLoop *loop, const FrameInput *input) {
    if (loop->journal) {
        RendererStatus status = renderer_status(loop->engine.renderer);
        JournalFrame frame = {
            *input,           loop->frame.width,           loop->frame.height,
            quality_of(loop), (int)status.previewed_decks, status.nodes.reads_waveform};
        journal_writer_add(loop->journal, &(JournalEntry){ENTRY_FRAME, .frame = frame});
    }
}

// `time` is the clock's.
static void draw(FrameLoop *loop, double time) {
    Targets targets = is_headless(loop)
                          ? targets_of_display(&loop->engine.show->stage, 0, &loop->unseen_output)
                          : windows_begin_frame(loop->windows, &loop->engine.show->stage);
    targets.clean = output_capture_begin_frame(loop->capture, loop->frame, time);
    engine_draw_all(&loop->engine, &targets);
    output_capture_end_frame(loop->capture);
    json_t *profile = live_profile_end_frame(&loop->profiling, &loop->engine.show->mixer);
    if (profile) {
        inputs_post_profile(loop->inputs, profile);
    }
    stopwatch_stop(&loop->stopwatch);
}

static void present(FrameLoop *loop) {
    if (is_headless(loop)) {
        glFinish(); // nothing else would stop frames from piling up in the driver
    } else {
        loop->shared->phase = PHASE_PRESENTING;
        loop->is_in_step = windows_end_frame(loop->windows);
    }
    loop->shared->frames++;
    loop->shared->phase = PHASE_PLAYING;
}

// Nothing on the GPU survives a reset, and tidying up could hang in the driver. The supervisor
// brings the show back.
static void end_if_gpu_was_reset(FrameLoop *loop) {
    GpuStatus status = gpu_status();
    if (status != GPU_WORKS) {
        log_line("the GPU was reset");
        loop->shared->may_have_hung_gpu = status == GPU_RESET_PERHAPS_BY_US;
        _Exit(EXIT_FAILED);
    }
}

// After a failure, another frame of the same could well be the next failure. A software renderer
// that was merely kept from the processors has not been slow.
static void report_slow_work(FrameLoop *loop, double began_at, double work_before, bool is_first) {
    SharedState *shared = loop->shared;
    bool is_strict = shared->is_on_probation && is_first;
    double seconds = clock_seconds() - began_at;
    seconds = shared->is_software ? fmin(seconds, clock_work_seconds() - work_before)
                                  : fmax(seconds, loop->stopwatch.seconds);
    Suspect slow = work_trace_end_frame(&shared->trace, seconds, is_strict);
    if (slow.kind != SUSPECT_NONE) {
        queue_push(inputs_events(loop->inputs),
                   &(Event){EVENT_TOO_SLOW, clock_seconds(), .slow = slow});
    }
}

// False if the user wants to quit.
static bool serve_requests(FrameLoop *loop) {
    if (is_asked(loop, REQUEST_HELP)) {
        keyboard_print_help(&loop->engine.instrument->mappings);
    }
    return !is_asked(loop, REQUEST_QUIT);
}

static void follow_limiter(FrameLoop *loop) {
    const Knobs *master = &loop->engine.show->mixer.master;
    if (loop->is_unlimited != (knobs_base(master, MASTER_FLASH_LIMIT) == 0)) {
        loop->is_unlimited = !loop->is_unlimited;
        checkpoint_writer_keep_now(loop->checkpoints); // so that no crash can undo the switch
        log_line("the flash limiter is %s",
                 loop->is_unlimited ? "off; flashing light can cause seizures" : "on");
    }
}

// False when the show is over.
static bool play_frame(FrameLoop *loop, double start) {
    RendererStatus status = renderer_status(loop->engine.renderer);
    FrameInput input = {.fps = loop->meter.fps,
                        .longest_frame = loop->meter.longest,
                        .limiting = status.limiting,
                        .quality_steps = loop->governor.steps,
                        .compiling = status.compiling,
                        .backlog = status.backlog,
                        .restarts = loop->shared->restarts,
                        .recording = output_capture_readings(loop->capture)};
    bool is_first = loop->shared->phase == PHASE_FIRST_FRAME;
    bool goes_on = serve_desktop(loop);
    inputs_gather(loop->inputs, start, &input);
    double began_at = clock_seconds();
    double work_before = clock_work_seconds();
    frame_clock_begin_frame(&loop->clock, began_at - start, hertz_of(loop), &input);
    clock_date(input.date);
    fit_frame(loop);
    stopwatch_start(&loop->stopwatch);
    live_profile_begin_frame(&loop->profiling, &loop->engine.instrument->requests);
    engine_advance(&loop->engine, &input);
    checkpoint_writer_follow(loop->checkpoints, input.time);
    follow_limiter(loop);
    inputs_follow_show(loop->inputs, start, input.time);
    write_journal(loop, &input);
    draw(loop, start + input.time);
    govern(loop, began_at);
    present(loop);
    end_if_gpu_was_reset(loop);
    report_slow_work(loop, began_at, work_before, is_first);
    frame_meter_count(&loop->meter, input.time);

    bool is_over = loop->plan->seconds > 0 && input.time >= loop->plan->clock + loop->plan->seconds;
    const Sequencer *sequencer = &loop->engine.show->sequencer;
    if (!loop->plan->outlasts_timeline && sequencer_wants_to_quit(sequencer)) {
        log_line("the timeline ends at %.1f s", sequencer_end_seconds(sequencer));
        is_over = true;
    }
    return serve_requests(loop) && goes_on && !is_over;
}

static void announce(const FrameLoop *loop) {
    log_line("playing %dx%d on %s%s", loop->frame.width, loop->frame.height, gpu_name(),
             is_headless(loop) ? "" : "; H lists the keys, Ctrl+Q quits");
    if (is_governed(loop) && quality_of(loop) < 1) {
        log_line("%s, so the quality is lowered to %.2g; --quality sets it",
                 gpu_is_software() ? "this is a software renderer" : "this is a large picture",
                 quality_of(loop));
    }
}

// The show's clock runs on through a restart.
void frame_loop_run(FrameLoop *loop) {
    SharedState *shared = loop->shared;
    loop->began_at = clock_seconds();
    if (!shared->has_begun) {
        shared->start = loop->began_at - loop->plan->clock;
        shared->quality_steps = loop->governor.steps;
        shared->has_begun = true;
    }
    double time = loop->began_at - shared->start;
    loop->clock = frame_clock_start(time, hertz_of(loop));
    loop->meter = (FrameMeter){time, .last_frame_at = time};
    loop->governor.steps = shared->quality_steps;
    log_never_wait();
    renderer_trace_work(loop->engine.renderer, &shared->trace);
    shared->phase = PHASE_FIRST_FRAME;
    while (play_frame(loop, shared->start)) {
        double now = clock_seconds() - shared->start;
        clock_sleep(frame_clock_next_due(&loop->clock, now, loop->is_in_step) - now);
    }
    shared->phase = PHASE_LEAVING;
    double seconds = clock_seconds() - shared->start - loop->plan->clock;
    double frames = (double)shared->frames;
    log_line("played %.0f frames in %.1f s, %.1f a second", frames, seconds, frames / seconds);
}

static bool open_graphics(FrameLoop *loop, const Show *show, Reason *reason) {
    const LoopPlan *plan = loop->plan;
    loop->graphics =
        graphics_open(is_headless(loop) ? GRAPHICS_OFFSCREEN : GRAPHICS_ON_DESKTOP, reason);
    if (!loop->graphics || is_headless(loop)) {
        return loop->graphics != NULL;
    }
    WindowsPlan windows = {plan->mode == WINDOW_FULLSCREEN,
                           plan->size.width ? plan->size : DEFAULT_SIZE, !plan->size.width};
    loop->windows = windows_open(loop->graphics, windows, &show->stage,
                                 settings_display(&show->settings, plan->display), reason);
    return loop->windows != NULL;
}

bool frame_loop_open(FrameLoop *loop, Instrument *instrument, Registry *registry) {
    Reason reason;
    if (!open_graphics(loop, &instrument->show, &reason)) {
        log_line("%s", reason.text);
        return false;
    }
    loop->shared->is_software = gpu_is_software();
    loop->frame = frame_size(loop, &instrument->show.stage);
    loop->governor = governor_start(
        is_governed(loop) ? quality_first_steps(loop->frame, gpu_kind_of(gpu_name())) : 0);
    if (is_headless(loop)) {
        loop->unseen_output = scope_texture(&loop->scope, GL_RGBA8, loop->frame);
    }
    if (loop->scope.failed) {
        log_line("%s", loop->scope.reason.text);
        return false;
    }
    if (!engine_start(&loop->engine, instrument, registry,
                      quality_canvas(loop->frame, quality_of(loop)))) {
        return false;
    }
    announce(loop);
    return true;
}

void frame_loop_close(FrameLoop *loop) {
    live_profile_free(&loop->profiling);
    stopwatch_free(&loop->stopwatch);
    engine_stop(&loop->engine);
    scope_free(&loop->scope);
    if (windows_close(loop->windows)) {
        graphics_close(loop->graphics);
    }
}
