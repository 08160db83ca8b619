#include "support/miniature.h"

#include <math.h>

enum { WIDTH = MINIATURE_WIDTH, PIXELS = MINIATURE_WIDTH * MINIATURE_HEIGHT, BLOCK = 8, PATCH = 4 };
static const double LIT = 48, WHITE = 240, DETAIL = 36;

static double brightness_at(const Miniature *miniature, int index) {
    const uint8_t *pixel = miniature->pixels[index];
    return fmax(pixel[0], fmax(pixel[1], pixel[2]));
}

double miniature_mean_brightness(const Miniature *miniature) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += brightness_at(miniature, i);
    }
    return sum / PIXELS;
}

double miniature_lit_share(const Miniature *miniature) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        count += brightness_at(miniature, i) >= LIT;
    }
    return (double)count / PIXELS;
}

double miniature_white_share(const Miniature *miniature) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        const uint8_t *pixel = miniature->pixels[i];
        count += fmin(pixel[0], fmin(pixel[1], pixel[2])) >= WHITE;
    }
    return (double)count / PIXELS;
}

double miniature_change(const Miniature *earlier, const Miniature *later) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += fabs(brightness_at(earlier, i) - brightness_at(later, i));
    }
    return sum / PIXELS / fmax(miniature_mean_brightness(later), 1);
}

// Blurring by 2x2 first keeps noise from counting.
double miniature_spread_of_detail(const Miniature *miniature) {
    int detailed = 0;
    for (int block = 0; block < PIXELS / (BLOCK * BLOCK); block++) {
        int corner = block / (WIDTH / BLOCK) * BLOCK * WIDTH + block % (WIDTH / BLOCK) * BLOCK;
        double range[2] = {255, 0};
        for (int i = 0; i < BLOCK * BLOCK / 4; i++) {
            int at = corner + i / (BLOCK / 2) * 2 * WIDTH + i % (BLOCK / 2) * 2;
            double mean =
                (brightness_at(miniature, at) + brightness_at(miniature, at + 1) +
                 brightness_at(miniature, at + WIDTH) + brightness_at(miniature, at + WIDTH + 1)) /
                4;
            range[0] = fmin(range[0], mean);
            range[1] = fmax(range[1], mean);
        }
        detailed += range[1] - range[0] >= DETAIL;
    }
    return (double)detailed * BLOCK * BLOCK / PIXELS;
}

double miniature_contrast(const Miniature *miniature) {
    double mean = miniature_mean_brightness(miniature);
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += pow(brightness_at(miniature, i) - mean, 2);
    }
    return sqrt(sum / PIXELS);
}

// Over patches, as single pixels that sparkle would look as busy at any speed.
double miniature_movement(const Miniature *earlier, const Miniature *later) {
    double earlier_mean = fmax(miniature_mean_brightness(earlier), 1);
    double later_mean = fmax(miniature_mean_brightness(later), 1);
    double changes[PIXELS / (PATCH * PATCH)] = {0};
    for (int i = 0; i < PIXELS; i++) {
        changes[i / WIDTH / PATCH * (WIDTH / PATCH) + i % WIDTH / PATCH] +=
            brightness_at(later, i) / later_mean - brightness_at(earlier, i) / earlier_mean;
    }
    double sum = 0;
    for (int i = 0; i < PIXELS / (PATCH * PATCH); i++) {
        sum += fabs(changes[i]);
    }
    return sum / PIXELS;
}
