// myxo render: each frame's input comes from a frame count and an audio file, and frames go to
// disk.
#include <limits.h>
#include <math.h>

#include "base/progress.h"
#include "cli/commands.h"
#include "cli/loop.h"
#include "cli/render_flags.h"
#include "engine/journal_reader.h"
#include "engine/replay.h"
#include "engine/setup.h"
#include "live/graphics.h"
#include "render/quality.h"

static const Size DEFAULT_SIZE = {1280, 720};
static const double DEFAULT_SECONDS = 5, DEFAULT_SHUTTER = 180;

typedef struct {
    const Options *options;
    Registry *registry;
    Size size;
    int output;
    long first; // of the show's frames that are written
    long frames;
    OfflinePlay play;
    OfflineOutput out;
} Rendering;

static OutputGuard *guard_of(Registry *registry) {
    return recorded_reads_guard(registry_specs(registry).reads);
}

static bool plan_frames(Rendering *rendering, const Sequencer *sequencer, Reason *reason) {
    const Options *options = rendering->options;
    const OfflineMusic *music = &rendering->play.music;
    double whole = sequencer_end_seconds(sequencer);
    whole = whole == 0 && music->file ? sound_file_seconds(music->file) : whole;
    double end = render_flags_end(options) > 0 ? render_flags_end(options)
                 : whole > 0                   ? whole - music->from
                                               : options->from + DEFAULT_SECONDS;
    rendering->first = lround(options->from * options->fps);
    rendering->frames = options->frames > 0
                            ? (long)options->frames
                            : lround(fmax(end * options->fps - (double)rendering->first, 1));
    return options->frames > 0 || options->from == 0 || options->from < end ||
           refuse(reason, "--from is at %g s, but the %s ends at %.1f s", options->from,
                  sequencer_is_running(sequencer) ? "timeline" : "sound", end);
}

static bool write_frames(Rendering *rendering, const Targets *targets, Reason *reason) {
    OfflinePlay *play = &rendering->play;
    bool takes_all = frame_writer_takes_all(rendering->options->output);
    bool ok = offline_play_until(play, rendering->first, reason);
    Progress progress = progress_start("rendering frame", rendering->frames);
    for (long frame = 1; ok && frame <= rendering->frames; frame++) {
        bool is_kept = takes_all || frame == rendering->frames;
        ok = offline_play_frame(play, is_kept ? targets : NULL, reason) &&
             offline_output_write(&rendering->out, is_kept,
                                  renderer_has_limited(play->engine.renderer, targets), reason);
        progress_show(&progress, frame);
    }
    progress_end(&progress);
    return ok;
}

static FrameWriterPlan plan_file(const Rendering *rendering) {
    const Options *options = rendering->options;
    const OfflineMusic *music = &rendering->play.music;
    return (FrameWriterPlan){options->output,
                             rendering->size.width,
                             rendering->size.height,
                             options->fps,
                             (double)rendering->frames / options->fps,
                             music->path,
                             music->from + (double)rendering->first / options->fps,
                             guard_of(rendering->registry),
                             render_flags_format(options),
                             options->loop};
}

static bool render_frames(Rendering *rendering, Reason *reason) {
    const Options *options = rendering->options;
    OfflineOutput *out = &rendering->out;
    Loop loop = {0};
    if (options->loop) {
        if (!loop_plan(&loop, &rendering->play, options, reason)) {
            return false;
        }
        rendering->first = loop.first;
        rendering->frames = loop.frames;
    }
    Targets targets = {.has_coverage = options->alpha};
    targets.displays[rendering->output] = &out->output;
    bool ok = offline_output_open(out, plan_file(rendering), reason) &&
              (options->loop ? loop_write(&loop, &rendering->play, out, &targets, reason)
                             : write_frames(rendering, &targets, reason));
    return offline_output_close(out, ok, reason);
}

static int render_on_gpu(Rendering *rendering, Instrument *instrument) {
    const Options *options = rendering->options;
    const Stage *stage = &instrument->show.stage;
    OfflinePlay *play = &rendering->play;
    Size size = stage->width ? (Size){stage->width, stage->height} : rendering->size;
    Canvas canvas = quality_canvas(size, options_quality(options, size));
    int taps = (int)fmax(options->supersample, 1);
    canvas.size = (Size){canvas.size.width * taps, canvas.size.height * taps};
    Reason reason;
    if (canvas.size.width > MOST_CANVAS_SIDE || canvas.size.height > MOST_CANVAS_SIDE) {
        refuse(&reason, "--supersample %d would draw %dx%d, over the limit of %d a side", taps,
               canvas.size.width, canvas.size.height, MOST_CANVAS_SIDE);
        return wrong_call(reason.text);
    }
    int status = EXIT_FAILED;
    if (engine_start(&play->engine, instrument, rendering->registry, canvas)) {
        bool is_direct = taps == 1 && play->moments == 1 && !options->loop;
        bool ok = (is_direct || offline_play_add_exposure(play, size, taps, &reason)) &&
                  render_frames(rendering, &reason);
        status = ok ? EXIT_OK : failure(&reason);
    }
    offline_play_stop(play);
    return status;
}

