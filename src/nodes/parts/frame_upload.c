#include "nodes/parts/frame_upload.h"

#include <string.h>

#include "base/maths.h"

const ProgramSpec FRAME_UPLOAD_PROGRAM = {.fragment = "image_quad/convert.frag"};

enum { HD_SIDE = 1920 };

// A 4K clip in an HD frame would only cost time. At half the size, each pixel is the mean of four.
Size frame_upload_size(const Node *node, const VideoFrame *frame) {
    Size size = {frame->layout->width, frame->layout->height};
    bool is_hd = node->canvas.size.width <= HD_SIDE && node->canvas.size.height <= HD_SIDE;
    return is_hd && (size.width >= 2 * HD_SIDE || size.height >= 2 * HD_SIDE)
               ? (Size){divide_up(size.width, 2), divide_up(size.height, 2)}
               : size;
}

static void write_plane(Texture *texture, Scope *scope, const Plane *plane, const uint8_t *pixels) {
    static const GLenum FORMATS[][3] = {
        {GL_RED, GL_R8, GL_R16}, {GL_RG, GL_RG8, GL_RG16}, {GL_RGBA, GL_RGBA8, GL_RGBA16}};
    const GLenum *formats = FORMATS[plane->channels / 2];
    Size size = {plane->width, plane->height};
    if (texture->format != formats[plane->depth] || !size_equal(texture->size, size)) {
        scope_drop_texture(scope, texture);
        *texture = scope_texture(scope, formats[plane->depth], size);
    }
    if (!scope->failed) {
        texture_write_channels(texture, formats[0],
                               plane->depth == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE,
                               pixels + plane->offset);
    }
}

void frame_upload(FrameUpload *upload, Node *node, const VideoFrame *frame, const Texture *target) {
    const FrameLayout *layout = frame->layout;
    float placings[MOST_PLANES][4] = {0};
    float weights[MOST_PLANES][4][4] = {0};
    for (int i = 0; i < layout->plane_count; i++) {
        write_plane(&upload->planes[i], &node->scope, &layout->planes[i], frame->pixels);
        memcpy(placings[i], layout->planes[i].placing, sizeof *placings);
        memcpy(weights[i], layout->planes[i].weights, sizeof *weights);
    }
    if (node->scope.failed) {
        return;
    }
    Pass pass = node_pass(node, &FRAME_UPLOAD_PROGRAM);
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
