// Reads a model through assimp, and sends it as one mesh.
#include <assimp/cimport.h>
#include <assimp/postprocess.h>
#include <cglm/cglm.h>
#include <string.h>

#include "base/file_type.h"
#include "media/ffmpeg/job.h"
#include "media/ffmpeg/model/flatten.h"
#include "media/mesh_simplify.h"
#include "media/mesh_weld.h"
#include "media/protocol.h"
#include "os/program.h"

static const size_t MOST_BYTES = (size_t)2 << 30;
enum { CREASE_DEGREES = 40 };

// A file's ending chooses its importer. If that one will not have it, assimp says this and goes on
// to offer it to dozens of others, which its C interface cannot switch off.
static void on_log(const char *line, char *unused) { // NOLINT(readability-non-const-parameter)
    (void)unused;
    if (strstr(line, "File extension not known")) {
        job_fail("it is damaged or cut off, or else not what its name says");
    }
}

static _Noreturn void fail_import(const ModelFolder *folder) {
    const char *error = aiGetErrorString();
    if (strstr(error, "bad_alloc")) {
        job_check_memory(NULL);
    }
    if (folder->lack) {
        job_fail("%s", folder->lack);
    }
    job_fail("it is damaged, or of a kind that assimp cannot read (%.160s)", error);
}

// Cutting a face into triangles would read past the vertices.
static void check_faces(const struct aiMesh *part) {
    for (unsigned i = 0; part->mFaces && i < part->mNumFaces; i++) {
        const struct aiFace *face = &part->mFaces[i];
        bool ok = face->mNumIndices > 0;
        for (unsigned corner = 0; corner < face->mNumIndices; corner++) {
            ok &= face->mIndices[corner] < part->mNumVertices;
        }
        if (!ok) {
            job_fail("it is damaged or cut off: a face lacks its corners");
        }
    }
}

// assimp would read these without complaint, as a heap of triangles.
static void refuse_packed_gltf(ModelFolder *folder) {
    enum { GLB_HEADER_BYTES = 20 }; // after which its text runs up to the first zero
    FileText file = model_folder_read(folder, path_name(folder->model));
    const char *text = file.size > GLB_HEADER_BYTES ? file.bytes : "";
    text += strncmp(text, "glTF", 4) == 0 ? GLB_HEADER_BYTES : 0;
    if (strstr(text, "\"KHR_mesh_quantization\"") || strstr(text, "_meshopt_compression\"")) {
        job_fail("it is quantised or packed with meshopt, which assimp misreads; export it without "
                 "compression");
    }
    free(file.bytes);
}

static const struct aiScene *import(ModelFolder *folder) {
    if (file_type_of_name(folder->model) != FILE_TYPE_MODEL) {
        job_fail("it is no glTF, OBJ, PLY or STL file; export it as .glb");
    }
    if (path_has_ending(folder->model, ".gltf .glb ")) {
        refuse_packed_gltf(folder);
    }
    aiAttachLogStream(&(struct aiLogStream){on_log, NULL});
    struct aiFileIO io = model_folder_io(folder);
    const struct aiScene *scene = aiImportFileEx(path_name(folder->model), 0, &io);
    if (!scene) {
        fail_import(folder);
    }
    bool has_polygons = false;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        check_faces(scene->mMeshes[i]);
        has_polygons |= (scene->mMeshes[i]->mPrimitiveTypes & aiPrimitiveType_POLYGON) != 0;
    }
    if (has_polygons && !aiApplyPostProcessing(scene, aiProcess_Triangulate)) {
        fail_import(folder);
    }
    return scene;
}

// A point that has no normal faces away from the middle.
static void finish_cloud(Mesh *mesh) {
    int count = mesh->vertex_count < MOST_MODEL_VERTICES ? mesh->vertex_count : MOST_MODEL_VERTICES;
    for (int i = 0; i < count; i++) {
        MeshVertex vertex = mesh->vertices[(int64_t)i * mesh->vertex_count / count];
        if (glm_vec3_eq(vertex.normal, 0)) {
            glm_vec3_normalize_to(
                glm_vec3_norm(vertex.position) > 1e-4f ? vertex.position : GLM_YUP, vertex.normal);
        }
        mesh->vertices[i] = vertex;
    }
    mesh->vertex_count = count;
}

static void send(const Mesh *mesh, const ModelFolder *folder) {
    ModelAnswer answer = {mesh->vertex_count, mesh->triangle_count, mesh->texture.width,
                          .texture_height = mesh->texture.height};
    for (int i = 0; i < folder->read.count; i++) {
        answer.path_bytes += (int)strlen(folder->read.items[i]) + 1;
    }
    text_put(answer.flaw, sizeof answer.flaw, "%s", folder->lack ? folder->lack : "");
    job_answer(&answer, sizeof answer);
    job_answer(mesh->vertices, (size_t)mesh->vertex_count * sizeof *mesh->vertices);
    if (mesh->triangles) {
        job_answer(mesh->triangles, (size_t)mesh->triangle_count * sizeof *mesh->triangles);
    }
    if (mesh->texture.pixels) {
        job_answer(mesh->texture.pixels,
                   bitmap_area(&mesh->texture) * sizeof *mesh->texture.pixels);
    }
    for (int i = 0; i < folder->read.count; i++) {
        job_answer(folder->read.items[i], strlen(folder->read.items[i]) + 1);
    }
}

void job_model(const Job *job) {
    program_limit_memory(MOST_BYTES);
    ModelFolder folder = model_folder_of(job->path);
    const struct aiScene *scene = import(&folder);
    Mesh mesh = model_flatten(scene, &folder);
    aiReleaseImport(scene);
    mesh_fit(&mesh);
    if (mesh.triangle_count > MOST_MODEL_TRIANGLES) {
        mesh = mesh_simplified(&mesh, MOST_MODEL_TRIANGLES);
    } else if (mesh.triangle_count > 0) {
        mesh_weld(&mesh, CREASE_DEGREES);
    } else {
        finish_cloud(&mesh);
    }
    if (!mesh_fit(&mesh)) { // again, without the vertices that no triangle uses
        job_fail("there is nothing in it to show");
    }
    send(&mesh, &folder);
}
