// Encodes the frames of a render, with a part of a sound file.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "media/ffmpeg/filters.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/output.h"
#include "media/ffmpeg/sound_reader.h"
#include "media/protocol.h"

#define TO_GIF "fps=%d/%d,split[a][b];[a]palettegen[p];[b][p]paletteuse"

// Browsers play a faster GIF slowly.
static const AVRational FASTEST_GIF = {50, 1};
// MPEG-4 allows no larger.
enum { LARGEST_RATE_PART = 65535 };
enum { JOIN_FRAMES = SOUNDTRACK_RATE / 100 };

typedef struct {
    SoundReader reader;
    int channels;  // 0 if there is no sound
    int64_t start; // these three in frames, from the video's start
    int64_t next;
    int64_t end;
    int64_t silent; // frames so far, before a sound that begins later than the video
    bool is_loop;
    SoundFrame lead_in[JOIN_FRAMES]; // what comes just before the start
} Soundtrack;

static Soundtrack open_sound(const char *path, double from, double seconds, bool is_loop) {
    int64_t start = -llround(from * SOUNDTRACK_RATE);
    Soundtrack sound = {sound_reader_open(path), .start = start, .next = start,
                        .end = llround(seconds * SOUNDTRACK_RATE), .is_loop = is_loop};
    AVFrame *format = sound.reader.format;
    sound.channels = sound.reader.input.decoder->ch_layout.nb_channels == 1 ? 1 : 2;
    format->format = AV_SAMPLE_FMT_S16;
    format->sample_rate = SOUNDTRACK_RATE;
    av_channel_layout_default(&format->ch_layout, sound.channels);
    return sound;
}

// As the picture does, a loop's sound ends in what led up to its start. A cut would click.
static void join_ends(Soundtrack *sound) {
    const AVFrame *samples = sound->reader.samples;
    int16_t *sample = (int16_t *)samples->data[0];
    for (int64_t frame = sound->next; frame < sound->next + samples->nb_samples; frame++) {
        int64_t joined = frame - (sound->end - JOIN_FRAMES);
        for (int channel = 0; channel < sound->channels; channel++, sample++) {
            if (frame >= -JOIN_FRAMES && frame < 0) {
                sound->lead_in[frame + JOIN_FRAMES][channel] = *sample;
            } else if (joined >= 0 && joined < JOIN_FRAMES) {
                int64_t gap = sound->lead_in[joined][channel] - *sample;
                *sample = (int16_t)(*sample + gap * (joined + 1) / JOIN_FRAMES);
            }
        }
    }
}

static void add_sound_until(Output *output, Soundtrack *sound, double seconds) {
    static const SoundFrame SILENCE[JOIN_FRAMES];
    int64_t due = FFMIN((int64_t)ceil(seconds * SOUNDTRACK_RATE), sound->end);
    while (sound->silent < FFMIN(sound->start, due)) {
        int count = (int)FFMIN(FFMIN(sound->start, due) - sound->silent, JOIN_FRAMES);
        output_sound(output, SILENCE[0], count);
        sound->silent += count;
    }
    while (sound->next < due && sound_reader_next(&sound->reader)) {
        const AVFrame *samples = sound->reader.samples;
        if (sound->is_loop) {
            join_ends(sound);
        }
        int64_t first = FFMAX(-sound->next, 0);
        int64_t end = FFMIN(samples->nb_samples, sound->end - sound->next);
        if (first < end) {
            output_sound(output, (const int16_t *)samples->data[0] + first * sound->channels,
                         (int)(end - first));
        }
        sound->next += samples->nb_samples;
    }
}

// Any row or column that makes its sides even stays black, or clear.
static bool take_picture(AVFrame *picture, int width, int height) {
    size_t channels = picture->format == AV_PIX_FMT_RGBA ? 4 : 3;
    job_check(av_frame_make_writable(picture));
    for (ptrdiff_t row = height - 1; row >= 0; row--) {
        if (fread(picture->data[0] + row * picture->linesize[0], channels, (size_t)width, stdin) !=
            (size_t)width) {
            return false;
        }
    }
    return true;
}

// The palette is chosen for the whole of it, so no frame comes out before the last has gone in.
static void render_gif(const Job *job, VideoPlan plan) {
    AVRational time_base = av_inv_q(plan.rate);
    plan.rate = av_cmp_q(plan.rate, FASTEST_GIF) > 0 ? FASTEST_GIF : plan.rate;
    Output output = output_open(job->path, plan, 0);
    AVFrame *picture = frame_create(AV_PIX_FMT_RGB24, plan.width, plan.height);
    char description[128];
    text_put(description, sizeof description, TO_GIF, plan.rate.num, plan.rate.den);
    Filters filters = filters_create(description, picture, time_base);
    for (int64_t number = 0; take_picture(picture, plan.width, plan.height); number++) {
        picture->pts = number;
        filters_put(&filters, picture);
    }
    filters_end(&filters, picture->pts + 1);
    for (int64_t number = 0; filters_take(&filters, picture); number++) {
        output_picture(&output, picture, number, false);
    }
    output_finish(&output);
}

void job_render(const Job *job) {
    int width = (int)job->numbers[0];
    int height = (int)job->numbers[1];
    double fps = job->numbers[2];
    Reason reason;
    RenderFormat format = {(VideoCodec)job->numbers[5], job->numbers[6] != 0};
    VideoPlan plan = {destination_of_render(job->path, format, &reason), width, height,
                      av_d2q(fps, LARGEST_RATE_PART), .has_alpha = format.has_alpha};
    if (!plan.destination) {
        job_fail("%s", reason.text);
    }
    if (plan.destination->codec == VIDEO_GIF) {
        render_gif(job, plan);
        return;
    }
    plan.width = FFALIGN(width, 2);
    plan.height = FFALIGN(height, 2);
    Soundtrack sound = job->other_path ? open_sound(job->other_path, job->numbers[3],
                                                    job->numbers[4], job->numbers[7] != 0)
                                       : (Soundtrack){0};
    Output output = output_open(job->path, plan, sound.channels);
    AVFrame *picture = frame_create(format.has_alpha ? AV_PIX_FMT_RGBA : AV_PIX_FMT_RGB24,
                                    plan.width, plan.height);
    memset(picture->data[0], 0, (size_t)picture->linesize[0] * (size_t)picture->height);
    for (int64_t number = 0; take_picture(picture, width, height); number++) {
        output_picture(&output, picture, number, false);
        add_sound_until(&output, &sound, (double)(number + 1) / fps);
    }
    output_finish(&output);
}
