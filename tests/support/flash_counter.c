#include "support/flash_counter.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_CHANGES = 6 }; // a flash is two

typedef struct {
    double luminance;
    double u, v; // CIE 1976 UCS
    bool is_red;
    double red_excess; // WCAG 2.1's (R - G - B) x 320
    bool is_any_red;   // however dark
} Sample;

static Sample sample_of(const uint8_t *pixel) {
    static double linear[256];
    for (int i = linear[255] > 0 ? 256 : 0; i < 256; i++) {
        linear[i] =
            i / 255.0 <= 0.04045 ? i / 255.0 / 12.92 : pow((i / 255.0 + 0.055) / 1.055, 2.4);
    }
    double r = linear[pixel[0]];
    double g = linear[pixel[1]];
    double b = linear[pixel[2]];
    double x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
    double y = 0.2126 * r + 0.7152 * g + 0.0722 * b;
    double z = 0.0193 * r + 0.1192 * g + 0.9505 * b;
    double excess = fmax(r - g - b, 0) * 320;
    bool is_red = r > 0 && r / (r + g + b) >= 0.8;
    if (r + g + b < 0.02) { // too dark to have a colour: D65
        return (Sample){y, 0.1978, 0.4683, false, excess, is_red};
    }
    double sum = x + 15 * y + 3 * z;
    return (Sample){y, 4 * x / sum, 9 * y / sum, is_red, excess, is_red};
}

static void mark_general_changes(const Sample *samples, int count, bool *is_change) {
    double low = samples[0].luminance;
    double high = low;
    int direction = 0;
    for (int i = 1; i < count; i++) {
        double now = samples[i].luminance;
        bool rises = direction <= 0 && now - low >= 0.1 && low < 0.8;
        bool falls = direction >= 0 && high - now >= 0.1 && now < 0.8;
        is_change[i] = rises || falls;
        direction = rises ? 1 : falls ? -1 : direction;
        low = is_change[i] ? now : fmin(low, now);
        high = is_change[i] ? now : fmax(high, now);
    }
}

// Into or out of red, from any state since the last such change.
static void mark_red_hue_changes(const Sample *samples, int count, bool *is_change) {
    int since = 0;
    for (int i = 1; i < count; i++) {
        for (int j = since; j < i && samples[i].is_red != samples[since].is_red; j++) {
            is_change[i] |= samples[j].is_red != samples[i].is_red &&
                            hypot(samples[i].u - samples[j].u, samples[i].v - samples[j].v) > 0.2;
        }
        since = is_change[i] ? i : since;
    }
}

// Against the last change's direction, from any state since it.
static void mark_red_excess_changes(const Sample *samples, int count, bool *is_change) {
    int since = 0;
    bool has_risen = false;
    for (int i = 1; i < count; i++) {
        bool can_change = samples[i].red_excess != samples[i - 1].red_excess ||
                          samples[i].is_any_red != samples[i - 1].is_any_red;
        for (int j = since; can_change && j < i && !is_change[i]; j++) {
            double rise = samples[i].red_excess - samples[j].red_excess;
            bool is_opposed = since == 0 || has_risen != (rise > 0);
            if (fabs(rise) > 20 && is_opposed && (samples[i].is_any_red || samples[j].is_any_red)) {
                is_change[i] = true;
                has_risen = rise > 0;
                since = i;
            }
        }
    }
}

static double worst_area(Film film, void (*mark)(const Sample *, int, bool *)) {
    size_t frames = (size_t)film.frames;
    Sample *samples = memory_zeroed(frames, sizeof *samples);
    bool *is_change = memory_zeroed(frames, sizeof *is_change);
    int *flashing = memory_zeroed(frames, sizeof *flashing); // in the second that ends there
    int most = 0;
    for (int pixel = 0; pixel < film.pixels; pixel++) {
        for (size_t i = 0; i < frames; i++) {
            samples[i] = sample_of(film.bytes + 3 * (i * (size_t)film.pixels + (size_t)pixel));
        }
        memset(is_change, 0, frames * sizeof *is_change);
        mark(samples, film.frames, is_change);
        for (int i = 0, changes = 0; i < film.frames; i++) {
            changes += is_change[i] - (i >= film.fps && is_change[i - film.fps]);
            flashing[i] += changes > MOST_CHANGES;
            most = flashing[i] > most ? flashing[i] : most;
        }
    }
    free(samples);
    free(is_change);
    free(flashing);
    return (double)most / film.pixels;
}

double general_flash_area(Film film) {
    return worst_area(film, mark_general_changes);
}

double red_hue_flash_area(Film film) {
    return worst_area(film, mark_red_hue_changes);
}

double red_excess_flash_area(Film film) {
    return worst_area(film, mark_red_excess_changes);
}
