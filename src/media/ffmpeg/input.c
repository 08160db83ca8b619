#include "media/ffmpeg/input.h"

#include <libavutil/avstring.h>
#include <libavutil/cpu.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "media/ffmpeg/job.h"
#include "media/ffmpeg/versions.h"
#include "os/file.h"

#define PLAYLISTS "hls,dash,concat,imf,sdp,rtsp,vobsub,avisynth,vapoursynth"
// FFmpeg would draw these as a terminal does.
#define TEXTS "tty,bin,xbin,adf,idf"

// Each thread holds frames of its own, and the show needs the other processors.
enum { MOST_THREADS = 8, PROBE_BYTES = 1 << 20 };

static const char *noun_of(const Input *input) {
    return input->type == AVMEDIA_TYPE_AUDIO ? "sound" : "picture";
}

static const AVInputFormat *open_file(Input *input) {
    char *url = text_format("file:%s", input->path);
    job_check(avio_open(&input->file, url, AVIO_FLAG_READ));
    free(url);
    const AVInputFormat *format = NULL;
    int score = av_probe_input_buffer2(input->file, &format, input->path, NULL, 0, PROBE_BYTES);
    if (score < 0 || av_match_name(format->name, TEXTS)) {
        job_fail("it is no kind of %s that FFmpeg knows",
                 input->type == AVMEDIA_TYPE_AUDIO ? "sound file" : "picture or clip");
    }
    if (av_match_name(format->name, PLAYLISTS)) {
        job_fail("it is a playlist, which names other files; name one of those");
    }
    return format;
}

// An older FFmpeg would call these damaged, or show one tile of the picture.
static void refuse_newer_kinds(AVIOContext *file) {
    enum { WEBP_FLAGS_AT = 20, ANIMATION_FLAG = 2 };
    uint8_t start[4096] = {0};
    avio_read(file, start, sizeof start);
    avio_seek(file, 0, SEEK_SET);
    if (memcmp(start + 8, "WEBPVP8X", 8) == 0 && start[WEBP_FLAGS_AT] & ANIMATION_FLAG &&
        !avcodec_find_decoder_by_name("webp_anim")) {
        job_fail(
            "it is an animated WebP, which this FFmpeg cannot read; save it as a GIF or a WebM");
    }
    bool is_heic = memcmp(start + 4, "ftyphei", 7) == 0 || memcmp(start + 4, "ftypmif1", 8) == 0;
    bool is_tiled = false;
    for (size_t at = 0; memcmp(start + 4, "ftypavif", 8) == 0 && at + 4 <= sizeof start; at++) {
        is_tiled |= memcmp(start + at, "dimg", 4) == 0;
    }
    if (!HAS_FFMPEG_7_1 && (is_heic || is_tiled)) {
        job_fail("it is a HEIC or a tiled AVIF, which only FFmpeg 7.1 and later can read; save it "
                 "as a JPEG");
    }
}

static void open_container(Input *input) {
    FileKind kind = file_status(input->path).kind;
    input->is_camera = kind != FILE_KIND_PLAIN;
    const AVInputFormat *format =
        kind == FILE_KIND_DEVICE ? av_find_input_format("v4l2") : open_file(input);
    if (!format) {
        job_fail("this FFmpeg was built without cameras");
    }
    if (!input->is_camera) {
        refuse_newer_kinds(input->file);
    }
    AVDictionary *options = NULL;
    av_dict_set(&options, "protocol_whitelist", "none", 0);
    av_dict_set(&options, "pattern_type", "none", 0); // a % in a picture's name is only that
    av_dict_set(&options, "probesize", input->is_camera ? "32" : NULL, 0);
    input->container = job_check_memory(avformat_alloc_context());
    input->container->pb = input->file;
    int result = avformat_open_input(&input->container, input->path, format, &options);
    av_dict_free(&options);
    if (result == AVERROR_INVALIDDATA || result == AVERROR_EOF || (result < 0 && input->file)) {
        job_fail("it is damaged or cut off, or else no %s file",
                 format->long_name ? format->long_name : format->name);
    }
    job_check(result);
}

bool input_is_picture(const Input *input) {
    const char *name = input->container->iformat->name;
    return text_same(name, "image2") || text_ends_with(name, "_pipe");
}

// Before any memory is taken for it.
static int get_checked_buffer(AVCodecContext *decoder, AVFrame *frame, int flags) {
    job_check_size(decoder->width, decoder->height);
    return avcodec_default_get_buffer2(decoder, frame, flags);
}

