// Puts all of a model's textures into one. Each gets a cell of a grid, which shows as much of it as
// the model uses, with its repeats.
#pragma once

#include "media/ffmpeg/model/texture.h"
#include "media/mesh.h"

enum { NO_TILE = -1 };

typedef struct {
    char *name;
    enum aiTextureMapMode wraps[2];
    bool has_holes;  // or else its alpha means nothing
    float box[2][2]; // of the coordinates that are used
    Bitmap bitmap;
} Tile;

// Zero is empty.
typedef struct {
    Tile *tiles;
    int count;
    int *tile_of_vertex;
    int vertex_count;
} Atlas;

// Gives the index of a tile with this one's first three members, or NO_TILE if there is no room.
int atlas_find_tile(Atlas *atlas, Tile wanted);
// For each of the mesh's vertices in turn.
void atlas_note_vertex(Atlas *atlas, int tile, const float uv[2]);

// Gives the mesh its texture, if it has any, and moves its coordinates into that.
void atlas_finish(Atlas *atlas, const struct aiScene *scene, ModelFolder *folder, Mesh *mesh);
