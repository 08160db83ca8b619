#include "media/mesh.h"

#include <stdlib.h>

void mesh_free(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->triangles);
    free(mesh->texture.pixels);
    *mesh = (Mesh){0};
}