static const AVCodec *decoder_for(const AVStream *stream) {
    enum AVCodecID id = stream->codecpar->codec_id;
    const AVDictionaryEntry *alpha = av_dict_get(stream->metadata, "alpha_mode", NULL, 0);
    // FFmpeg's own VP8 and VP9 decoders drop the transparency.
    const char *name = id == AV_CODEC_ID_VP9 ? "libvpx-vp9" : id == AV_CODEC_ID_VP8 ? "libvpx" : "";
    const AVCodec *codec =
        alpha && text_same(alpha->value, "1") ? avcodec_find_decoder_by_name(name) : NULL;
    return codec ? codec : avcodec_find_decoder(id);
}

void input_choose(Input *input, AVStream *stream) {
    const AVCodec *codec = decoder_for(stream);
    const char *name = avcodec_get_name(stream->codecpar->codec_id);
    if (!codec) {
        job_fail("its %s is in %s, for which this FFmpeg has no decoder", noun_of(input),
                 stream->codecpar->codec_id == AV_CODEC_ID_NONE ? "an unknown codec" : name);
    }
    for (unsigned i = 0; i < input->container->nb_streams; i++) {
        AVStream *other = input->container->streams[i];
        other->discard = other == stream ? AVDISCARD_DEFAULT : AVDISCARD_ALL;
    }
    avcodec_free_context(&input->decoder);
    input->stream = stream;
    input->decoder = job_check_memory(avcodec_alloc_context3(codec));
    AVCodecContext *decoder = input->decoder;
    job_check(avcodec_parameters_to_context(decoder, stream->codecpar));
    decoder->pkt_timebase = stream->time_base;
    decoder->get_buffer2 = get_checked_buffer;
    // Or a JPEG that is cut off would end in grey. Other decoders then balk at harmless things.
    decoder->err_recognition =
        input->is_strict && codec->id == AV_CODEC_ID_MJPEG ? AV_EF_EXPLODE : 0;
    decoder->thread_count = FFMIN(av_cpu_count() + 1, MOST_THREADS);
    if (input->is_camera || input->is_strict) {
        decoder->thread_type = FF_THREAD_SLICE; // the other kind holds frames back
    }
    if (avcodec_open2(decoder, codec, NULL) < 0) {
        job_fail("its %s is damaged, or a kind of %s that FFmpeg cannot decode", noun_of(input),
                 name);
    }
}

static AVStream *find_stream(const Input *input) {
    AVFormatContext *container = input->container;
    int index = av_find_best_stream(container, input->type, -1, -1, NULL, 0);
    for (unsigned i = 0; index < 0 && i < container->nb_streams; i++) {
        index = container->streams[i]->codecpar->codec_type == input->type ? (int)i : index;
    }
    for (unsigned i = 0; index >= 0 && input->is_strict && i < container->nb_streams; i++) {
        // An icon's file holds it in several sizes.
        int width = container->streams[i]->codecpar->width;
        index = width > container->streams[index]->codecpar->width ? (int)i : index;
    }
    if (index < 0 || container->streams[index]->disposition & AV_DISPOSITION_ATTACHED_PIC) {
        bool has_sound = av_find_best_stream(container, AVMEDIA_TYPE_AUDIO, -1, -1, NULL, 0) >= 0;
        job_fail("it holds no %s%s", noun_of(input), has_sound ? ", only sound" : "");
    }
    return container->streams[index];
}

void input_open(Input *input) {
    avformat_close_input(&input->container);
    avio_closep(&input->file);
    open_container(input);
    for (unsigned i = 0; input->type == AVMEDIA_TYPE_VIDEO && i < input->container->nb_streams;
         i++) {
        const AVCodecParameters *codec = input->container->streams[i]->codecpar;
        job_check_size(codec->width, codec->height);
    }
    if (!input_is_picture(input)) { // that would decode it twice
        avformat_find_stream_info(input->container, NULL);
    }
    input->packet = input->packet ? input->packet : job_check_memory(av_packet_alloc());
    input_choose(input, find_stream(input));
}

// Gives FFmpeg's result.
static int read_packet(Input *input) {
    int result = 0;
    do {
        av_packet_unref(input->packet);
        result = av_read_frame(input->container, input->packet);
    } while (result == AVERROR(EAGAIN) ||
             (result >= 0 && input->packet->stream_index != input->stream->index));
    return result;
}

