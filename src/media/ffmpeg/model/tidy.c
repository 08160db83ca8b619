#include "media/ffmpeg/model/tidy.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/file_type.h"
#include "media/ffmpeg/job.h"

static void drop_byte_order_mark(FileText *file) {
    size_t length = text_mark_length(file->bytes);
    file->size -= length;
    memmove(file->bytes, file->bytes + length, file->size + 1);
}

// assimp knows a binary STL only by its exact size. In one of text, the count comes out too large.
static void drop_stl_padding(FileText *file) {
    enum { COUNT_AT = 80, FACES_AT = 84, FACE_BYTES = 50 };
    uint32_t count = 0;
    if (file->size > FACES_AT) {
        memcpy(&count, file->bytes + COUNT_AT, sizeof count);
    }
    size_t size = FACES_AT + (size_t)count * FACE_BYTES;
    file->size = count > 0 && size < file->size ? size : file->size;
}

// As in "v .5 0 1".
static bool lacks_zero(const char *text, size_t at, char line_kind) {
    return text[at] == '.' && line_kind == 'v' && isblank((unsigned char)text[at - 1]);
}

// Gives its length; `mended` may be NULL.
static size_t copy_with_zeros(FileText file, char *mended) {
    size_t length = 0;
    char line_kind = file.bytes[0];
    for (size_t i = 0; i < file.size; i++) {
        bool lacks = lacks_zero(file.bytes, i, line_kind);
        if (mended) {
            mended[length] = '0';
            mended[length + lacks] = file.bytes[i];
        }
        length += 1 + lacks;
        if (file.bytes[i] == '\n') {
            line_kind = file.bytes[i + 1];
        }
    }
    return length;
}

static void add_leading_zeros(FileText *file) {
    size_t size = copy_with_zeros(*file, NULL);
    if (size > file->size) {
        char *mended = job_check_memory(calloc(size + 1, 1));
        copy_with_zeros(*file, mended);
        free(file->bytes);
        *file = (FileText){mended, size};
    }
}

void model_text_tidy(FileText *file, const char *name) {
    if (path_has_ending(name, ".obj .mtl .ply .gltf ")) {
        drop_byte_order_mark(file);
    }
    if (path_has_ending(name, ".obj ")) {
        add_leading_zeros(file);
    }
    if (path_has_ending(name, ".stl ")) {
        drop_stl_padding(file);
    }
}
