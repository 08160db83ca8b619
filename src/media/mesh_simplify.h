// Makes a heavy mesh light.
#pragma once

#include "media/mesh.h"

// A new mesh of at most that many triangles, within the same box. It has no texture, whose colours
// go into its vertices.
Mesh mesh_simplified(const Mesh *mesh, int most_triangles);
