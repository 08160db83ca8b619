#include "media/cutout.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

// Differences of colour, out of 255.
enum { NOISE = 20, LEAST_CONTRAST = 64, MARK_CONTRAST = 96 };
enum { DARKEST_SEEN = 72, SOLID = 200, CLEAR = 48 };
static const uint8_t BLACK[3] = {0};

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

static const uint8_t *pixel_near(const Bitmap *picture, int index, int right, int up) {
    int column = held_within(index % picture->width + right, picture->width);
    int row = held_within(index / picture->width + up, picture->height);
    return picture->pixels[row * picture->width + column];
}

// A soft edge takes the strongest ink near it, so a pale shape keeps its size, and none has a rim
// of the ground's colour.
void cutout_clear_ground(Bitmap *picture) {
    const uint8_t *ground = plain_ground(picture);
    if (!ground) {
        return;
    }
    uint8_t(*cut)[4] = memory_zeroed(bitmap_area(picture), sizeof *cut);
    for (int i = 0; i < (int)bitmap_area(picture); i++) {
        const uint8_t *ink = picture->pixels[i];
        int own = contrast(ink, ground);
        bool is_edge = false;
        for (int near = 0; own > 0 && near < 9; near++) {
            const uint8_t *other = pixel_near(picture, i, near % 3 - 1, near / 3 - 1);
            ink = contrast(other, ground) > contrast(ink, ground) ? other : ink;
            is_edge |= contrast(other, ground) < LEAST_CONTRAST;
        }
        memcpy(cut[i], is_edge ? ink : picture->pixels[i], 3);
        cut[i][3] = (uint8_t)(255 * own /
                              (int)fmax(contrast(is_edge ? ink : cut[i], ground), LEAST_CONTRAST));
    }
    free(picture->pixels);
    picture->pixels = cut;
}

// Pixels that touch each other and are not clear, by their places in the picture.
typedef struct {
    int *places;
    int count;
} Part;

static void grow_part(const Bitmap *picture, int first, bool *is_taken, Part *part) {
    part->places[0] = first;
    part->count = 1;
    is_taken[first] = true;
    for (int i = 0; i < part->count; i++) {
        for (int near = 0; near < 9; near++) {
            const uint8_t *pixel = pixel_near(picture, part->places[i], near % 3 - 1, near / 3 - 1);
            int place = (int)((pixel - picture->pixels[0]) / 4);
            if (!is_taken[place] && pixel[3] > CLEAR) {
                is_taken[place] = true;
                part->places[part->count++] = place;
            }
        }
    }
}

static bool is_on_outline(const Bitmap *picture, int place) {
    bool is_by_clear = false;
    for (int near = 0; near < 9; near++) {
        is_by_clear |= pixel_near(picture, place, near % 3 * 2 - 2, near / 3 * 2 - 2)[3] <= CLEAR;
    }
    return is_by_clear && picture->pixels[place][3] >= SOLID;
}

// False unless nine tenths of the part's outline have one colour.
static bool find_outline_color(const Bitmap *picture, Part part, uint8_t color[3]) {
    int64_t sums[3] = {0};
    int count = 0;
    for (int i = 0; i < part.count; i++) {
        bool counts = is_on_outline(picture, part.places[i]);
        for (int channel = 0; counts && channel < 3; channel++) {
            sums[channel] += picture->pixels[part.places[i]][channel];
        }
        count += counts;
    }
    for (int channel = 0; channel < 3; channel++) {
        color[channel] =
            (uint8_t)(count ? sums[channel] / count : picture->pixels[part.places[0]][channel]);
    }
    int unlike = 0;
    for (int i = 0; i < part.count; i++) {
        unlike += contrast(picture->pixels[part.places[i]], color) > LEAST_CONTRAST &&
                  is_on_outline(picture, part.places[i]);
    }
    return unlike * 10 <= count;
}

static void reveal_part(Bitmap *picture, Part part, bool opens_marks) {
    enum { AREA_FOR_EACH_MARK = 30 };
    uint8_t outline[3];
    if (!find_outline_color(picture, part, outline)) {
        return;
    }
    int marks = 0;
    for (int i = 0; i < part.count; i++) {
        marks += contrast(picture->pixels[part.places[i]], outline) > MARK_CONTRAST;
    }
    bool is_dark = contrast(outline, BLACK) <= DARKEST_SEEN;
    bool is_badge = marks * AREA_FOR_EACH_MARK >= part.count;
    for (int i = 0; i < part.count; i++) {
        uint8_t *pixel = picture->pixels[part.places[i]];
        float mark = clamp((float)(contrast(pixel, outline) - NOISE) / MARK_CONTRAST, 0, 1);
        if (is_badge && (is_dark || opens_marks)) {
            pixel[3] = (uint8_t)lrintf((float)pixel[3] * (is_dark ? mark : 1 - mark));
        } else if (is_dark) {
            memset(pixel, 255, 3);
        }
    }
}

void cutout_reveal(Bitmap *picture, bool opens_marks) {
    int area = (int)bitmap_area(picture);
    bool *is_taken = memory_zeroed((size_t)area, sizeof *is_taken);
    Part part = {.places = memory_zeroed((size_t)area, sizeof *part.places)};
    for (int i = 0; i < area; i++) {
        if (!is_taken[i] && picture->pixels[i][3] > CLEAR) {
            grow_part(picture, i, is_taken, &part);
            if (part.count < area) { // or else it is a photograph
                reveal_part(picture, part, opens_marks);
            }
        }
    }
    free(part.places);
    free(is_taken);
}

// It keeps a clear pixel all round, where it has one, as a soft edge needs that.
void cutout_trim(Bitmap *picture) {
    int least[2] = {picture->width, picture->height};
    int most[2] = {-1, -1};
    for (int i = 0; i < (int)bitmap_area(picture); i++) {
        int place[2] = {i % picture->width, i / picture->width};
        for (int axis = 0; picture->pixels[i][3] > CLEAR && axis < 2; axis++) {
            least[axis] = (int)fmin(least[axis], fmax(place[axis] - 1, 0));
            most[axis] = (int)fmax(most[axis], place[axis] + 1);
        }
    }
    if (most[0] < 0) {
        return;
    }
    int width = held_within(most[0], picture->width) + 1 - least[0];
    int height = held_within(most[1], picture->height) + 1 - least[1];
    for (size_t y = 0; y < (size_t)height; y++) {
        memmove(picture->pixels[y * (size_t)width],
                picture->pixels[(y + (size_t)least[1]) * (size_t)picture->width + (size_t)least[0]],
                (size_t)width * sizeof *picture->pixels);
    }
    picture->width = width;
    picture->height = height;
}
