#include "nodes/parts/image_quad.h"

#include "base/log.h"
#include "base/maths.h"

const ProgramSpec IMAGE_QUAD_PROGRAM = {.fragment = "image_quad/place.frag"};

float image_quad_fitted_height(const Node *node, float aspect, bool covers) {
    float as_wide = size_aspect(node->canvas.size) / aspect;
    return covers ? fmaxf(as_wide, 1) : fminf(as_wide, 1);
}

static void fill(const Texture *texture, const Bitmap *bitmap) {
    texture_write(texture, GL_UNSIGNED_BYTE, bitmap->pixels);
    texture_update_mipmaps(texture);
}

static Texture upload(Scope *scope, const Bitmap *bitmap) {
    if (!bitmap->pixels) {
        return (Texture){0};
    }
    Texture texture =
        scope_mipmapped_texture(scope, GL_SRGB8_ALPHA8, (Size){bitmap->width, bitmap->height});
    if (scope->failed) {
        log_limited("%s", scope->reason.text);
        return (Texture){0};
    }
    fill(&texture, bitmap);
    return texture;
}

void image_quad_step(ImageQuad *quad, Node *node) {
    const SourceImage *image = node->image;
    const Texture *shown = &quad->images[0].texture;
    bool is_new = image && image->revision != quad->revision;
    if (is_new && image->is_moving &&
        size_equal(shown->size, (Size){image->bitmap.width, image->bitmap.height})) {
        fill(shown, &image->bitmap);
        quad->revision = image->revision;
    } else if (is_new) {
        scope_drop_texture(&node->scope, &quad->images[1].texture);
        quad->images[1] = quad->images[0];
        quad->images[0].texture = upload(&node->scope, &image->bitmap);
        quad->images[0].lines = image->lines;
        quad->revision = image->revision;
        // What is there from the first tick has not changed.
        quad->arrival = quad->has_stepped ? 0 : 1;
    }
    quad->has_stepped = true;
    quad->arrival =
        fminf(quad->arrival + TICK_SECONDS / fmaxf(node_number(node, "fade"), TICK_SECONDS), 1);
}

void image_quad_draw(const ImageQuad *quad, const Node *node, QuadPlacement placement,
                     const Texture *output) {
    Pass pass = node_pass(node, &IMAGE_QUAD_PROGRAM);
    float images[2][4] = {{1, 1}, {1, 1}};
    for (int i = 0; i < 2; i++) {
        const Texture *texture = &quad->images[i].texture;
        bind_sampler_or_black(i, texture);
        if (texture->id) {
            GLint wrap = placement.tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE;
            bound_texture_wrap(GL_TEXTURE_2D, wrap);
            images[i][1] =
                placement.height_of(node, size_aspect(texture->size), quad->images[i].lines);
            images[i][0] = images[i][1] * size_aspect(texture->size);
            images[i][2] = i == 0 ? quad->arrival : 1 - quad->arrival;
        }
    }
    pass_vectors(pass, "images", images[0], 2);
    pass_size(pass, "frame", output->size);
    pass_floats(pass, "scroll", placement.scroll, 2);
    pass_float(pass, "angle", placement.turn + radians(node_number(node, "rotation")));
    pass_int(pass, "tiles", placement.tiles);
    pass_int(pass, "is_mirrored", placement.is_mirrored);
    pass_int(pass, "is_stencil", placement.is_stencil);
    cover(output);
}
