#include "media/ffmpeg/tiff.h"

#include <SDL_rwops.h>
#include <libavutil/intreadwrite.h>
#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

enum { TIFF_HEADER_BYTES = 8, TIFF_ENTRY_BYTES = 12 };

static int read_tiff(const uint8_t *tiff, size_t size, TiffTag tag) {
    bool is_big = size >= TIFF_HEADER_BYTES && memcmp(tiff, "MM\0*", 4) == 0;
    if (!is_big && (size < TIFF_HEADER_BYTES || memcmp(tiff, "II*\0", 4) != 0)) {
        return 0;
    }
    size_t at = is_big ? AV_RB32(tiff + 4) : AV_RL32(tiff + 4);
    int count = at + 2 > size ? 0 : is_big ? AV_RB16(tiff + at) : AV_RL16(tiff + at);
    for (at += 2; count > 0 && at + TIFF_ENTRY_BYTES <= size; count--, at += TIFF_ENTRY_BYTES) {
        if ((is_big ? AV_RB16(tiff + at) : AV_RL16(tiff + at)) == tag) {
            return is_big ? AV_RB16(tiff + at + 8) : AV_RL16(tiff + at + 8);
        }
    }
    return 0;
}

int tiff_find_number(const char *path, TiffTag tag) {
    static const struct {
        const char *name;
        size_t skip;
    } MARKS[] = {{"Exif", 6}, {"eXIf", 4}, {"EXIF", 8}};
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile(path, &size);
    int number = bytes ? read_tiff(bytes, size, tag) : 0;
    for (size_t at = 0; bytes && number == 0 && at + TIFF_HEADER_BYTES < size; at++) {
        for (int i = 0; (bytes[at] | ' ') == 'e' && i < ARRAY_LENGTH(MARKS); i++) {
            if (memcmp(bytes + at, MARKS[i].name, 4) == 0) {
                number = read_tiff(bytes + at + MARKS[i].skip, size - at - MARKS[i].skip, tag);
            }
        }
    }
    SDL_free(bytes);
    return number;
}