static int refuse_output(const Stage *stage, const char *name) {
    Suggestion suggestion = {.typed = name};
    for (int i = 0; i < stage->output_count; i++) {
        suggestion_offer(&suggestion,
                         stage->outputs[i].name[0] ? stage->outputs[i].name : "projector");
    }
    Reason reason;
    refuse(&reason, "the settings have no output '%s'%s", name, suggestion_hint(&suggestion));
    return wrong_call(reason.text);
}

static int render(Instrument *instrument, const Options *options, Registry *registry) {
    Rendering rendering = {
        options, registry, .size = options->size.width ? options->size : DEFAULT_SIZE,
        .play = {.fps = options->fps,
                 .moments = (int)fmax(options->motion_blur, 1),
                 .shutter = (options->shutter > 0 ? options->shutter : DEFAULT_SHUTTER) / 360,
                 .pacer.most_ticks = INT_MAX}};
    const Stage *stage = &instrument->show.stage;
    rendering.output = options->output_name ? stage_find_output(stage, options->output_name) : 0;
    if (rendering.output < 0) {
        return refuse_output(stage, options->output_name);
    }
    if (options->alpha && !output_is_plain(&stage->outputs[rendering.output])) {
        return wrong_call("an output with a shape or tones is for a projector; leave out --alpha");
    }
    const char *music = options->audio ? render_flags_sound(options)
                                       : sequencer_file(&instrument->show.sequencer)->music;
    if (options->look_ahead && !music) {
        return wrong_call("--look-ahead needs a track to listen to: give --audio FILE");
    }
    Reason reason;
    Graphics *graphics = NULL;
    if (frame_writer_can_make(plan_file(&rendering), &reason) &&
        offline_music_open(&rendering.play.music, music, options, &instrument->show,
                           OFFLINE_CLOCK_DELAY, &reason) &&
        plan_frames(&rendering, &instrument->show.sequencer, &reason)) {
        graphics = graphics_open(GRAPHICS_OFFSCREEN, &reason);
    }
    int status = graphics ? render_on_gpu(&rendering, instrument) : failure(&reason);
    graphics_close(graphics);
    offline_music_close(&rendering.play.music);
    return status;
}

static int replay(const Options *options, OutputGuard *guard) {
    ExcerptPlan plan = {options->operands.items[0],
                        options->output,
                        options->from,
                        render_flags_end(options),
                        options->frames,
                        options->fps,
                        options->size,
                        options->quality,
                        render_flags_format(options),
                        .is_unlimited = options->assignments.count > 0,
                        options->lead_in,
                        render_flags_sound(options),
                        options_has(options, "--audio-at") ? options->audio_at : -1};
    Reason reason;
    Graphics *graphics = graphics_open(GRAPHICS_OFFSCREEN, &reason);
    bool ok = graphics && replay_journal(&plan, guard, &reason);
    graphics_close(graphics);
    return ok ? EXIT_OK : failure(&reason);
}

int command_render(const Options *options, Registry *registry) {
    if (options->operands.count != 1 || !options->output) {
        return wrong_call("render needs one SCENE and -o OUT, or a JOURNAL in its place");
    }
    Reason reason;
    bool is_journal = file_is_journal(options->operands.items[0]);
    if (!render_flags_check(options, is_journal, &reason)) {
        return wrong_call(reason.text);
    }
    if (is_journal) {
        return replay(options, guard_of(registry));
    }
    Options filled = *options;
    filled.fps = options->fps > 0 ? options->fps : DEFAULT_FPS;
    Instrument *instrument = instrument_create(registry_specs(registry));
    ShowPlan plan = options_plan_show(options);
    plan.has_stage = options->output_name != NULL;
    int status = setup_show(instrument, &plan);
    if (status == EXIT_OK) {
        status = render(instrument, &filled, registry);
    }
    instrument_destroy(instrument);
    return status;
}
