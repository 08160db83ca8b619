// The scene that a generator's .fs file stands for: one layer, with its first numbers as macros.
#pragma once

#include "scene/scene.h"

// NULL, with problems, unless the shader is a sound generator.
Scene *shader_scene(const char *path, NodeSpecs nodes, Problems *problems);
