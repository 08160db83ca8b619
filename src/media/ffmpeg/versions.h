// What differs between the versions of FFmpeg that myxo builds with, which are 5.1 and later.
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>

#define HAS_FFMPEG_6_1 (LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(60, 31, 100))
#define HAS_FFMPEG_7_1 (LIBAVCODEC_VERSION_INT >= AV_VERSION_INT(61, 19, 100))
#define HAS_FFMPEG_8_0 (LIBAVFORMAT_VERSION_MAJOR >= 62)

static inline bool frame_is_interlaced(const AVFrame *frame) {
#if HAS_FFMPEG_6_1
    return frame->flags & AV_FRAME_FLAG_INTERLACED;
#else
    return frame->interlaced_frame;
#endif
}

#if HAS_FFMPEG_6_1
static inline const int32_t *display_matrix_among(const AVPacketSideData *items, int count) {
    const AVPacketSideData *found =
        av_packet_side_data_get(items, count, AV_PKT_DATA_DISPLAYMATRIX);
    return found ? (const int32_t *)found->data : NULL;
}
#endif

#if HAS_FFMPEG_8_0
#define grid_display_matrix(grid)                                                                  \
    display_matrix_among((grid)->coded_side_data, (grid)->nb_coded_side_data)
#else
#define grid_display_matrix(grid) NULL
#endif

// NULL if it has none.
static inline const int32_t *stream_display_matrix(const AVStream *stream) {
#if HAS_FFMPEG_6_1
    return display_matrix_among(stream->codecpar->coded_side_data,
                                stream->codecpar->nb_coded_side_data);
#else
    return (const int32_t *)av_stream_get_side_data(stream, AV_PKT_DATA_DISPLAYMATRIX, NULL);
#endif
}

// The one that it likes best.
static inline enum AVSampleFormat encoder_sample_format(const AVCodec *codec) {
#if HAS_FFMPEG_7_1
    const void *formats = NULL;
    avcodec_get_supported_config(NULL, codec, AV_CODEC_CONFIG_SAMPLE_FORMAT, 0, &formats, NULL);
    return *(const enum AVSampleFormat *)formats;
#else
    return codec->sample_fmts[0];
#endif
}
