#include "nodes/parts/frame_upload.h"

#include <string.h>

#include "base/maths.h"

// Most clips are opaque and in BT.709, and need pay for nothing more.
enum { ANY, PLAIN };
const ProgramSpec FRAME_UPLOAD_PROGRAMS[] = {
    [ANY] = {.fragment = "image_quad/convert.frag"},
    [PLAIN] = {.fragment = "image_quad/convert.frag", .defines = {"PLAIN"}},
};

// A clip far larger than the frame would only cost time. At half its size, each pixel is the mean
// of four, and some detail is still spare for `size` to show.
Size frame_upload_size(const Node *node, const VideoFrame *frame) {
    enum { HD_SIDE = 1920 };
    Size whole = {frame->layout->width, frame->layout->height};
    Size half = {divide_up(whole.width, 2), divide_up(whole.height, 2)};
    Size canvas = node->canvas.size;
    bool has_spare = 2 * half.width >= 3 * canvas.width && 2 * half.height >= 3 * canvas.height;
    bool is_hd = canvas.width <= HD_SIDE && canvas.height <= HD_SIDE;
    return has_spare || (is_hd && (half.width >= HD_SIDE || half.height >= HD_SIDE)) ? half : whole;
}

static void write_plane(Texture *texture, Scope *scope, const Plane *plane, const uint8_t *pixels) {
    static const GLenum FORMATS[][3] = {
        {GL_RED, GL_R8, GL_R16}, {GL_RG, GL_RG8, GL_RG16}, {GL_RGBA, GL_RGBA8, GL_RGBA16}};
    const GLenum *formats = FORMATS[plane->channels / 2];
    Size size = {plane->width, plane->height};
    if (texture->format != formats[plane->depth] || !size_equal(texture->size, size)) {
        scope_drop_texture(scope, texture);
        *texture = scope_upload_texture(scope, formats[plane->depth], size);
    }
    if (!scope->failed) {
        texture_write_channels(texture, formats[0],
                               plane->depth == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE,
                               pixels + plane->offset);
    }
}

void frame_upload_planes(FrameUpload *upload, Scope *scope, const VideoFrame *frame) {
    for (int i = 0; i < frame->layout->plane_count; i++) {
        write_plane(&upload->planes[i], scope, &frame->layout->planes[i], frame->pixels);
    }
}

void frame_upload(FrameUpload *upload, Node *node, const VideoFrame *frame, const Texture *target) {
    const FrameLayout *layout = frame->layout;
    float placings[MOST_PLANES][4] = {0};
    float weights[MOST_PLANES][4][4] = {0};
    for (int i = 0; i < layout->plane_count; i++) {
        memcpy(placings[i], layout->planes[i].placing, sizeof *placings);
        memcpy(weights[i], layout->planes[i].weights, sizeof *weights);
    }
    frame_upload_planes(upload, &node->scope, frame);
    if (node->scope.failed) {
        return;
    }
    bool is_plain =
        layout->bias[3] == 1 && layout->transfer == TRANSFER_SDR && layout->to_bt709[0][0] == 1;
    Pass pass = node_pass(node, &FRAME_UPLOAD_PROGRAMS[is_plain ? PLAIN : ANY]);
    for (int i = 0; i < MOST_PLANES; i++) {
        bind_sampler_or_black(i, &upload->planes[i]);
    }
    Orientation turn = layout->orientation;
    pass_vectors(pass, "placings", placings[0], MOST_PLANES);
    pass_matrices(pass, "weights", weights[0][0], MOST_PLANES);
    pass_floats(pass, "bias", layout->bias, 4);
    pass_int(pass, "swaps", turn.swaps);
    pass_floats(pass, "mirrors", (float[]){turn.mirrors[0], turn.mirrors[1]}, 2);
    pass_int(pass, "transfer", (int)layout->transfer);
    pass_floats(pass, "to_bt709", layout->to_bt709[0], 16);
    cover(target);
}
