// Points that lie evenly over a mesh.
#pragma once

#include "media/mesh.h"

// Any run of them from the first is even too, so a node may use as few as it likes. Each has the
// texture's colour in its own. Those of a cloud are its vertices, over again if it has too few.
// The caller frees them.
MeshVertex *mesh_points(const Mesh *mesh, int count);

// A cloud is taken to be as large as a ball.
double mesh_area(const Mesh *mesh);
MeshVertex mesh_vertex_between(const MeshVertex *from, const MeshVertex *to, float share);
