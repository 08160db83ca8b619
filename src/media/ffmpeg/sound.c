// Sends a sound file's samples, once or round and round.
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/sound_reader.h"
#include "media/protocol.h"

// myxo takes a long silence for a hang.
enum { FRAMES_BETWEEN_ANSWERS = 1 << 22 };

static void read_first(SoundReader *reader) {
    input_open(&reader->input);
    swr_close(reader->resampler);
    if (!sound_reader_next(reader)) {
        job_fail("it holds no sound");
    }
}

// A header's length may be a guess.
static void count(SoundReader *reader, SoundAnswer *answer) {
    do {
        int64_t before = answer->frames;
        answer->frames += reader->samples->nb_samples;
        if (before / FRAMES_BETWEEN_ANSWERS != answer->frames / FRAMES_BETWEEN_ANSWERS) {
            job_answer(answer, sizeof *answer);
        }
    } while (sound_reader_next(reader));
    read_first(reader);
}

// Many kinds of sound file can be cut anywhere, and only a length in the header then tells.
static bool is_cut_off(Input *input) {
    static const double MISSING_SECONDS = 0.5;
    bool has_length = input->container->duration_estimation_method == AVFMT_DURATION_FROM_STREAM;
    double promised = (double)input->stream->duration * av_q2d(input->stream->time_base);
    bool is_torn = false;
    double end = input_find_end(input, &is_torn);
    return has_length && (is_torn || end < promised - MISSING_SECONDS);
}

void job_sound(const Job *job) {
    bool loops = job->numbers[0] != 0;
    SoundReader reader = sound_reader_open(job->path);
    SoundAnswer answer = {.is_cut_off = is_cut_off(&reader.input)};
    read_first(&reader);
    answer.format = (AudioFormat){reader.format->sample_rate, reader.format->ch_layout.nb_channels};
    if (!loops) {
        count(&reader, &answer);
    }
    answer.is_final = true;
    job_answer(&answer, sizeof answer);
    for (;; read_first(&reader)) {
        do {
            size_t count = (size_t)reader.samples->nb_samples * (size_t)answer.format.channels;
            job_answer(reader.samples->data[0], count * sizeof(float));
        } while (sound_reader_next(&reader));
        if (!loops) {
            return;
        }
    }
}
