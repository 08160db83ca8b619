#include "media/ffmpeg/model/texture.h"

#include <libavcodec/avcodec.h>
#include <libavutil/imgutils.h>

#include "base/memory.h"
#include "media/ffmpeg/converter.h"
#include "media/ffmpeg/job.h"

enum { MOST_PIXELS = 8192 * 8192 };

// The last two take nearly anything for their own.
static const enum AVCodecID CODECS[] = {AV_CODEC_ID_PNG,  AV_CODEC_ID_WEBP,  AV_CODEC_ID_BMP,
                                        AV_CODEC_ID_TIFF, AV_CODEC_ID_MJPEG, AV_CODEC_ID_TARGA};

static bool decode_as(enum AVCodecID id, const AVPacket *packet, AVFrame *frame) {
    const AVCodec *codec = avcodec_find_decoder(id);
    AVCodecContext *decoder = job_check_memory(avcodec_alloc_context3(codec));
    decoder->max_pixels = MOST_PIXELS;
    bool ok = codec && avcodec_open2(decoder, codec, NULL) == 0 &&
              avcodec_send_packet(decoder, packet) == 0 &&
              avcodec_receive_frame(decoder, frame) == 0;
    avcodec_free_context(&decoder);
    return ok;
}

static Bitmap bitmap_of(AVFrame *frame) {
    Converter converter = {AV_PIX_FMT_RGBA, frame->width, frame->height, .is_hurried = true};
    const AVFrame *rgba = converter_convert(&converter, frame);
    Bitmap bitmap = {.width = frame->width, .height = frame->height};
    bitmap.pixels = job_check_memory(calloc(bitmap_area(&bitmap), sizeof *bitmap.pixels));
    av_image_copy_plane(bitmap.pixels[bitmap_area(&bitmap) - (size_t)bitmap.width],
                        -4 * bitmap.width, rgba->data[0], rgba->linesize[0], 4 * bitmap.width,
                        bitmap.height);
    converter_free(&converter);
    return bitmap;
}

static Bitmap decode(const void *bytes, size_t size) {
    AVPacket *packet = job_check_memory(av_packet_alloc());
    AVFrame *frame = job_check_memory(av_frame_alloc());
    job_check(av_new_packet(packet, (int)size));
    memcpy(packet->data, bytes, size);
    Bitmap bitmap = {0};
    for (int i = 0; !bitmap.pixels && i < ARRAY_LENGTH(CODECS); i++) {
        if (decode_as(CODECS[i], packet, frame)) {
            bitmap = bitmap_of(frame);
        }
    }
    av_frame_free(&frame);
    av_packet_free(&packet);
    return bitmap;
}

// assimp names those that a model holds *0, *1 and so on.
Bitmap model_texture_read(const struct aiScene *scene, ModelFolder *folder, const char *name) {
    Bitmap bitmap = {0};
    int index = 0;
    if (name[0] == '*' && text_to_int(name + 1, 0, (int)scene->mNumTextures - 1, &index)) {
        const struct aiTexture *held = scene->mTextures[index];
        bitmap = held->pcData ? decode(held->pcData, held->mWidth) : bitmap;
        name = "a texture within itself";
    } else {
        FileText file = model_folder_read(folder, name);
        bitmap = file.bytes ? decode(file.bytes, file.size) : bitmap;
        free(file.bytes);
    }
    if (!bitmap.pixels) {
        model_folder_note_lack(
            folder, name, "is damaged, over 8192x8192, or no PNG, JPEG, WebP, BMP, TIFF or TGA");
    }
    return bitmap;
}