static void judge(const Input *input, int result) {
    if (result == AVERROR(ENOMEM)) {
        job_check(result);
    }
    if (input->is_strict && result < 0 && result != AVERROR_EOF && result != AVERROR(EAGAIN)) {
        enum AVCodecID id = input->decoder->codec_id;
        if (id == AV_CODEC_ID_MJPEG || id == AV_CODEC_ID_PNG) {
            job_fail("it is a damaged %s", id == AV_CODEC_ID_PNG ? "PNG" : "JPEG");
        }
        job_fail("it is damaged, or a kind of %s that FFmpeg cannot decode", avcodec_get_name(id));
    }
}

bool input_read(Input *input, AVFrame *frame) {
    for (;;) {
        int result = avcodec_receive_frame(input->decoder, frame);
        judge(input, result);
        if (result >= 0 && input->decoder->codec_id == AV_CODEC_ID_EXR) {
            frame->color_trc = AVCOL_TRC_LINEAR; // which only a newer FFmpeg says
        }
        if (result >= 0 || result == AVERROR_EOF) {
            return result >= 0;
        }
        if (result == AVERROR(EAGAIN)) {
            bool has_packet = read_packet(input) >= 0;
            if (!has_packet || input->packet->size > 0) { // an empty one would end the decoding
                judge(input,
                      avcodec_send_packet(input->decoder, has_packet ? input->packet : NULL));
            }
        }
    }
}

bool input_seek(Input *input, double seconds) {
    // These mark frames as key frames that build on earlier ones, as a GIF's do, or keep no times.
    int untrusted = AVFMT_GENERIC_INDEX | AVFMT_NOTIMESTAMPS;
    int64_t time = llround(seconds / av_q2d(input->stream->time_base));
    bool ok =
        !(input->container->iformat->flags & untrusted) && !input_is_picture(input) &&
        !input->has_jumps &&
        av_seek_frame(input->container, input->stream->index, time, AVSEEK_FLAG_BACKWARD) >= 0;
    avcodec_flush_buffers(input->decoder);
    return ok;
}

bool input_is_jump(Input *input, double seconds) {
    static const double LONGEST_GAP = 10, ROUNDING = 0.5;
    bool is_jump = input->container->iformat->flags & AVFMT_TS_DISCONT &&
                   (seconds > LONGEST_GAP || seconds < -ROUNDING);
    input->has_jumps |= is_jump;
    return is_jump;
}

// NAN if there are no more packets.
static double read_to_end(Input *input, bool *is_cut_off) {
    int errors = job_container_errors();
    double unit = av_q2d(input->stream->time_base);
    double end = NAN;
    double shift = 0;
    int result = 0;
    bool is_torn = false;
    while ((result = read_packet(input)) >= 0) {
        const AVPacket *packet = input->packet;
        double duration = (double)packet->duration * unit;
        // A frame with only a time to be decoded is shown as late as the codec holds frames back.
        double delay = duration * input->stream->codecpar->video_delay;
        double time = packet->pts != AV_NOPTS_VALUE   ? (double)packet->pts * unit + shift
                      : packet->dts != AV_NOPTS_VALUE ? (double)packet->dts * unit + delay + shift
                                                      : fmax(end, 0);
        if (!isnan(end) && input_is_jump(input, time - end)) {
            shift += end - time;
            time = end;
        }
        end = packet->flags & AV_PKT_FLAG_DISCARD ? end : fmax(end, time + duration);
        is_torn = packet->flags & AV_PKT_FLAG_CORRUPT;
    }
    // A transport stream is made to be cut anywhere.
    *is_cut_off = !(input->container->iformat->flags & AVFMT_TS_DISCONT) &&
                  (is_torn || result != AVERROR_EOF || job_container_errors() > errors);
    return end;
}

double input_find_end(Input *input, bool *is_cut_off) {
    static const double MARGIN_SECONDS = 2;
    enum { MOST_SEARCHED_BYTES = 256 << 20 };
    const AVFormatContext *container = input->container;
    double first = container->start_time == AV_NOPTS_VALUE ? 0 : (double)container->start_time;
    double promised = container->duration > 0 ? (double)container->duration : 0;
    bool looks_for_jumps = container->iformat->flags & AVFMT_TS_DISCONT &&
                           avio_size(input->file) <= MOST_SEARCHED_BYTES;
    double near_end = fmax((first + promised) / AV_TIME_BASE - MARGIN_SECONDS, 0);
    double end =
        !looks_for_jumps && input_seek(input, near_end) ? read_to_end(input, is_cut_off) : NAN;
    if (isnan(end)) {
        input_open(input);
        end = read_to_end(input, is_cut_off);
    }
    return end;
}
