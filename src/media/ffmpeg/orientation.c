#include "media/ffmpeg/orientation.h"

#include <SDL_rwops.h>
#include <libavutil/intreadwrite.h>
#include <stdlib.h>
#include <string.h>

#include "media/ffmpeg/versions.h"

enum { TIFF_HEADER_BYTES = 8, TIFF_ENTRY_BYTES = 12, ORIENTATION_TAG = 0x112 };

// Exif is a TIFF file without a picture. Gives its number for the orientation, or 0.
static int read_tiff(const uint8_t *tiff, size_t size) {
    bool is_big = size >= TIFF_HEADER_BYTES && memcmp(tiff, "MM\0*", 4) == 0;
    if (!is_big && (size < TIFF_HEADER_BYTES || memcmp(tiff, "II*\0", 4) != 0)) {
        return 0;
    }
    size_t at = is_big ? AV_RB32(tiff + 4) : AV_RL32(tiff + 4);
    int count = at + 2 > size ? 0 : is_big ? AV_RB16(tiff + at) : AV_RL16(tiff + at);
    for (at += 2; count > 0 && at + TIFF_ENTRY_BYTES <= size; count--, at += TIFF_ENTRY_BYTES) {
        if ((is_big ? AV_RB16(tiff + at) : AV_RL16(tiff + at)) == ORIENTATION_TAG) {
            return is_big ? AV_RB16(tiff + at + 8) : AV_RL16(tiff + at + 8);
        }
    }
    return 0;
}

// FFmpeg reads the Exif of more formats with each version. This finds it in any: at the start of a
// TIFF, or after the mark of a JPEG or HEIC, a PNG or a WebP.
static int read_exif(const char *path) {
    static const struct {
        const char *name;
        size_t skip;
    } MARKS[] = {{"Exif", 6}, {"eXIf", 4}, {"EXIF", 8}};
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile(path, &size);
    int number = bytes ? read_tiff(bytes, size) : 0;
    for (size_t at = 0; bytes && number == 0 && at + TIFF_HEADER_BYTES < size; at++) {
        for (size_t i = 0; (bytes[at] | ' ') == 'e' && i < FF_ARRAY_ELEMS(MARKS); i++) {
            if (memcmp(bytes + at, MARKS[i].name, 4) == 0) {
                number = read_tiff(bytes + at + MARKS[i].skip, size - at - MARKS[i].skip);
            }
        }
    }
    SDL_free(bytes);
    return number;
}

Orientation orientation_of(const Input *input, const AVFrame *frame, const int32_t *matrix) {
    const AVFrameSideData *own = av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX);
    matrix = matrix ? matrix
             : own  ? (const int32_t *)own->data
                    : stream_display_matrix(input->stream);
    if (matrix) { // it takes a point (x, y) of the file to (x m0 + y m3, x m1 + y m4) on the screen
        bool swaps = llabs(matrix[1]) > llabs(matrix[0]);
        return (Orientation){swaps, {matrix[swaps ? 1 : 0] < 0, matrix[swaps ? 3 : 4] < 0}};
    }
    bool is_still = input->is_strict || (input_is_picture(input) && !input->is_camera);
    int exif = is_still ? read_exif(input->path) : 0;
    return (Orientation){exif >= 5 && exif <= 8,
                         {exif == 2 || exif == 3 || exif == 7 || exif == 8,
                          exif == 3 || exif == 4 || exif == 6 || exif == 7}};
}
