#include "media/cutout.h"

#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

// Differences of colour, out of 255.
enum { NOISE = 20, LEAST_CONTRAST = 64, MARK_CONTRAST = 96 };
enum { SOLID = 200, CLEAR = 48 };
static const uint8_t BLACK[3] = {0};

static int contrast(const uint8_t *first, const uint8_t *second) {
    int most = 0;
    for (int channel = 0; channel < 3; channel++) {
        int difference = abs(first[channel] - second[channel]);
        most = difference > most ? difference : most;
    }
    return most;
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
static const uint8_t *ink_at(const Bitmap *picture, int place, const uint8_t *ground) {
    const uint8_t *ink = picture->pixels[place];
    bool is_edge = false;
    for (int reach = 1; reach <= 3; reach += 2) {
        for (int near = 0; near < 9; near++) {
            const uint8_t *other =
                pixel_near(picture, place, (near % 3 - 1) * reach, (near / 3 - 1) * reach);
            int strength = contrast(other, ground);
            ink = strength > contrast(ink, ground) ? other : ink;
            is_edge |= strength < LEAST_CONTRAST;
        }
    }
    return is_edge ? ink : picture->pixels[place];
}

void cutout_clear_ground(Bitmap *picture) {
    const uint8_t *ground = plain_ground(picture);
    if (!ground) {
        return;
    }
    uint8_t(*cut)[4] = memory_zeroed(bitmap_area(picture), sizeof *cut);
    for (int i = 0; i < (int)bitmap_area(picture); i++) {
        int own = contrast(picture->pixels[i], ground);
        if (own > NOISE / 2) {
            memcpy(cut[i], ink_at(picture, i, ground), 3);
            cut[i][3] = (uint8_t)(255 * own / (int)fmax(contrast(cut[i], ground), LEAST_CONTRAST));
        } else {
            memcpy(cut[i], picture->pixels[i], 3);
        }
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
    enum { REACH = 4 }; // past a soft edge
    bool is_by_clear = false;
    for (int near = 0; near < 9; near++) {
        is_by_clear |=
            pixel_near(picture, place, (near % 3 - 1) * REACH, (near / 3 - 1) * REACH)[3] <= CLEAR;
    }
    return is_by_clear && picture->pixels[place][3] >= SOLID;
}

// Its mean. Gives the share of the outline that is unlike it.
static float find_outline_color(const Bitmap *picture, Part part, uint8_t color[3]) {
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
    return count > 0 ? (float)unlike / (float)count : 0;
}

// A badge is of one colour all round, and holds marks of another.
static void reveal_part(Bitmap *picture, Part part, bool opens_marks) {
    uint8_t outline[3];
    float unlike = find_outline_color(picture, part, outline);
    int marks = 0;
    for (int i = 0; i < part.count; i++) {
        marks += contrast(picture->pixels[part.places[i]], outline) > MARK_CONTRAST;
    }
    float marked = (float)marks / (float)part.count;
    bool is_badge = unlike < 0.01f && marked > 0.03f && marked < 0.8f;
    bool is_dark = unlike < 0.25f && contrast(outline, BLACK) <= DARKEST_SEEN;
    for (int i = 0; i < part.count; i++) {
        uint8_t *pixel = picture->pixels[part.places[i]];
        float mark = clamp((float)(contrast(pixel, outline) - NOISE) / MARK_CONTRAST, 0, 1);
        if (is_badge && (is_dark || opens_marks)) {
            pixel[3] = (uint8_t)lrintf((float)pixel[3] * (is_dark ? mark : 1 - mark));
        } else if (is_dark && (mark < 1 || marked <= 0.03f)) {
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
        for (int axis = 0; picture->pixels[i][3] > 0 && axis < 2; axis++) {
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
