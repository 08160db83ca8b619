#include "nodes/formats/isf/imports.h"

#include <string.h>

#include "media/still.h"

enum { LONGEST_FACE = 1024, SVG_SIDE = 2048 };

// A shader from a stranger must not put the user's other pictures on the wall.
static bool read_picture(const Header *header, const char *named, int longest, Bitmap *bitmap) {
    char *here = path_beside(header->path, ".");
    char *folder = path_canonical(here);
    char *beside = path_beside(header->path, named);
    char *path = path_canonical(beside);
    recorded_reads_note_input(header->reads, path);
    bool is_below = path_within(folder, path) != NULL;
    StillPlan plan = {longest, .width = SVG_SIDE, .height = SVG_SIDE};
    Reason reason;
    bool ok = !file_exists(path) ? refuse(&reason, "there is no such file")
              : is_below         ? still_read(path, plan, bitmap, &(bool){0}, &reason)
                                 : refuse(&reason, "it lies outside the shader's own folder");
    free(here);
    free(folder);
    free(beside);
    free(path);
    return ok || header_refuse(header, named, "%s cannot be imported: %s", named, reason.text);
}

// A download from editor.isf.video names the file after the import, whatever its PATH says. The
// caller frees it.
static char *find_picture(const Header *header, const char *name, const char *named) {
    static const char *const EXTENSIONS[] = {NULL, "jpeg", "jpg", "png"};
    for (int i = 0; i < ARRAY_LENGTH(EXTENSIONS); i++) {
        char *guess = i == 0 ? text_copy(named) : text_format("%s.%s", name, EXTENSIONS[i]);
        char *path = path_beside(header->path, guess);
        bool is_there = file_exists(path);
        free(path);
        if (is_there) {
            return guess;
        }
        free(guess);
    }
    return text_copy(named);
}

// The first face sets the size of them all.
static bool add_face(const Header *header, const char *named, int index, Bitmap *stack) {
    Bitmap face = {0};
    if (!read_picture(header, named, LONGEST_FACE, &face)) {
        return false;
    }
    if (index == 0) {
        *stack = bitmap_create(face.width, CUBE_FACES * face.width);
    }
    bool fits = face.pixels && face.width == stack->width && face.height == stack->width;
    if (fits) {
        size_t area = bitmap_area(&face);
        memcpy(stack->pixels + (size_t)index * area, face.pixels, area * sizeof *face.pixels);
    }
    free(face.pixels);
    return fits ||
           header_refuse(header, named, "a cube map's faces must be squares of one size, unlike %s",
                         named);
}

static bool is_cube(const json_t *paths) {
    bool are_texts = json_array_size(paths) == CUBE_FACES;
    for (size_t i = 0; i < CUBE_FACES; i++) {
        are_texts &= json_is_string(json_array_get(paths, i));
    }
    return are_texts;
}

bool isf_import(IsfImage *image, const Header *header, const char *name, const json_t *paths) {
    Bitmap bitmap = {0};
    char *named =
        json_is_string(paths) ? find_picture(header, name, json_string_value(paths)) : NULL;
    bool ok = named ? read_picture(header, named, ISF_LONGEST_SIDE, &bitmap)
                    : is_cube(paths) ||
                          header_refuse(header, name,
                                        "%s needs a PATH, or a list of six for a cube map", name);
    free(named);
    for (int i = 0; ok && i < (int)json_array_size(paths); i++) {
        ok = add_face(header, json_string_value(json_array_get(paths, (size_t)i)), i, &bitmap);
    }
    free(image->pixels); // if it is listed twice
    *image = (IsfImage){image->name,
                        IMAGE_IMPORTED,
                        NO_ROW,
                        {bitmap.width, bitmap.height},
                        (uint8_t *)bitmap.pixels,
                        .is_cube = is_cube(paths)};
    return ok;
}
