// Makes a flat shape solid.
#pragma once

#include "media/mesh.h"
#include "media/silhouette.h"

// A closed mesh that faces +z, with its faces evenly divided. `depth` and `bevel` are in the
// shape's pixels. It takes the shape's colours for its texture.
Mesh extrude(Silhouette *shape, float depth, float bevel);
