#include "media/ffmpeg/sound_reader.h"

#include "media/ffmpeg/job.h"

SoundReader sound_reader_open(const char *path) {
    SoundReader reader = {{path, .type = AVMEDIA_TYPE_AUDIO},
                          job_check_memory(swr_alloc()),
                          job_check_memory(av_frame_alloc()),
                          job_check_memory(av_frame_alloc()),
                          job_check_memory(av_frame_alloc())};
    reader.format->format = AV_SAMPLE_FMT_FLT;
    input_open(&reader.input);
    return reader;
}

bool sound_reader_next(SoundReader *reader) {
    AVFrame *decoded = reader->decoded;
    AVFrame *format = reader->format;
    AVFrame *samples = reader->samples;
    if (!input_read(&reader->input, decoded)) {
        return false;
    }
    if (decoded->ch_layout.order == AV_CHANNEL_ORDER_UNSPEC) {
        av_channel_layout_default(&decoded->ch_layout, decoded->ch_layout.nb_channels);
    }
    if (format->sample_rate == 0) {
        format->sample_rate = decoded->sample_rate;
        job_check(av_channel_layout_copy(&format->ch_layout, &decoded->ch_layout));
    }
    av_frame_unref(samples);
    samples->format = format->format;
    samples->sample_rate = format->sample_rate;
    job_check(av_channel_layout_copy(&samples->ch_layout, &format->ch_layout));
    // Songs that were joined into one file may differ in their rates and channels.
    if (swr_convert_frame(reader->resampler, samples, decoded) < 0) {
        swr_close(reader->resampler);
        job_check(swr_convert_frame(reader->resampler, samples, decoded));
    }
    return true;
}
