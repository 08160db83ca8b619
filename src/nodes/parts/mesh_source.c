#include "nodes/parts/mesh_source.h"

#include "base/hash.h"
#include "media/model_file.h"
#include "nodes/parts/mesh_extruded.h"

enum { SHOWS_OWN, SHOWS_NAME, SHOWS_LOGO };
const ParamChoice MESH_SHOWS[] = {{.name = "own"}, {.name = "name"}, {.name = "logo"}, {0}};

enum { UP_AUTO, UP_X, UP_Y, UP_Z };
const ParamChoice MESH_UPS[] = {
    {.name = "auto"},    {.name = "x"},       {.name = "y"},       {.name = "z"},
    {.name = "minus_x"}, {.name = "minus_y"}, {.name = "minus_z"}, {0}};

enum { ROW_FILE, ROW_SHAPE, ROW_TEXT, ROW_FONT, ROW_SHOWS, ROW_DEPTH, ROW_BEVEL, ROW_UP };

// A subject is a path, or words after this letter, or else empty.
enum { WORDS_MARK = '\n' };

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

// A brand with no logo shows its name, and one with no name shows what the node has of its own.
static bool subject_of(SourceRequest request, const Node *node, char subject[PARAM_TEXT_SIZE]) {
    const ParamValue *rows = rows_of(&request);
    const NodeBrand *brand = &node->signals->brand;
    int shows = (int)rows[ROW_SHOWS].part[0];
    if (shows == SHOWS_LOGO && brand->logo[0]) {
        text_put(subject, PARAM_TEXT_SIZE, "%s", brand->logo);
    } else if (shows != SHOWS_OWN && brand->name[0]) {
        text_put(subject, PARAM_TEXT_SIZE, "%c%s", WORDS_MARK, brand->name);
    } else if (rows[ROW_FILE].text[0]) {
        path_put_beside(subject, PARAM_TEXT_SIZE, request.named_in, rows[ROW_FILE].text);
    } else if (rows[ROW_TEXT].text[0] || shows == SHOWS_NAME) {
        text_put(subject, PARAM_TEXT_SIZE, "%c%s", WORDS_MARK,
                 rows[ROW_TEXT].text[0] ? rows[ROW_TEXT].text : "myxo");
    }
    return true;
}

// An exporter or a copy may write a model's other file after it.
static uint32_t stamp_of(const char *subject) {
    static const char *const ENDINGS[] = {"bin", "mtl"};
    uint32_t stamp = file_stamp(subject);
    char *stem = path_stem(subject);
    for (int i = 0; stamp && i < ARRAY_LENGTH(ENDINGS); i++) {
        char *name = text_format("%s.%s", stem, ENDINGS[i]);
        char *path = path_beside(subject, name);
        stamp = hash_pair(stamp, file_stamp(path)) | 1;
        free(path);
        free(name);
    }
    free(stem);
    return stamp;
}

// STL comes from programs for printing, where z is up.
static void stand_up(Mesh *mesh, int up, const char *path) {
    if (up == UP_AUTO) {
        up = path_has_ending(path, ".stl ") ? UP_Z : UP_Y;
    }
    int axis = (up - UP_X) % 3;
    float upward[3] = {0};
    upward[axis] = up <= UP_Z ? 1 : -1;
    mesh_turn(mesh, axis == 0 ? (float[]){0, -upward[0], 0} : (float[]){1, 0, 0}, upward);
}

static bool load_model(const SourceRequest *request, SourceImage *image, Reason *reason) {
    const char *path = request->subject;
    Reason cause;
    if (!model_file_read(path, request->reads, &image->mesh, &cause)) {
        return refuse(reason, "the model %s cannot be shown: %s", path, cause.text);
    }
    if (cause.text[0]) {
        refuse(&image->flaw, "the model %s lacks some of its colours: %s", path, cause.text);
    }
    stand_up(&image->mesh, (int)rows_of(request)[ROW_UP].part[0], path);
    return true;
}

static bool load(SourceRequest request, SourceImage *image, Reason *reason) {
    const ParamValue *rows = rows_of(&request);
    const char *subject = request.subject;
    bool shows_logo = rows[ROW_SHOWS].part[0] == SHOWS_LOGO;
    Solidity solidity = {rows[ROW_DEPTH].part[0] / 100, rows[ROW_BEVEL].part[0] / 100};
    if (subject[0] == WORDS_MARK) {
        return mesh_of_words(subject + 1, rows[ROW_FONT].text, &request, solidity, &image->mesh,
                             reason);
    }
    if (!subject[0] && !shows_logo) {
        image->mesh = mesh_shape_build((MeshShape)rows[ROW_SHAPE].part[0]);
        return true;
    }
    recorded_reads_note_input(request.reads, subject);
    if (subject[0] && file_type_of_name(subject) != FILE_TYPE_PICTURE) {
        return load_model(&request, image, reason);
    }
    Reason cause;
    if (mesh_of_logo(subject, solidity, &image->mesh, &cause)) {
        return true;
    }
    if (shows_logo) { // or the last act's would stay up
        mesh_of_logo("", solidity, &image->mesh, &(Reason){0});
    }
    return refuse(reason, "the picture %s cannot be shown: %s", subject, cause.text);
}

const ImageSource MESH_SOURCE = {
    .is_wanted = is_wanted, .subject = subject_of, .stamp = stamp_of, .load = load};
