// The vertices in each cell of a grid become one, and the grid grows until few enough triangles
// are left. That takes any mesh, however torn.
#include "media/mesh_simplify.h"

#include <cglm/cglm.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "media/mesh_weld.h"

enum { FINEST_GRID = 1023, CREASE_DEGREES = 80 };

typedef struct {
    uint32_t cell; // 0 while it is unused
    float members;
    vec3 position; // this and the next are sums
    vec3 color;
} Cluster;

typedef struct {
    Cluster *clusters; // a hash table
    uint32_t size;
    uint32_t *of_vertex;
} Clusters;

// False if they would crowd the table, and so are far too many.
static bool gather(const Mesh *mesh, float cells, Clusters *table) {
    memset(table->clusters, 0, table->size * sizeof *table->clusters);
    uint32_t used = 0;
    for (int i = 0; i < mesh->vertex_count && used < table->size / 2; i++) {
        uint32_t cell = 1;
        for (int axis = 0; axis < 3; axis++) {
            cell = cell << 10 | (uint32_t)((mesh->vertices[i].position[axis] + 1) / 2.001f * cells);
        }
        uint32_t slot = hash_pair(cell, 0) % table->size;
        while (table->clusters[slot].cell && table->clusters[slot].cell != cell) {
            slot = (slot + 1) % table->size;
        }
        used += !table->clusters[slot].cell;
        table->clusters[slot].cell = cell;
        table->of_vertex[i] = slot;
    }
    return used < table->size / 2;
}

static bool survives(const Clusters *table, const uint32_t corners[3]) {
    const uint32_t *slots = table->of_vertex;
    return slots[corners[0]] != slots[corners[1]] && slots[corners[1]] != slots[corners[2]] &&
           slots[corners[2]] != slots[corners[0]];
}

static int count_survivors(const Mesh *mesh, const Clusters *table) {
    int count = 0;
    for (int i = 0; i < mesh->triangle_count; i++) {
        count += survives(table, mesh->triangles[i]);
    }
    return count;
}

static void sum_up(const Mesh *mesh, Clusters *table) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        const MeshVertex *vertex = &mesh->vertices[i];
        Cluster *cluster = &table->clusters[table->of_vertex[i]];
        float texel[4] = {255, 255, 255, 255};
        if (mesh->texture.pixels) {
            bitmap_sample(&mesh->texture, vertex->uv[0], vertex->uv[1], texel);
        }
        cluster->members++;
        for (int part = 0; part < 3; part++) {
            cluster->position[part] += vertex->position[part];
            cluster->color[part] += (float)vertex->color[part] * texel[part] / 255;
        }
    }
}

static MeshVertex vertex_of(const Cluster *cluster) {
    MeshVertex vertex = {.color[3] = 255};
    for (int part = 0; part < 3; part++) {
        vertex.position[part] = glm_clamp(cluster->position[part] / cluster->members, -1, 1);
        vertex.color[part] = (uint8_t)fminf(cluster->color[part] / cluster->members + 0.5f, 255);
    }
    return vertex;
}

Mesh mesh_simplified(const Mesh *mesh, int most_triangles) {
    Clusters table = {.size = 4 * (uint32_t)most_triangles + 16};
    table.clusters = memory_zeroed(table.size, sizeof *table.clusters);
    table.of_vertex = memory_zeroed((size_t)mesh->vertex_count, sizeof *table.of_vertex);
    for (float cells = FINEST_GRID;;) {
        int count =
            gather(mesh, cells, &table) ? count_survivors(mesh, &table) : 2 * most_triangles;
        if (count <= most_triangles) {
            break;
        }
        cells *= 0.95f * sqrtf((float)most_triangles / (float)count);
    }
    sum_up(mesh, &table);
    Mesh light = {0};
    for (int i = 0; i < mesh->triangle_count; i++) {
        if (survives(&table, mesh->triangles[i])) {
            uint32_t first = (uint32_t)light.vertex_count;
            for (int corner = 0; corner < 3; corner++) {
                mesh_add_vertex(
                    &light,
                    vertex_of(&table.clusters[table.of_vertex[mesh->triangles[i][corner]]]));
            }
            mesh_add_triangle(&light, first, first + 1, first + 2);
        }
    }
    free(table.clusters);
    free(table.of_vertex);
    mesh_weld(&light, CREASE_DEGREES);
    return light;
}
