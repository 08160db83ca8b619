// myxo render: records come from a frame count and an audio file, and frames go to disk.
#include <SDL_events.h>
#include <SDL_quit.h>
#include <limits.h>
#include <math.h>
#include <string.h>

#include "app/commands.h"
#include "app/engine.h"
#include "app/pacer.h"
#include "app/progress.h"
#include "app/setup.h"
#include "app/window.h"
#include "io/audio/sound_file.h"
#include "io/record/frame_writer.h"
#include "render/draw.h"
#include "render/quality.h"

static const Size DEFAULT_SIZE = {1280, 720};
static const double DEFAULT_SECONDS = 5;

typedef struct {
    const Options *options;
    Registry *registry;
    SoundFile *sound;
    Size size;
    long frames;
    Engine engine;
    Texture output;
    FrameWriter *writer;
    uint8_t *pixels;
} Job;

static long frame_count(const Options *options, const SoundFile *sound) {
    double whole = sound ? sound_file_seconds(sound) : DEFAULT_SECONDS;
    double seconds = options->seconds > 0 ? options->seconds : whole;
    return options->frames > 0 ? (long)options->frames : lround(fmax(seconds * options->fps, 1));
}

static void flip_rows(uint8_t *pixels, Size size) {
    size_t row_bytes = (size_t)size.width * 3;
    uint8_t spare[MOST_FRAME_SIDE * 3];
    for (int y = 0; y < size.height / 2; y++) {
        uint8_t *low = pixels + (size_t)y * row_bytes;
        uint8_t *high = pixels + (size_t)(size.height - 1 - y) * row_bytes;
        memcpy(spare, low, row_bytes);
        memcpy(low, high, row_bytes);
        memcpy(high, spare, row_bytes);
    }
}

static bool write_frame(Job *job, Reason *reason) {
    engine_draw(&job->engine, &job->output);
    texture_read(&job->output, GL_RGB, GL_UNSIGNED_BYTE, job->pixels);
    flip_rows(job->pixels, job->size);
    return frame_writer_add(job->writer, job->pixels, reason);
}

static bool render_frame(Job *job, Pacer *pacer, long frame, Reason *reason) {
    Record record = {.time = (double)frame / job->options->fps, .fps = (float)job->options->fps};
    memcpy(record.date, (float[]){2000, 1, 1, (float)record.time},
           sizeof record.date); // repeatable
    record.ticks = pacer_advance(pacer, record.time);
    record.ticks_behind = pacer_ticks_behind(pacer);
    if (job->sound) {
        record.audio =
            sound_file_play_to(job->sound, record.time, show_analysis_settings(job->engine.show));
    }
    engine_advance(&job->engine, &record);
    Renderer *renderer = job->engine.renderer;
    if (renderer_failures(renderer) > 0) {
        return refuse(reason, "stopped, as a layer would be missing");
    }
    if (SDL_QuitRequested()) {
        return refuse(reason, "interrupted at frame %ld", frame);
    }
    if (frame == job->frames || frame_writer_takes_all(job->writer)) {
        return write_frame(job, reason);
    }
    if (troupe_remembers_frames(&renderer->troupe)) {
        engine_draw(&job->engine, &job->output);
    } else {
        draw_feeds(renderer, job->engine.show, record.ticks_behind);
    }
    glFinish(); // keeps the progress true
    return true;
}

static bool render_frames(Job *job, Reason *reason) {
    const Options *options = job->options;
    job->writer = frame_writer_open(
        (FrameWriterPlan){options->output, job->size.width, job->size.height, options->fps,
                          (double)job->frames / options->fps, job->sound ? options->audio : NULL},
        reason);
    if (!job->writer) {
        return false;
    }
    job->pixels = memory_zeroed((size_t)size_area(job->size), 3);
    Pacer pacer = {.most_ticks = INT_MAX};
    Progress progress = progress_start("rendering frame", job->frames);
    bool ok = true;
    for (long frame = 1; ok && frame <= job->frames; frame++) {
        ok = render_frame(job, &pacer, frame, reason);
        progress_show(&progress, frame);
    }
    progress_end(&progress);
    free(job->pixels);
    Reason later;
    return frame_writer_close(job->writer, ok ? reason : &later) && ok;
}

static int render_on_gpu(Job *job, Show *show) {
    const Options *options = job->options;
    float quality = options->quality == AUTOMATIC_QUALITY
                        ? quality_automatic(job->size, gpu_is_software())
                        : (float)options->quality;
    Scope scope = {0};
    Reason reason;
    int status = STATUS_FAILED;
    if (engine_start(&job->engine, show, job->registry, quality_canvas(job->size, quality))) {
        job->output = scope_texture(&scope, GL_RGBA8, job->size);
        reason = scope.reason;
        status = !scope.failed && render_frames(job, &reason) ? STATUS_OK : failure(&reason);
    }
    engine_stop(&job->engine);
    scope_free(&scope);
    return status;
}

static int render(Show *show, const Options *options, Registry *registry) {
    Job job = {options, registry, .size = options->size.width ? options->size : DEFAULT_SIZE};
    Reason reason;
    if (options->audio && !text_same(options->audio, "none")) {
        job.sound = sound_file_open(options->audio, options->audio_channels, false, &reason);
        if (!job.sound) {
            return failure(&reason);
        }
    }
    job.frames = frame_count(options, job.sound);
    Window *window = window_open((WindowPlan){.mode = WINDOW_HIDDEN}, &reason);
    int status = window ? render_on_gpu(&job, show) : failure(&reason);
    window_close(window);
    sound_file_close(job.sound);
    return status;
}

int command_render(const Options *options, Registry *registry) {
    if (options->operands.count != 1 || !options->output) {
        return wrong_call("render needs one SCENE and -o OUT");
    }
    if (options->frames > 0 && options->seconds > 0) {
        return wrong_call("choose one of --frames and --seconds");
    }
    Show *show = show_create(registry_specs(registry));
    int status = setup_show(show, &options->operands, options);
    if (status == STATUS_OK) {
        status = render(show, options, registry);
    }
    show_destroy(show);
    return status;
}
