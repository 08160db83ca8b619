// Offers a live show to other programs, as a camera of PipeWire's.
#include <libavutil/imgutils.h>
#include <spa/param/video/format-utils.h>

#include "base/memory.h"
#include "media/ffmpeg/converter.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/linux/pipewire/connection.h"
#include "media/ffmpeg/parcel.h"
#include "media/protocol.h"
#include "os/clock.h"

// RGB needs no colour tags, which many programs ignore. Those that take only what webcams give
// take YUY2, and assume BT.601. OBS would misread a format of several planes, such as NV12.
static const struct {
    enum spa_video_format id;
    enum AVPixelFormat pixels;
} FORMATS[] = {
    {SPA_VIDEO_FORMAT_RGBA, AV_PIX_FMT_RGBA},
    {SPA_VIDEO_FORMAT_BGRx, AV_PIX_FMT_BGRA},
    {SPA_VIDEO_FORMAT_YUY2, AV_PIX_FMT_YUYV422},
};

typedef struct {
    Connection connection;
    struct pw_stream *stream;
    struct spa_rectangle size;
    int format; // in FORMATS; the first program to connect chooses it
} Share;

static int row_bytes(const Share *share) {
    return av_image_get_linesize(FORMATS[share->format].pixels, (int)share->size.width, 0);
}

static void on_state(void *context, enum pw_stream_state old, enum pw_stream_state state,
                     const char *error) {
    (void)context, (void)old;
    if (state == PW_STREAM_STATE_ERROR || state == PW_STREAM_STATE_UNCONNECTED) {
        job_fail("PipeWire has dropped it: %s", error ? error : "it was removed");
    }
    if (state != PW_STREAM_STATE_CONNECTING) {
        job_answer(&(WatchedAnswer){state == PW_STREAM_STATE_STREAMING}, sizeof(WatchedAnswer));
    }
}

static void on_param(void *context, uint32_t id, const struct spa_pod *param) {
    Share *share = context;
    struct spa_video_info_raw chosen = {0};
    if (id != SPA_PARAM_Format || !param || spa_format_video_raw_parse(param, &chosen) < 0) {
        return;
    }
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++) {
        share->format = FORMATS[i].id == chosen.format ? i : share->format;
    }
    uint8_t room[512];
    struct spa_pod_builder builder = SPA_POD_BUILDER_INIT(room, sizeof room);
    // clang-format off
    const struct spa_pod *params[] = {
        spa_pod_builder_add_object(&builder, SPA_TYPE_OBJECT_ParamBuffers, SPA_PARAM_Buffers,
            SPA_PARAM_BUFFERS_buffers, SPA_POD_CHOICE_RANGE_Int(8, 2, 16),
            SPA_PARAM_BUFFERS_blocks, SPA_POD_Int(1),
            SPA_PARAM_BUFFERS_size, SPA_POD_Int(row_bytes(share) * (int)share->size.height),
            SPA_PARAM_BUFFERS_stride, SPA_POD_Int(row_bytes(share))),
        // Some browsers crash on a buffer that has no header.
        spa_pod_builder_add_object(&builder, SPA_TYPE_OBJECT_ParamMeta, SPA_PARAM_Meta,
            SPA_PARAM_META_type, SPA_POD_Id(SPA_META_Header),
            SPA_PARAM_META_size, SPA_POD_Int(sizeof(struct spa_meta_header))),
    };
    // clang-format on
    pw_stream_update_params(share->stream, params, ARRAY_LENGTH(params));
}

