// Decodes one picture, and sends it upright and no larger than myxo wants it.
#include <libavutil/imgutils.h>
#include <libavutil/pixdesc.h>
#include <stdlib.h>
#include <string.h>

#include "media/ffmpeg/job.h"
#include "media/ffmpeg/layout.h"
#include "media/ffmpeg/orientation.h"
#include "media/ffmpeg/svg.h"
#include "media/ffmpeg/tiff.h"
#include "media/ffmpeg/versions.h"
#include "media/protocol.h"

// The top row comes first.
typedef struct {
    Bitmap bitmap;
    Orientation orientation;
    bool plays;
} Still;

static AVFrame *decode(Input *input) {
    AVFrame *frame = job_check_memory(av_frame_alloc());
    if (!input_read(input, frame)) {
        job_fail("it is damaged or cut off: no picture comes from it");
    }
    return frame;
}

// As much of the frame as lies on the bitmap.
static void paste(Bitmap *bitmap, AVFrame *frame, int left, int top) {
    Converter converter = {AV_PIX_FMT_RGBA, frame->width, .height = frame->height};
    const AVFrame *rgba = converter_convert(&converter, frame);
    int width = FFMIN(frame->width, bitmap->width - left);
    if (left >= 0 && top >= 0 && width > 0 && top < bitmap->height) {
        av_image_copy_plane(bitmap->pixels[(ptrdiff_t)top * bitmap->width + left],
                            4 * bitmap->width, rgba->data[0], rgba->linesize[0], 4 * width,
                            FFMIN(frame->height, bitmap->height - top));
    }
    converter_free(&converter);
}

// A phone's HEIC photo is a grid of tiles, each in a stream of its own. False if this is not one.
static bool decode_tiles(Input *input, Still *still) {
#if HAS_FFMPEG_7_1
    for (unsigned index = 0; index < input->container->nb_stream_groups; index++) {
        const AVStreamGroup *group = input->container->stream_groups[index];
        if (group->type != AV_STREAM_GROUP_PARAMS_TILE_GRID) {
            continue;
        }
        const AVStreamGroupTileGrid *grid = group->params.tile_grid;
        still->bitmap = bitmap_create(grid->width, grid->height);
        for (unsigned i = 0; i < grid->nb_tiles; i++) {
            AVStream *stream = group->streams[grid->offsets[i].idx];
            input_choose(input, stream);
            av_seek_frame(input->container, stream->index, 0, AVSEEK_FLAG_BACKWARD);
            AVFrame *tile = decode(input);
            paste(&still->bitmap, tile, grid->offsets[i].horizontal, grid->offsets[i].vertical);
            if (i == 0) {
                still->orientation = orientation_of(input, tile, grid_display_matrix(grid));
            }
            av_frame_free(&tile);
        }
        return true;
    }
#endif
    (void)input, (void)still;
    return false;
}

// FFmpeg takes these without complaint, and gives black or the wrong colours.
static void refuse_misread_tiff(const char *path, const AVFrame *frame) {
    enum { JPEG_COMPRESSION = 7, CMYK_MODEL = 5 };
    bool is_deep = av_pix_fmt_desc_get(frame->format)->comp[0].depth > 8;
    if (tiff_find_number(path, TIFF_COMPRESSION) == JPEG_COMPRESSION ||
        (is_deep && tiff_find_number(path, TIFF_COLOR_MODEL) == CMYK_MODEL)) {
        job_fail("it is a TIFF in JPEG compression or 16-bit CMYK, which FFmpeg misreads; save it "
                 "as a PNG");
    }
}

static Still decode_still(const char *path) {
    Input input = {path, AVMEDIA_TYPE_VIDEO, .is_strict = true};
    Still still = {0};
    input_open(&input);
    if (decode_tiles(&input, &still)) {
        return still;
    }
    AVFrame *frame = decode(&input);
    if (input.decoder->codec_id == AV_CODEC_ID_TIFF) {
        refuse_misread_tiff(path, frame);
    }
    still.bitmap = bitmap_create(frame->width, frame->height);
    still.orientation = orientation_of(&input, frame, NULL);
    paste(&still.bitmap, frame, 0, 0);
    // The second picture in a phone's JPEG is a map of depth or of brightness.
    input.is_strict = false;
    still.plays = frame_transfer(frame) != TRANSFER_SDR ||
                  (!input_is_picture(&input) && input_read(&input, frame));
    av_frame_free(&frame);
    return still;
}

static void send_upright(const Still *still) {
    const Bitmap *stored = &still->bitmap;
    Orientation turn = still->orientation;
    StillAnswer answer = {turn.swaps ? stored->height : stored->width,
                          turn.swaps ? stored->width : stored->height, still->plays};
    Bitmap upright = bitmap_create(answer.width, answer.height);
    uint8_t(*pixel)[4] = upright.pixels;
    for (int y = upright.height - 1; y >= 0; y--) {
        for (int x = 0; x < upright.width; x++) {
            int column = turn.swaps ? y : x;
            int row = turn.swaps ? x : y;
            column = turn.mirrors[0] ? stored->width - 1 - column : column;
            row = turn.mirrors[1] ? stored->height - 1 - row : row;
            memcpy(pixel++, stored->pixels[row * stored->width + column], sizeof *pixel);
        }
    }
    job_answer(&answer, sizeof answer);
    job_answer(upright.pixels, bitmap_area(&upright) * sizeof *pixel);
    free(upright.pixels);
}

void job_still(const Job *job) {
    StillPlan plan = {(int)job->numbers[0], job->numbers[1] != 0, (int)job->numbers[2],
                      (int)job->numbers[3], job->numbers[4] != 0};
    Still still = svg_is_likely(job->path) ? (Still){.bitmap = svg_draw(job->path, plan)}
                                           : decode_still(job->path);
    if (plan.premultiplies) {
        bitmap_premultiply(&still.bitmap);
    }
    bitmap_shrink(&still.bitmap, plan.longest);
    send_upright(&still);
}
