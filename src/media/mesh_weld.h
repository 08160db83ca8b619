// Finishes a mesh that was put together from loose triangles.
#pragma once

#include "media/mesh.h"

// Makes one vertex of those that are alike, and drops triangles that have two corners in one place.
// A normal of zero is made from the faces round it, and is sharp where they meet at over `crease`
// degrees.
void mesh_weld(Mesh *mesh, float crease);
