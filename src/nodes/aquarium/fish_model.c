#include "nodes/aquarium/fish_model.h"

#include "base/log.h"
#include "media/mesh_simplify.h"

static const int MOST_TRIANGLES[FISH_LEVELS] = {4000, 400, 80};
enum { LONGEST_TEXTURE = 1024 };

typedef struct {
    Mesh mesh; // all levels in one
    FishDraw draws[FISH_LEVELS];
} Levels;

// Above 0 if it is thicker towards +x, as a fish is towards its head.
static float lean_of(const Mesh *mesh) {
    float lean = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        float normal[3];
        mesh_triangle_normal(mesh, i, normal);
        float along = 0;
        for (int corner = 0; corner < 3; corner++) {
            along += mesh->vertices[mesh->triangles[i][corner]].position[0];
        }
        lean += along * fabsf(normal[1]); // as it is seen from above
    }
    return lean;
}

static void head_along_x(Mesh *mesh) {
    const float up[3] = {0, 1, 0};
    float box[2][3];
    mesh_measure(mesh, box);
    if (box[1][2] > box[1][0]) {
        mesh_turn(mesh, (float[]){0, 0, 1}, up);
    }
    if (lean_of(mesh) < 0) {
        mesh_turn(mesh, (float[]){-1, 0, 0}, up);
    }
}

// A level with no texture is marked by coordinates below 0.
static void add_level(Levels *levels, int level, const Mesh *mesh) {
    uint32_t first = (uint32_t)levels->mesh.vertex_count;
    levels->draws[level] = (FishDraw){.index_count = 3 * (GLuint)mesh->triangle_count,
                                      .first_index = 3 * (GLuint)levels->mesh.triangle_count};
    for (int i = 0; i < mesh->vertex_count; i++) {
        MeshVertex vertex = mesh->vertices[i];
        vertex.uv[0] = mesh->texture.pixels ? vertex.uv[0] : -1;
        mesh_add_vertex(&levels->mesh, vertex);
    }
    for (int i = 0; i < mesh->triangle_count; i++) {
        const uint32_t *corners = mesh->triangles[i];
        mesh_add_triangle(&levels->mesh, first + corners[0], first + corners[1],
                          first + corners[2]);
    }
}

static void levels_free(void *prepared) {
    mesh_free(&((Levels *)prepared)->mesh);
    free(prepared);
}

void fish_model_prepare(SourceImage *image) {
    Mesh *mesh = &image->mesh;
    if (mesh->triangle_count == 0) {
        refuse(&image->flaw, "the model is a cloud of points, and fish need faces");
        return;
    }
    head_along_x(mesh);
    bitmap_shrink(&mesh->texture, LONGEST_TEXTURE);
    Levels *levels = memory_zeroed(1, sizeof *levels);
    for (int level = 0; level < FISH_LEVELS; level++) {
        bool is_heavy = mesh->triangle_count > MOST_TRIANGLES[level];
        Mesh light = is_heavy ? mesh_simplified(mesh, MOST_TRIANGLES[level]) : (Mesh){0};
        add_level(levels, level, is_heavy ? &light : mesh);
        mesh_free(&light);
    }
    image->prepared = levels;
    image->free_prepared = levels_free;
}

void fish_model_init(FishModel *model, Node *node) {
    *model = (FishModel){.vertices = scope_buffer(&node->scope, sizeof(MeshVertex), NULL),
                         .indices = scope_buffer(&node->scope, sizeof(uint32_t), NULL),
                         .draws = scope_buffer(&node->scope, sizeof(FishDraw[FISH_LEVELS]), NULL)};
}

void fish_model_follow(FishModel *model, Node *node) {
    const Levels *levels = node->image ? node->image->prepared : NULL;
    if (!levels || levels->mesh.triangle_count == 0 || node->scope.failed) {
        model->revision = 0;
        return;
    }
    if (model->revision == node->image->revision) {
        return;
    }
    Scope *scope = &node->scope;
    const Mesh *mesh = &levels->mesh;
    const Bitmap *picture = &node->image->mesh.texture;
    scope_refill_buffer(scope, model->vertices, (size_t)mesh->vertex_count * sizeof *mesh->vertices,
                        mesh->vertices);
    scope_refill_buffer(scope, model->indices,
                        (size_t)mesh->triangle_count * sizeof *mesh->triangles, mesh->triangles);
    buffer_write(model->draws, sizeof levels->draws, levels->draws);
    scope_drop_texture(scope, &model->texture);
    model->texture = picture->pixels
                         ? scope_mipmapped_texture(scope, GL_SRGB8_ALPHA8,
                                                   (Size){picture->width, picture->height})
                         : (Texture){0};
    if (scope->failed) {
        log_limited("%s", scope->reason.text);
    } else if (picture->pixels) {
        texture_write(&model->texture, GL_UNSIGNED_BYTE, picture->pixels);
        texture_update_mipmaps(&model->texture);
    }
    model->revision = scope->failed ? 0 : node->image->revision;
}
