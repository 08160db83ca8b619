#include "nodes/parts/poster.h"

#include "base/log.h"
#include "base/maths.h"

const ProgramSpec POSTER_PROGRAM = {.fragment = "poster/poster.frag"};

void poster_init(Poster *poster, Node *node) {
    poster->scope = &node->scope;
}

float poster_fitted_height(const Node *node, float aspect, bool covers) {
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

void poster_step(Poster *poster, const Node *node) {
    const Artwork *artwork = node->artwork;
    const Texture *shown = &poster->sheets[0].texture;
    bool is_new = artwork && artwork->edition != poster->edition;
    if (is_new && artwork->is_moving &&
        size_equal(shown->size, (Size){artwork->bitmap.width, artwork->bitmap.height})) {
        fill(shown, &artwork->bitmap);
        poster->edition = artwork->edition;
    } else if (is_new) {
        scope_drop_texture(poster->scope, &poster->sheets[1].texture);
        poster->sheets[1] = poster->sheets[0];
        poster->sheets[0].texture = upload(poster->scope, &artwork->bitmap);
        poster->sheets[0].lines = artwork->lines;
        poster->edition = artwork->edition;
        // What is there from the first tick has not changed.
        poster->arrival = poster->has_stepped ? 0 : 1;
    }
    poster->has_stepped = true;
    poster->arrival =
        fminf(poster->arrival + TICK_SECONDS / fmaxf(node_number(node, "fade"), TICK_SECONDS), 1);
}

void poster_draw(const Poster *poster, const Node *node, Hanging hanging, const Texture *output) {
    Pass pass = node_pass(node, &POSTER_PROGRAM);
    float sheets[2][4] = {{1, 1}, {1, 1}};
    for (int i = 0; i < 2; i++) {
        const Texture *texture = &poster->sheets[i].texture;
        bind_sampler_or_black(i, texture);
        if (texture->id) {
            GLint wrap = hanging.tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE;
            bound_texture_wrap(GL_TEXTURE_2D, wrap);
            sheets[i][1] =
                hanging.height_of(node, size_aspect(texture->size), poster->sheets[i].lines);
            sheets[i][0] = sheets[i][1] * size_aspect(texture->size);
            sheets[i][2] = i == 0 ? poster->arrival : 1 - poster->arrival;
        }
    }
    pass_vectors(pass, "sheets", sheets[0], 2);
    pass_size(pass, "frame", output->size);
    pass_floats(pass, "scroll", hanging.scroll, 2);
    pass_float(pass, "angle", hanging.turn + radians(node_number(node, "rotation")));
    pass_int(pass, "tiles", hanging.tiles);
    pass_int(pass, "is_mirrored", hanging.is_mirrored);
    pass_int(pass, "is_stencil", hanging.is_stencil);
    cover(output);
}