static void offer(Share *share, const char *name) {
    static const struct pw_stream_events EVENTS = {
        PW_VERSION_STREAM_EVENTS, .state_changed = on_state, .param_changed = on_param};
    static struct spa_hook listener;
    // OBS and browsers ask the camera portal, which shows only this class with this role.
    struct pw_properties *properties =
        pw_properties_new(PW_KEY_MEDIA_CLASS, "Video/Source", PW_KEY_MEDIA_ROLE, "Camera",
                          PW_KEY_NODE_NAME, name, PW_KEY_NODE_DESCRIPTION, name, NULL);
    share->stream = job_check_memory(pw_stream_new(share->connection.core, name, properties));
    pw_stream_add_listener(share->stream, &listener, &EVENTS, share);

    // They list a format only if it stands alone, with one size.
    uint8_t room[1024];
    struct spa_pod_builder builder = SPA_POD_BUILDER_INIT(room, sizeof room);
    const struct spa_pod *formats[ARRAY_LENGTH(FORMATS)];
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++) {
        struct spa_video_info_raw format = {FORMATS[i].id, .size = share->size,
                                            .framerate = {RECORDED_FPS, 1}};
        if (format_is_yuv(FORMATS[i].pixels)) {
            format.color_range = SPA_VIDEO_COLOR_RANGE_16_235;
            format.color_matrix = SPA_VIDEO_COLOR_MATRIX_BT601;
            format.transfer_function = SPA_VIDEO_TRANSFER_BT709;
            format.color_primaries = SPA_VIDEO_COLOR_PRIMARIES_BT709;
        }
        formats[i] = spa_format_video_raw_build(&builder, SPA_PARAM_EnumFormat, &format);
    }
    job_check(pw_stream_connect(share->stream, PW_DIRECTION_OUTPUT, PW_ID_ANY,
                                PW_STREAM_FLAG_DRIVER | PW_STREAM_FLAG_MAP_BUFFERS, formats,
                                ARRAY_LENGTH(formats)));
}

// It is left out if the watchers still hold every buffer.
static void send_picture(const Share *share, const AVFrame *picture, int64_t number) {
    struct pw_buffer *lent = pw_stream_dequeue_buffer(share->stream);
    if (lent) {
        struct spa_data *data = lent->buffer->datas;
        int stride = row_bytes(share);
        uint32_t size = (uint32_t)stride * share->size.height;
        bool fits = data->data && data->maxsize >= size;
        if (fits) {
            av_image_copy_plane(data->data, stride, picture->data[0], picture->linesize[0], stride,
                                picture->height);
        }
        *data->chunk = (struct spa_chunk){.size = fits ? size : 0, .stride = stride};
        struct spa_meta_header *header =
            spa_buffer_find_meta_data(lent->buffer, SPA_META_Header, sizeof *header);
        if (header) {
            *header = (struct spa_meta_header){.pts = (int64_t)(clock_seconds() * 1e9),
                                               .seq = (uint64_t)number};
        }
        pw_stream_queue_buffer(share->stream, lent);
    }
    if (pw_stream_is_driving(share->stream)) { // else another node sets the pace
        pw_stream_trigger_process(share->stream);
    }
}

void job_pipewire_out(const Job *job) {
    static Share share;
    int width = (int)job->numbers[0];
    int height = (int)job->numbers[1];
    share.size = SPA_RECTANGLE((uint32_t)width, (uint32_t)height);
    AVFrame *picture = frame_create(AV_PIX_FMT_NV12, width, height);
    // FFmpeg's quick way to RGB starts from three planes.
    Converter planar = {AV_PIX_FMT_YUV420P, width, height, AVCOL_SPC_BT709, .is_hurried = true};
    Converter converters[ARRAY_LENGTH(FORMATS)];
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++) {
        converters[i] =
            (Converter){FORMATS[i].pixels, width, height, AVCOL_SPC_SMPTE170M, .is_hurried = true};
    }
    connection_open(&share.connection);
    offer(&share, job->path);
    pw_thread_loop_unlock(share.connection.loop);

    for (Parcel parcel;
         fread(&parcel, sizeof parcel, 1, stdin) == 1 && parcel_read_picture(picture);) {
        pw_thread_loop_lock(share.connection.loop);
        if (pw_stream_get_state(share.stream, NULL) == PW_STREAM_STATE_STREAMING) {
            AVFrame *source = converter_convert(&planar, picture);
            source->colorspace = AVCOL_SPC_BT709;
            if (format_is_yuv(FORMATS[share.format].pixels)) { // to another matrix, by way of RGB
                source = converter_convert(&converters[0], source);
            }
            send_picture(&share, converter_convert(&converters[share.format], source),
                         parcel.picture);
        }
        pw_thread_loop_unlock(share.connection.loop);
    }
}
