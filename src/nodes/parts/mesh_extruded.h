// Words and logos, made solid.
#pragma once

#include "nodes/image_source.h"

// Against the height of a line, or a logo's shorter side.
typedef struct {
    float depth;
    float bevel;
} Solidity;

// After a failure it may still give a mesh, in the default font.
bool mesh_of_words(const char *words, const char *font, const SourceRequest *request,
                   Solidity solidity, Mesh *mesh, Reason *reason);

// Of the shipped emblem if `path` is empty.
bool mesh_of_logo(const char *path, Solidity solidity, Mesh *mesh, Reason *reason);
