#include "media/ffmpeg/linux/pipewire/picture.h"

#include <libavutil/imgutils.h>

#include "base/memory.h"
#include "media/ffmpeg/converter.h"
#include "media/ffmpeg/job.h"
#include "media/protocol.h"

static const struct {
    enum spa_video_format id;
    enum AVPixelFormat pixels;
} FORMATS[] = {
    {SPA_VIDEO_FORMAT_RGBA, AV_PIX_FMT_RGBA},    {SPA_VIDEO_FORMAT_BGRA, AV_PIX_FMT_BGRA},
    {SPA_VIDEO_FORMAT_RGBx, AV_PIX_FMT_RGB0},    {SPA_VIDEO_FORMAT_BGRx, AV_PIX_FMT_BGR0},
    {SPA_VIDEO_FORMAT_NV12, AV_PIX_FMT_NV12},    {SPA_VIDEO_FORMAT_I420, AV_PIX_FMT_YUV420P},
    {SPA_VIDEO_FORMAT_YUY2, AV_PIX_FMT_YUYV422}, {SPA_VIDEO_FORMAT_UYVY, AV_PIX_FMT_UYVY422},
    {SPA_VIDEO_FORMAT_RGB, AV_PIX_FMT_RGB24},    {SPA_VIDEO_FORMAT_BGR, AV_PIX_FMT_BGR24},
};

const struct spa_pod *picture_formats(struct spa_pod_builder *builder) {
    struct spa_pod_frame object;
    struct spa_pod_frame choice;
    spa_pod_builder_push_object(builder, &object, SPA_TYPE_OBJECT_Format, SPA_PARAM_EnumFormat);
    // clang-format off
    spa_pod_builder_add(builder,
        SPA_FORMAT_mediaType, SPA_POD_Id(SPA_MEDIA_TYPE_video),
        SPA_FORMAT_mediaSubtype, SPA_POD_Id(SPA_MEDIA_SUBTYPE_raw),
        SPA_FORMAT_VIDEO_size, SPA_POD_CHOICE_RANGE_Rectangle(&SPA_RECTANGLE(1280, 720),
            &SPA_RECTANGLE(1, 1), &SPA_RECTANGLE(MOST_PICTURE_SIDE, MOST_PICTURE_SIDE)),
        SPA_FORMAT_VIDEO_framerate, SPA_POD_CHOICE_RANGE_Fraction(&SPA_FRACTION(60, 1),
            &SPA_FRACTION(0, 1), &SPA_FRACTION(1000, 1)),
        0);
    // clang-format on
    spa_pod_builder_prop(builder, SPA_FORMAT_VIDEO_format, 0);
    spa_pod_builder_push_choice(builder, &choice, SPA_CHOICE_Enum, 0);
    spa_pod_builder_id(builder, FORMATS[0].id); // a choice starts with its default
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++) {
        spa_pod_builder_id(builder, FORMATS[i].id);
    }
    spa_pod_builder_pop(builder, &choice);
    return spa_pod_builder_pop(builder, &object);
}

static enum AVColorSpace matrix_of(enum spa_video_color_matrix tag, bool is_camera) {
    switch (tag) {
    case SPA_VIDEO_COLOR_MATRIX_BT601:
        return AVCOL_SPC_SMPTE170M;
    case SPA_VIDEO_COLOR_MATRIX_BT709:
        return AVCOL_SPC_BT709;
    case SPA_VIDEO_COLOR_MATRIX_BT2020:
        return AVCOL_SPC_BT2020_NCL;
    default:
        return is_camera ? AVCOL_SPC_SMPTE170M : AVCOL_SPC_UNSPECIFIED;
    }
}

AVFrame *picture_create(const struct spa_video_info_raw *format, bool is_camera) {
    for (int i = 0; i < ARRAY_LENGTH(FORMATS); i++) {
        if (FORMATS[i].id == format->format) {
            job_check_size((int)format->size.width, (int)format->size.height);
            AVFrame *picture =
                frame_create(FORMATS[i].pixels, (int)format->size.width, (int)format->size.height);
            picture->colorspace = matrix_of(format->color_matrix, is_camera);
            picture->color_range = format->color_range == SPA_VIDEO_COLOR_RANGE_0_255
                                       ? AVCOL_RANGE_JPEG
                                       : AVCOL_RANGE_UNSPECIFIED;
            return picture;
        }
    }
    job_fail("its pixels are of a kind that myxo does not read");
}

// Each plane has a block of the buffer, or else follows the last. Only a block says how far apart
// its rows are, and not always; GStreamer's are then a multiple of four bytes.
bool picture_copy(AVFrame *picture, const struct spa_buffer *buffer) {
    const uint8_t *planes[4] = {0};
    int strides[4] = {0};
    const struct spa_data *block = NULL;
    int64_t at = 0;
    for (int i = 0; i < av_pix_fmt_count_planes(picture->format); i++) {
        int row = av_image_get_linesize(picture->format, picture->width, i);
        int rows = i > 0 ? (picture->height + 1) / 2 : picture->height;
        if (i < (int)buffer->n_datas) {
            block = &buffer->datas[i];
            at = block->chunk->offset;
            strides[i] = block->chunk->stride;
        } else if (block && block->chunk->stride > 0) {
            bool is_halved = picture->format == AV_PIX_FMT_YUV420P;
            strides[i] = is_halved ? (strides[0] / 2 + 3) & ~3 : strides[0];
        }
        strides[i] = strides[i] >= row ? strides[i] : FFALIGN(row, 4);
        if (!block || !block->data || block->chunk->size == 0 ||
            block->chunk->flags & SPA_CHUNK_FLAG_CORRUPTED ||
            at + (int64_t)strides[i] * (rows - 1) + row > block->maxsize) {
            return false;
        }
        planes[i] = (const uint8_t *)block->data + at;
        at += (int64_t)strides[i] * (i > 0 ? rows : FFALIGN(rows, 2));
    }
    av_image_copy(picture->data, picture->linesize, planes, strides, picture->format,
                  picture->width, picture->height);
    return true;
}
