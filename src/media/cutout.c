#include "media/cutout.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

// Differences of colour, out of 255.
enum { NOISE = 20, LEAST_CONTRAST = 64 };

static int contrast(const uint8_t *first, const uint8_t *second) {
    return (int)fmax(abs(first[0] - second[0]),
                     fmax(abs(first[1] - second[1]), abs(first[2] - second[2])));
}

// NULL unless the picture is opaque, and most of its rim is like a corner.
static const uint8_t *plain_ground(const Bitmap *picture) {
    const uint8_t *corner = picture->pixels[0];
    int unlike = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const uint8_t *pixel = picture->pixels[y * picture->width + x];
            if (pixel[3] < 128) {
                return NULL;
            }
            bool is_rim = x == 0 || y == 0 || x == picture->width - 1 || y == picture->height - 1;
            unlike += is_rim && contrast(pixel, corner) > NOISE;
        }
    }
    return unlike < (picture->width + picture->height) / 2 ? corner : NULL;
}

static int held_within(int index, int count) {
    return index < 0 ? 0 : index < count ? index : count - 1;
}

// A soft edge is judged against the strongest ink near it, so a pale shape keeps its size.
void cutout_clear_ground(Bitmap *picture) {
    const uint8_t *ground = plain_ground(picture);
    for (int y = 0; ground && y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            uint8_t *pixel = picture->pixels[y * picture->width + x];
            int own = contrast(pixel, ground);
            int strongest = LEAST_CONTRAST;
            for (int near = 0; own > 0 && near < 9; near++) {
                int column = held_within(x + near % 3 - 1, picture->width);
                int row = held_within(y + near / 3 - 1, picture->height);
                strongest = (int)fmax(
                    strongest, contrast(picture->pixels[row * picture->width + column], ground));
            }
            pixel[3] = (uint8_t)(255 * own / strongest);
        }
    }
}

void cutout_lighten(Bitmap *picture) {
    size_t bytes = bitmap_area(picture) * sizeof *picture->pixels;
    Bitmap on_black = {picture->width, picture->height, memory_zeroed(bytes, 1)};
    memcpy(on_black.pixels, picture->pixels, bytes);
    bitmap_premultiply(&on_black);
    bool is_dark = bitmap_is_dark_shape(&on_black);
    for (size_t i = 0; is_dark && i < bitmap_area(picture); i++) {
        memset(picture->pixels[i], 255, 3);
    }
    free(on_black.pixels);
}
