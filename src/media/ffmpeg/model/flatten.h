// Makes one mesh of all that assimp has read, with each part in its place and its colours.
#pragma once

#include "media/ffmpeg/model/texture.h"
#include "media/mesh.h"

// It is not yet fitted or welded, and a normal that the file does not give is zero.
Mesh model_flatten(const struct aiScene *scene, ModelFolder *folder);
