#include "media/ffmpeg/output.h"

#include <libavutil/hwcontext.h>

#include "media/ffmpeg/job.h"
#include "media/protocol.h"

static Track add_track(AVFormatContext *container, AVCodecContext *encoder, const char *noun,
                       VideoCodec codec) {
    if (!encoder) {
        job_fail("no encoder opens for its %s in %s; myxo doctor lists those that are missing",
                 noun, video_codec_title(codec));
    }
    AVStream *stream = job_check_memory(avformat_new_stream(container, NULL));
    job_check(avcodec_parameters_from_context(stream->codecpar, encoder));
    stream->time_base = encoder->time_base;
    stream->avg_frame_rate = encoder->framerate;
    return (Track){encoder, stream};
}

static void add_sound(Output *output, VideoCodec beside, int channels) {
    AVCodecContext *encoder = encoders_open_sound(beside, channels, output->container->oformat);
    output->sound = add_track(output->container, encoder, "sound", beside);
    job_check(swr_alloc_set_opts2(&output->waiting_sound, &encoder->ch_layout, encoder->sample_fmt,
                                  SOUNDTRACK_RATE, &encoder->ch_layout, AV_SAMPLE_FMT_S16,
                                  SOUNDTRACK_RATE, 0, NULL));
    job_check(swr_init(output->waiting_sound));
}

static void begin(AVFormatContext *container, const Destination *destination, TakeStart start) {
    AVDictionary *options = NULL;
    job_check(av_dict_parse_string(&options, destination->options, "=", ":", 0));
    if (destination->use == DESTINATION_RECORDING) {
        av_dict_set(&container->metadata, "comment", recording_mark(start).text, 0);
        av_dict_set(&container->metadata, "service_name", recording_mark(start).text, 0);
    }
    container->flush_packets = destination->use != DESTINATION_RENDER;
    if (!(container->oformat->flags & AVFMT_NOFILE)) {
        job_check(avio_open2(&container->pb, container->url, AVIO_FLAG_WRITE, NULL, &options));
    }
    job_check(avformat_write_header(container, &options));
    av_dict_free(&options);
}

Output output_open(const char *to, VideoPlan plan, int channels) {
    const Destination *destination = plan.destination;
    Output output = {.packet = job_check_memory(av_packet_alloc())};
    // With "file:", a name that has a colon is still only a name.
    char *url = destination->use != DESTINATION_SHARE
                    ? text_format("file:%s", to)
                    : text_copy(text_same(to, "-") ? "pipe:1" : to);
    if (avformat_alloc_output_context2(&output.container, NULL, destination->muxer, url) < 0) {
        job_fail("this FFmpeg cannot write %s", destination->muxer);
    }
    free(url);
    output.video = add_track(output.container, encoders_open_video(plan, output.container->oformat),
                             "picture", destination->codec);
    output.converter = (Converter){encoder_format(output.video.encoder), plan.width, plan.height,
                                   .matrix = AVCOL_SPC_BT709};
    if (channels > 0 && destination->codec != VIDEO_GIF && destination->codec != VIDEO_RAW) {
        add_sound(&output, destination->codec, channels);
    }
    begin(output.container, destination, plan.start);
    return output;
}

// NULL is the end.
static void encode(const Output *output, Track track, const AVFrame *frame) {
    AVPacket *packet = output->packet;
    job_check(avcodec_send_frame(track.encoder, frame));
    for (int result = 0; (result = avcodec_receive_packet(track.encoder, packet)) != AVERROR_EOF &&
                         result != AVERROR(EAGAIN);) {
        job_check(result);
        packet->stream_index = track.stream->index;
        packet->duration = FFMAX(packet->duration, 1); // or the last picture would have none
        av_packet_rescale_ts(packet, track.encoder->time_base, track.stream->time_base);
        job_check(av_interleaved_write_frame(output->container, packet));
    }
}

void output_picture(Output *output, AVFrame *picture, int64_t number, bool is_key) {
    const AVCodecContext *encoder = output->video.encoder;
    AVFrame *converted = converter_convert(&output->converter, picture);
    AVFrame *frame = job_check_memory(av_frame_alloc());
    if (encoder->hw_frames_ctx) {
        job_check(av_hwframe_get_buffer(encoder->hw_frames_ctx, frame, 0));
        job_check(av_hwframe_transfer_data(frame, converted, 0));
    } else {
        job_check(av_frame_ref(frame, converted));
    }
    frame->pts = number;
    if (encoder->codec_id == AV_CODEC_ID_PRORES) { // it tags each frame, as that frame says
        frame->colorspace = encoder->colorspace;
        frame->color_primaries = encoder->color_primaries;
        frame->color_trc = encoder->color_trc;
    }
    frame->pict_type = is_key ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_NONE;
    encode(output, output->video, frame);
    av_frame_free(&frame);
}

// An encoder takes frames of one length, but for the last. PCM takes any.
static int frame_length(const AVCodecContext *encoder) {
    return encoder->frame_size > 0 ? encoder->frame_size : SOUNDTRACK_RATE / RECORDED_FPS;
}

static void encode_waiting_sound(Output *output, int fewest) {
    const AVCodecContext *encoder = output->sound.encoder;
    for (bool has_more = true;
         has_more && swr_get_out_samples(output->waiting_sound, 0) >= fewest;) {
        AVFrame *frame = job_check_memory(av_frame_alloc());
        frame->format = encoder->sample_fmt;
        frame->sample_rate = encoder->sample_rate;
        frame->nb_samples = frame_length(encoder);
        job_check(av_channel_layout_copy(&frame->ch_layout, &encoder->ch_layout));
        job_check(av_frame_get_buffer(frame, 0));
        frame->nb_samples = job_check(
            swr_convert(output->waiting_sound, frame->extended_data, frame->nb_samples, NULL, 0));
        frame->pts = output->sound_sent;
        output->sound_sent += frame->nb_samples;
        has_more = frame->nb_samples > 0;
        if (has_more) {
            encode(output, output->sound, frame);
        }
        av_frame_free(&frame);
    }
}

void output_sound(Output *output, const int16_t *samples, int frames) {
    if (output->sound.encoder) {
        const uint8_t *bytes = (const uint8_t *)samples;
        job_check(swr_convert(output->waiting_sound, NULL, 0, &bytes, frames));
        encode_waiting_sound(output, frame_length(output->sound.encoder));
    }
}

void output_finish(Output *output) {
    encode(output, output->video, NULL);
    if (output->sound.encoder) {
        encode_waiting_sound(output, 1);
        encode(output, output->sound, NULL);
    }
    job_check(av_write_trailer(output->container));
    if (!(output->container->oformat->flags & AVFMT_NOFILE)) {
        job_check(avio_closep(&output->container->pb));
    }
}
