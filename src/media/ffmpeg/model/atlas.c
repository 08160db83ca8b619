#include "media/ffmpeg/model/atlas.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"
#include "media/protocol.h"

// In pixels. Above the grid is a white band, for what has no texture.
enum { LARGEST_CELL = 2048, SMALLEST_CELL = 64, MARGIN = 4, WHITE_BAND = 32 };
enum { MOST_TILES = 1024 };

int atlas_find_tile(Atlas *atlas, Tile wanted) {
    for (int i = 0; i < atlas->count; i++) {
        const Tile *tile = &atlas->tiles[i];
        if (strcmp(tile->name, wanted.name) == 0 && tile->has_holes == wanted.has_holes &&
            tile->wraps[0] == wanted.wraps[0] && tile->wraps[1] == wanted.wraps[1]) {
            return i;
        }
    }
    if (atlas->count == MOST_TILES) {
        return NO_TILE;
    }
    *ARRAY_APPEND(atlas->tiles, atlas->count) =
        (Tile){text_copy(wanted.name),
               {wanted.wraps[0], wanted.wraps[1]},
               wanted.has_holes,
               .box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    return atlas->count - 1;
}

void atlas_note_vertex(Atlas *atlas, int tile, const float uv[2]) {
    *ARRAY_APPEND(atlas->tile_of_vertex, atlas->vertex_count) = tile;
    for (int axis = 0; tile != NO_TILE && axis < 2; axis++) {
        float(*box)[2] = atlas->tiles[tile].box;
        box[0][axis] = fminf(box[0][axis], uv[axis]);
        box[1][axis] = fmaxf(box[1][axis], uv[axis]);
    }
}

static float span_of(const Tile *tile, int axis) {
    return fmaxf(tile->box[1][axis] - tile->box[0][axis], 1e-4f);
}

// How many of its pixels the model uses, along the longer way.
static float pixels_used(const Tile *tile) {
    return fmaxf(span_of(tile, 0) * (float)tile->bitmap.width,
                 span_of(tile, 1) * (float)tile->bitmap.height);
}

static void shrink_for(Tile *tile, int cell) {
    int longest =
        tile->bitmap.width > tile->bitmap.height ? tile->bitmap.width : tile->bitmap.height;
    float wanted = 1.5f * (float)longest * (float)cell / pixels_used(tile);
    bitmap_shrink(&tile->bitmap, (int)clamp(wanted, 1, (float)longest));
}

// Where a pixel of the cell lies in the tile's own picture.
static float coordinate_at(const Tile *tile, int axis, int pixel, int cell) {
    float place = tile->box[0][axis] + span_of(tile, axis) * ((float)(pixel - MARGIN) + 0.5f) /
                                           (float)(cell - 2 * MARGIN);
    switch (tile->wraps[axis]) {
    case aiTextureMapMode_Wrap:
        return (float)fraction(clamp(place, tile->box[0][axis], tile->box[1][axis] - 1e-5f));
    case aiTextureMapMode_Mirror:
        return 1 - fabsf((float)modulo(place, 2) - 1);
    default:
        return place;
    }
}

static void paint_cell(const Tile *tile, int cell, uint8_t (*corner)[4], int stride) {
    float across[LARGEST_CELL];
    for (int x = 0; x < cell; x++) {
        across[x] = coordinate_at(tile, 0, x, cell);
    }
    for (int y = 0; y < cell; y++) {
        float up = coordinate_at(tile, 1, y, cell);
        for (int x = 0; x < cell; x++) {
            float color[4];
            bitmap_sample(&tile->bitmap, across[x], up, color);
            for (int i = 0; i < 3 + tile->has_holes; i++) {
                corner[y * stride + x][i] = (uint8_t)(color[i] + 0.5f);
            }
        }
    }
}

static void move_coordinates(const Atlas *atlas, int columns, int cell, Mesh *mesh) {
    const float size[2] = {(float)mesh->texture.width, (float)mesh->texture.height};
    for (int i = 0; i < mesh->vertex_count; i++) {
        float *uv = mesh->vertices[i].uv;
        int index = atlas->tile_of_vertex[i];
        if (index == NO_TILE) {
            uv[0] = 0.5f;
            uv[1] = 1 - 0.5f * WHITE_BAND / size[1];
            continue;
        }
        const Tile *tile = &atlas->tiles[index];
        const int corner[2] = {index % columns * cell + MARGIN, index / columns * cell + MARGIN};
        for (int axis = 0; axis < 2; axis++) {
            float share = (uv[axis] - tile->box[0][axis]) / span_of(tile, axis);
            uv[axis] = ((float)corner[axis] + share * (float)(cell - 2 * MARGIN)) / size[axis];
        }
    }
}

void atlas_finish(Atlas *atlas, const struct aiScene *scene, ModelFolder *folder, Mesh *mesh) {
    int columns = (int)ceilf(sqrtf((float)atlas->count));
    int largest = (LONGEST_MODEL_TEXTURE - WHITE_BAND) / (columns > 2 ? columns : 2);
    float needed = 0;
    for (Tile *tile = atlas->tiles; tile < atlas->tiles + atlas->count; tile++) {
        tile->bitmap = model_texture_read(scene, folder, tile->name);
        if (tile->bitmap.pixels) {
            shrink_for(tile, largest);
            needed = fmaxf(needed, pixels_used(tile));
        }
    }
    if (needed == 0) {
        return;
    }
    int cell = (int)clamp(needed + 2 * MARGIN, SMALLEST_CELL, (float)largest);
    Bitmap *sheet = &mesh->texture;
    *sheet = bitmap_create(columns * cell, divide_up(atlas->count, columns) * cell + WHITE_BAND);
    memset(sheet->pixels, 255, bitmap_area(sheet) * sizeof *sheet->pixels);
    for (int i = 0; i < atlas->count; i++) {
        if (atlas->tiles[i].bitmap.pixels) {
            paint_cell(&atlas->tiles[i], cell,
                       &sheet->pixels[(ptrdiff_t)(i / columns * sheet->width + i % columns) * cell],
                       sheet->width);
        }
    }
    move_coordinates(atlas, columns, cell, mesh);
}
