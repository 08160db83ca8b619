#include "media/ffmpeg/model/flatten.h"

#include <assimp/GltfMaterial.h>
#include <cglm/cglm.h>
#include <string.h>

#include "base/file_type.h"
#include "base/maths.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/model/atlas.h"

enum { MOST_MILLIONS_OF_TRIANGLES = 2, MOST_MILLIONS_OF_VERTICES = 6 };

typedef struct {
    const struct aiScene *scene;
    bool is_gltf; // whose colours are in linear light, and multiply each other
    bool is_stl;  // whose normals are those of its facets, at best
    Mesh mesh;
    Atlas atlas;
} Flattening;

// What a part's material makes of it.
typedef struct {
    struct aiColor4D color;
    int tile;
    const struct aiVector3D *coordinates;
    struct aiUVTransform transform;
} Paint;

static void find_texture(Flattening *work, const struct aiMesh *part,
                         const struct aiMaterial *material, Paint *paint) {
    const enum aiTextureType type = aiTextureType_DIFFUSE;
    struct aiString name;
    unsigned set = 0;
    enum aiTextureMapMode wraps[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(material, type, 0, &name, NULL, &set, NULL, NULL, wraps, NULL) !=
            aiReturn_SUCCESS ||
        name.length == 0 || set >= AI_MAX_NUMBER_OF_TEXTURECOORDS || !part->mTextureCoords[set]) {
        return;
    }
    struct aiString alpha = {0};
    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &alpha);
    aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM(type, 0), &paint->transform);
    paint->coordinates = part->mTextureCoords[set];
    paint->tile = atlas_find_tile(
        &work->atlas,
        (Tile){name.data, {wraps[0], wraps[1]}, .has_holes = !text_same(alpha.data, "OPAQUE")});
}

static Paint paint_of(Flattening *work, const struct aiMesh *part) {
    Paint paint = {{1, 1, 1, 1}, NO_TILE, .transform.mScaling = {1, 1}};
    if (part->mMaterialIndex >= work->scene->mNumMaterials) {
        return paint;
    }
    const struct aiMaterial *material = work->scene->mMaterials[part->mMaterialIndex];
    find_texture(work, part, material, &paint);
    struct aiString name = {0};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    bool is_bare = paint.tile == NO_TILE && !part->mColors[0];
    if (work->is_gltf || (is_bare && !text_same(name.data, AI_DEFAULT_MATERIAL_NAME))) {
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &paint.color);
    }
    // What only glows would otherwise be black.
    struct aiColor4D glow = {0};
    if (is_bare && aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE) == 0) {
        aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &glow);
    }
    paint.color = (struct aiColor4D){paint.color.r + glow.r, paint.color.g + glow.g,
                                     paint.color.b + glow.b, 1};
    return paint;
}

static uint8_t color_byte(float level, bool is_linear) {
    level = clamp(level, 0, 1);
    if (is_linear) {
        level = level < 0.0031308f ? 12.92f * level : 1.055f * powf(level, 1 / 2.4f) - 0.055f;
    }
    return (uint8_t)lrintf(255 * level);
}

// glTF scales and turns about the upper left corner. assimp has added to the offset, so as to turn
// about the middle, and that is taken off again.
static void place_on_texture(const Paint *paint, unsigned index, float uv[2]) {
    const float farthest = 1e4f;
    struct aiVector2D scale = paint->transform.mScaling;
    struct aiVector2D offset = paint->transform.mTranslation;
    float turn = -paint->transform.mRotation;
    vec2 place = {paint->coordinates[index].x * scale.x,
                  (paint->coordinates[index].y - 1) * scale.y};
    glm_vec2_rotate(place, turn, place);
    place[0] += offset.x - scale.x / 2 * (1 + sinf(turn) - cosf(turn));
    place[1] += offset.y + scale.y / 2 * (3 - sinf(turn) - cosf(turn));
    for (int axis = 0; axis < 2; axis++) {
        uv[axis] = clamp(place[axis], -farthest, farthest);
    }
}

