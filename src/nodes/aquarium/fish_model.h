// A user's model in place of the fish's own mesh. The sharks stay as they are.
#pragma once

#include "nodes/aquarium/fish_mesh.h"
#include "nodes/parts/mesh_source.h"

// clang-format off
#define FISH_MODEL_PARAMS                                                                          \
    MESH_SOURCE_PARAMS("model_", "none"),                                                          \
    {"model_reversed", PARAM_BOOL, "off", .flags = PARAM_FRAMES,                                   \
     .help = "For a model that swims tail first"},                                                 \
    {"model_tint", PARAM_FLOAT, "0", .help = "How much of its school's colour the model takes"}
// clang-format on

// As glDrawElementsIndirect reads it.
typedef struct {
    GLuint index_count;
    GLuint instance_count;
    GLuint first_index;
    GLuint first_vertex;
    GLuint first_instance;
} FishDraw;

typedef struct {
    int revision; // of the mesh that it holds; 0 while the fish are their own
    GLuint vertices;
    GLuint indices;
    GLuint draws;    // one for each level
    Texture texture; // may be zero
} FishModel;

// A class's `prepare`: heads the mesh along +x, and makes its levels of detail.
void fish_model_prepare(SourceImage *image);

void fish_model_init(FishModel *model, Node *node);
void fish_model_follow(FishModel *model, Node *node);
