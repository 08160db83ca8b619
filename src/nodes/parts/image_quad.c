#include "nodes/parts/image_quad.h"

#include "base/log.h"
#include "base/maths.h"

const ProgramSpec IMAGE_QUAD_PROGRAM = {.fragment = "image_quad/place.frag"};

// In frame heights.
static float fitted_height(const Node *node, float aspect, bool covers) {
    float as_wide = size_aspect(node->canvas.size) / aspect;
    return covers ? fmaxf(as_wide, 1) : fminf(as_wide, 1);
}

static Size size_of(const Node *node, const SourceImage *image) {
    return image->frame ? frame_upload_size(node, image->frame)
                        : (Size){image->bitmap.width, image->bitmap.height};
}

static Texture new_texture(Scope *scope, Size size) {
    Texture texture =
        size.width > 0 ? scope_mipmapped_texture(scope, GL_SRGB8_ALPHA8, size) : (Texture){0};
    if (scope->failed) {
        log_limited("%s", scope->reason.text);
        return (Texture){0};
    }
    return texture;
}

static void begin_fade(ImageQuad *quad, Scope *scope, Size size) {
    scope_drop_texture(scope, &quad->images[1].texture);
    quad->images[1] = quad->images[0];
    quad->images[0].texture = new_texture(scope, size);
    // What is there from the first tick has not changed.
    quad->arrival = quad->has_followed ? 0 : 1;
}

// True if it began a fade.
static bool take_image(ImageQuad *quad, Node *node, const SourceImage *image) {
    Texture *texture = &quad->images[0].texture;
    Size size = size_of(node, image);
    bool fits = size_equal(texture->size, size);
    bool fades = image->frame ? !fits : !(image->is_reading && quad->is_reading);
    if (fades) {
        begin_fade(quad, &node->scope, size);
    } else if (!fits) {
        scope_drop_texture(&node->scope, texture);
        *texture = new_texture(&node->scope, size);
    }
    quad->revision = image->revision;
    quad->is_reading = image->is_reading;
    if (!texture->id) {
        return fades;
    }
    if (image->frame) {
        frame_upload(&quad->upload, node, image->frame, texture);
    } else {
        texture_write(texture, GL_UNSIGNED_BYTE, image->bitmap.pixels);
        quad->images[0].is_dark = image->is_dark; // an animation goes by its first frame
    }
    texture_update_mipmaps(texture);
    return fades;
}

// A camera cannot be stopped, and another deck may be showing it, so its frames are passed over.
static bool holds_camera(const ImageQuad *quad, const Node *node) {
    const VideoFrame *frame = node->image->frame;
    return node->speed == 0 && quad->images[0].texture.id && frame && frame->length == 0 &&
           !frame->is_only;
}

bool image_quad_follow(ImageQuad *quad, Node *node) {
    bool is_due =
        node->image && node->image->revision != quad->revision && !holds_camera(quad, node);
    bool began_fade = is_due && take_image(quad, node, node->image);
    quad->has_followed = true;
    quad->arrival =
        fminf(quad->arrival + TICK_SECONDS / fmaxf(node_number(node, "fade"), TICK_SECONDS), 1);
    return began_fade;
}

void image_quad_draw(const ImageQuad *quad, const Node *node, QuadPlacement placement,
                     const Texture *output) {
    Pass pass = node_pass(node, &IMAGE_QUAD_PROGRAM);
    float images[2][4] = {{1, 1}, {1, 1}};
    float shifts[2][2] = {0};
    for (int i = 0; i < 2; i++) {
        const Texture *texture = &quad->images[i].texture;
        bind_sampler_or_black(i, texture);
        if (texture->id) {
            GLint wrap = placement.tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE;
            bound_texture_wrap(GL_TEXTURE_2D, wrap);
            images[i][1] =
                placement.size * fitted_height(node, size_aspect(texture->size), placement.covers);
            images[i][0] = images[i][1] * size_aspect(texture->size);
            images[i][2] = i == 0 ? quad->arrival : 1 - quad->arrival;
            images[i][3] = placement.lightens && quad->images[i].is_dark ? 1 : 0;
            anchor_shift(node, images[i][0], images[i][1], shifts[i]);
        }
    }
    pass_vectors(pass, "images", images[0], 2);
    pass_floats(pass, "new_shift", shifts[0], 2);
    pass_floats(pass, "old_shift", shifts[1], 2);
    pass_size(pass, "frame", output->size);
    pass_floats(pass, "scroll", placement.scroll, 2);
    pass_float(pass, "angle", placement.turn + radians(node_number(node, "rotation")));
    pass_int(pass, "tiles", placement.tiles);
    pass_int(pass, "is_mirrored", placement.is_mirrored);
    pass_int(pass, "is_stencil", placement.is_stencil);
    cover(output);
}
