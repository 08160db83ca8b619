#include "nodes/parts/mesh_source.h"

enum { SHOWS_OWN, SHOWS_NAME, SHOWS_LOGO };
const ParamChoice MESH_SHOWS[] = {{.name = "own"}, {.name = "name"}, {.name = "logo"}, {0}};

const ParamChoice MESH_UPS[] = {
    {.name = "auto"},    {.name = "x"},       {.name = "y"},       {.name = "z"},
    {.name = "minus_x"}, {.name = "minus_y"}, {.name = "minus_z"}, {0}};

enum { ROW_FILE, ROW_SHAPE, ROW_TEXT, ROW_FONT, ROW_SHOWS, ROW_DEPTH, ROW_BEVEL, ROW_UP };

// Wherever they are in the node's table.
static const ParamValue *rows_of(const SourceRequest *request) {
    int first = 0;
    while (request->table.rows[first].file_type != FILE_TYPE_MODEL) {
        first++;
    }
    return &request->values[first];
}

static bool is_wanted(SourceRequest request) {
    const ParamValue *rows = rows_of(&request);
    return rows[ROW_FILE].text[0] || rows[ROW_TEXT].text[0] ||
           rows[ROW_SHAPE].part[0] != MESH_NONE || rows[ROW_SHOWS].part[0] != SHOWS_OWN;
}

static bool load(SourceRequest request, SourceImage *image, Reason *reason) {
    (void)reason;
    image->mesh = mesh_shape_build((MeshShape)rows_of(&request)[ROW_SHAPE].part[0]);
    return true;
}

const ImageSource MESH_SOURCE = {.is_wanted = is_wanted, .load = load};
