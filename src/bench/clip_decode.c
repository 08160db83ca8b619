// What a clip costs the CPU, from its file to its planes in textures, against the ffmpeg program
// decoding it and keeping nothing. Each side starts its process in each step.
#include "base/hash.h"
#include "bench/case.h"
#include "media/decoder.h"
#include "media/frame_writer.h"
#include "nodes/parts/frame_upload.h"
#include "os/clock.h"
#include "os/process.h"
#include "os/program.h"

enum { WIDTH = 1920, HEIGHT = 1080, FPS = 30, FRAMES = 60, LAPS = 10, BLOCK = 12 };

typedef struct {
    char *path;
    Scope *scope;
    FrameUpload upload;
    int frames_taken;
    double seconds[2]; // of myxo's steps, and the baseline's
    int steps;
} Comparison;

// Two layers of blocks that slide over each other, so that the codec has motion and detail.
static void paint(uint8_t (*pixels)[3], int frame) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++, pixels++) {
            uint32_t near = hash_pair((uint32_t)(x + 5 * frame) / BLOCK, (uint32_t)y / BLOCK);
            uint32_t far =
                hash_pair((uint32_t)x / (9 * BLOCK), (uint32_t)(y + 2 * frame) / (9 * BLOCK));
            for (int channel = 0; channel < 3; channel++) {
                (*pixels)[channel] =
                    (uint8_t)((near >> 8 * channel & 31) + (far >> 8 * channel & 127));
            }
        }
    }
}

static bool make_clip(const char *path, Reason *reason) {
    OutputGuard *guard = output_guard_create();
    FrameWriter *writer =
        frame_writer_open((FrameWriterPlan){path, WIDTH, HEIGHT, FPS, .guard = guard}, reason);
    uint8_t(*pixels)[3] = memory_zeroed((size_t)WIDTH * HEIGHT, sizeof *pixels);
    bool ok = writer != NULL;
    for (int frame = 0; ok && frame < FRAMES; frame++) {
        paint(pixels, frame);
        ok = frame_writer_add(writer, *pixels, reason);
    }
    free(pixels);
    ok = writer && frame_writer_close(writer, ok, reason);
    output_guard_destroy(guard);
    return ok;
}

static bool run_ffmpeg(const char *const *arguments) {
    Process *process = process_start(PROCESS_READ, arguments);
    char ignored[4096];
    while (process && process_read(process, ignored, sizeof ignored, 1) >= 0) {
    }
    return process && process_finish(process).status == 0;
}

static bool start(void *state, BenchTools bench, Problems *problems) {
    Comparison *comparison = state;
    char *name = text_format("bench-%d.mp4", program_id());
    *comparison = (Comparison){path_of_cache(name), .scope = bench.scope};
    free(name);
    Reason reason = {"its baseline is the ffmpeg program, which is not installed"};
    if (!run_ffmpeg((const char *[]){"ffmpeg", "-version", NULL}) ||
        !make_clip(comparison->path, &reason)) {
        problems_add(problems, (Position){.path = "clip-decode"}, "%s", reason.text);
        return false;
    }
    return true;
}

static void step(void *state) {
    Comparison *comparison = state;
    double began = clock_seconds();
    Decoder *decoder = decoder_open(comparison->path, false);
    decoder_seek(decoder, 0, false);
    VideoFrame frame;
    for (int i = 0; i < FRAMES * LAPS && decoder_next(decoder, &frame, true); i++) {
        frame_upload_planes(&comparison->upload, comparison->scope, &frame);
        comparison->frames_taken++;
    }
    decoder_destroy(decoder);
    comparison->seconds[0] += clock_seconds() - began;
    comparison->steps++;
}

static void baseline_step(void *state) {
    Comparison *comparison = state;
    double began = clock_seconds();
    char loops[16];
    text_put(loops, sizeof loops, "%d", LAPS - 1);
    run_ffmpeg((const char *[]){"ffmpeg", "-nostdin", "-loglevel", "quiet", "-stream_loop", loops,
                                "-i", comparison->path, "-f", "null", "-", NULL});
    comparison->seconds[1] += clock_seconds() - began;
}

static void describe(void *state, TextBuilder *facts) {
    const Comparison *comparison = state;
    int frames = comparison->frames_taken;
    text_append(
        facts, "; %d frames a step at %.0f Mbit/s; a frame costs %.2f ms, %.2f times ffmpeg's",
        frames / comparison->steps,
        (double)file_status(comparison->path).size * 8e-6 * FPS / FRAMES,
        1000 * comparison->seconds[0] / frames, comparison->seconds[0] / comparison->seconds[1]);
}

static void stop(void *state) {
    Comparison *comparison = state;
    file_delete(comparison->path);
    free(comparison->path);
}

const BenchCase CLIP_DECODE_CASE = {
    .name = "clip-decode",
    .summary = "a looping H.264 clip at 1920x1080, against ffmpeg decoding it alone",
    .state_size = sizeof(Comparison),
    .timed_steps = 4,
    .is_optional = true,
    .start = start,
    .step = step,
    .baseline_step = baseline_step,
    .describe = describe,
    .stop = stop,
};
