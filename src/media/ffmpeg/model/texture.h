// Decodes a picture that a model names or holds.
#pragma once

#include <assimp/scene.h>

#include "media/bitmap.h"
#include "media/ffmpeg/model/folder.h"

// With straight alpha. Empty if it cannot be had, which the folder is then told.
Bitmap model_texture_read(const struct aiScene *scene, ModelFolder *folder, const char *name);
