#include "nodes/model/body.h"

#include "nodes/parts/mesh_source.h"

// As in model/face.vert.
enum { ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_UV, ATTRIBUTE_COLOR, ATTRIBUTE_CELL };

static void describe_bytes(GLuint attribute, size_t offset) {
    glVertexAttribFormat(attribute, 3, GL_UNSIGNED_BYTE, GL_FALSE, (GLuint)offset);
    glVertexAttribBinding(attribute, 0);
    glEnableVertexAttribArray(attribute);
}

void body_init(Body *body, Node *node) {
    Scope *scope = &node->scope;
    body->vertices = scope_buffer(scope, sizeof(FigureVertex), NULL);
    body->triangles = scope_buffer(scope, sizeof(uint32_t[3]), NULL);
    body->strokes = scope_buffer(scope, sizeof(Stroke), NULL);
    body->stroke_view = scope_buffer_view(scope, body->strokes, GL_RGBA32F, 2 * MOST_STROKES);
    body->vertex_array = scope_vertex_array(scope);
}

static void take_texture(Body *body, Scope *scope, const Bitmap *bitmap) {
    scope_drop_texture(scope, &body->texture);
    body->texture = (Texture){0};
    if (bitmap->pixels) {
        body->texture =
            scope_mipmapped_texture(scope, GL_SRGB8_ALPHA8, (Size){bitmap->width, bitmap->height});
    }
    if (bitmap->pixels && !scope->failed) {
        texture_write(&body->texture, GL_UNSIGNED_BYTE, bitmap->pixels);
        bound_texture_wrap(GL_TEXTURE_2D, GL_REPEAT);
        texture_update_mipmaps(&body->texture);
    }
}

static void take_figure(Body *body, Scope *scope, const Figure *figure) {
    scope_refill_buffer(scope, body->vertices, (size_t)figure->vertex_count * sizeof(FigureVertex),
                        figure->vertices);
    scope_refill_buffer(scope, body->triangles,
                        (size_t)figure->triangle_count * sizeof(uint32_t[3]), figure->triangles);
    scope_refill_buffer(scope, body->strokes, (size_t)figure->stroke_count * sizeof(Stroke),
                        figure->strokes);
    glBindVertexArray(body->vertex_array);
    glBindVertexBuffer(0, body->vertices, 0, sizeof(FigureVertex));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, body->triangles);
    bound_vertices_describe(ATTRIBUTE_POSITION, 0, 3, offsetof(FigureVertex, own.position));
    bound_vertices_describe(ATTRIBUTE_NORMAL, 0, 3, offsetof(FigureVertex, own.normal));
    bound_vertices_describe(ATTRIBUTE_UV, 0, 2, offsetof(FigureVertex, own.uv));
    describe_bytes(ATTRIBUTE_COLOR, offsetof(FigureVertex, own.color));
    describe_bytes(ATTRIBUTE_CELL, offsetof(FigureVertex, cell));
}

void body_follow(Body *body, Node *node) {
    const Mesh *mesh = node_mesh(node);
    int revision = mesh ? node->image->revision : 0;
    if (revision == body->revision) {
        return;
    }
    body->revision = revision;
    body->facts.level_count = 0;
    if (mesh) {
        const Figure *figure = node->image->prepared;
        take_figure(body, &node->scope, figure);
        take_texture(body, &node->scope, &mesh->texture);
        body->facts = node->scope.failed ? body->facts : figure->facts;
    }
}

void body_draw_faces(const Body *body, Pass pass, const Level *level, int copies) {
    pass_int(pass, "has_texture", body->texture.id != 0);
    bind_sampler_or_black(0, &body->texture);
    glBindVertexArray(body->vertex_array);
    draw_triangle_run(level->first_triangle, level->triangle_count, copies);
}

void body_draw_strokes(const Body *body, Pass pass, int first, int count, int copies) {
    pass_int(pass, "first_stroke", first);
    bind_buffer_view(0, body->stroke_view);
    gpu_bind_empty_vertices();
    draw_arrays(GL_TRIANGLES, 6 * count, copies);
}
