// The models that need no file. They are white, and divided finely enough to bend.
#pragma once

#include "media/mesh.h"
#include "param/param.h"

typedef enum {
    MESH_NONE,
    MESH_KNOT,
    MESH_CUBE,
    MESH_ICOSAHEDRON,
    MESH_TORUS,
    MESH_SPHERE,
    MESH_URCHIN,
    MESH_SHELL,
    MESH_BOX, // this and the hoop have few triangles, for many copies
    MESH_HOOP,
} MeshShape;

extern const ParamChoice MESH_SHAPES[];

Mesh mesh_shape_build(MeshShape shape);
