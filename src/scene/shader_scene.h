// The scene that a generator's .fs file stands for: one layer, with its first numbers as macros.
#pragma once

#include "scene/scene.h"

// Empty, with problems, unless the shader is a sound generator.
FileText shader_scene_text(const char *path, NodeSpecs nodes, Problems *problems);