static void add_vertices(Flattening *work, const struct aiMesh *part, mat4 placement) {
    Paint paint = paint_of(work, part);
    mat3 for_normals;
    glm_mat4_pick3t(placement, for_normals);
    glm_mat3_inv(for_normals, for_normals);
    for (unsigned i = 0; i < part->mNumVertices; i++) {
        struct aiColor4D own =
            part->mColors[0] ? part->mColors[0][i] : (struct aiColor4D){1, 1, 1, 1};
        MeshVertex vertex = {.color = {color_byte(own.r * paint.color.r, work->is_gltf),
                                       color_byte(own.g * paint.color.g, work->is_gltf),
                                       color_byte(own.b * paint.color.b, work->is_gltf), 255}};
        struct aiVector3D at = part->mVertices[i];
        glm_mat4_mulv3(placement, (vec3){at.x, at.y, at.z}, 1, vertex.position);
        if (!glm_vec3_isvalid(vertex.position)) {
            job_fail("it is damaged: the place of a vertex is not a number");
        }
        if (part->mNormals && !work->is_stl) {
            struct aiVector3D given = part->mNormals[i];
            vec3 normal;
            glm_mat3_mulv(for_normals, (vec3){given.x, given.y, given.z}, normal);
            if (isnormal(glm_vec3_norm2(normal))) {
                glm_vec3_divs(normal, glm_vec3_norm(normal), vertex.normal);
            }
        }
        if (paint.tile != NO_TILE) {
            place_on_texture(&paint, i, vertex.uv);
        }
        atlas_note_vertex(&work->atlas, paint.tile, vertex.uv);
        mesh_add_vertex(&work->mesh, vertex);
    }
}

static void add_part(Flattening *work, const struct aiMesh *part, mat4 placement) {
    Mesh *mesh = &work->mesh;
    if ((int64_t)mesh->triangle_count + part->mNumFaces >
            MOST_MILLIONS_OF_TRIANGLES * INT64_C(1000000) ||
        (int64_t)mesh->vertex_count + part->mNumVertices >
            MOST_MILLIONS_OF_VERTICES * INT64_C(1000000)) {
        job_fail("it is over the limit of %d million triangles or %d million points; simplify it",
                 MOST_MILLIONS_OF_TRIANGLES, MOST_MILLIONS_OF_VERTICES);
    }
    uint32_t first = (uint32_t)mesh->vertex_count;
    int is_mirrored = glm_mat4_det(placement) < 0;
    add_vertices(work, part, placement);
    for (unsigned i = 0; part->mFaces && i < part->mNumFaces; i++) {
        const unsigned *corners = part->mFaces[i].mIndices;
        if (part->mFaces[i].mNumIndices == 3) {
            mesh_add_triangle(mesh, first + corners[0], first + corners[1 + is_mirrored],
                              first + corners[2 - is_mirrored]);
        }
    }
}

static void add_node(Flattening *work, const struct aiNode *node, mat4 above) {
    mat4 placement;
    _Static_assert(sizeof placement == sizeof node->mTransformation, "assimp must use floats");
    memcpy(placement, &node->mTransformation, sizeof placement);
    glm_mat4_transpose(placement);
    glm_mat4_mul(above, placement, placement);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *part = work->scene->mMeshes[node->mMeshes[i]];
        if (part->mVertices && part->mNumVertices > 0 &&
            part->mPrimitiveTypes != aiPrimitiveType_LINE) {
            add_part(work, part, placement);
        }
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        add_node(work, node->mChildren[i], placement);
    }
}

Mesh model_flatten(const struct aiScene *scene, ModelFolder *folder) {
    Flattening work = {scene, path_has_ending(folder->model, ".gltf .glb "),
                       .is_stl = path_has_ending(folder->model, ".stl ")};
    if (scene->mRootNode) {
        add_node(&work, scene->mRootNode, GLM_MAT4_IDENTITY);
    }
    atlas_finish(&work.atlas, scene, folder, &work.mesh);
    return work.mesh;
}
