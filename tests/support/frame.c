#include "support/frame.h"

#include <math.h>

enum { WIDTH = FRAME_WIDTH, PIXELS = FRAME_WIDTH * FRAME_HEIGHT, BLOCK = 8, PATCH = 4 };
static const double LIT = 48, WHITE = 240, DETAIL = 36;

static double brightness_at(const Frame *frame, int index) {
    const uint8_t *pixel = frame->pixels[index];
    return fmax(pixel[0], fmax(pixel[1], pixel[2]));
}

double frame_mean_brightness(const Frame *frame) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += brightness_at(frame, i);
    }
    return sum / PIXELS;
}

double frame_lit_share(const Frame *frame) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        count += brightness_at(frame, i) >= LIT;
    }
    return (double)count / PIXELS;
}

double frame_white_share(const Frame *frame) {
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        const uint8_t *pixel = frame->pixels[i];
        count += fmin(pixel[0], fmin(pixel[1], pixel[2])) >= WHITE;
    }
    return (double)count / PIXELS;
}

double frame_change(const Frame *earlier, const Frame *later) {
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += fabs(brightness_at(earlier, i) - brightness_at(later, i));
    }
    return sum / PIXELS / fmax(frame_mean_brightness(later), 1);
}

// Blurring by 2x2 first keeps noise from counting.
double frame_spread_of_detail(const Frame *frame) {
    int detailed = 0;
    for (int block = 0; block < PIXELS / (BLOCK * BLOCK); block++) {
        int corner = block / (WIDTH / BLOCK) * BLOCK * WIDTH + block % (WIDTH / BLOCK) * BLOCK;
        double range[2] = {255, 0};
        for (int i = 0; i < BLOCK * BLOCK / 4; i++) {
            int at = corner + i / (BLOCK / 2) * 2 * WIDTH + i % (BLOCK / 2) * 2;
            double mean =
                (brightness_at(frame, at) + brightness_at(frame, at + 1) +
                 brightness_at(frame, at + WIDTH) + brightness_at(frame, at + WIDTH + 1)) /
                4;
            range[0] = fmin(range[0], mean);
            range[1] = fmax(range[1], mean);
        }
        detailed += range[1] - range[0] >= DETAIL;
    }
    return (double)detailed * BLOCK * BLOCK / PIXELS;
}

double frame_contrast(const Frame *frame) {
    double mean = frame_mean_brightness(frame);
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += pow(brightness_at(frame, i) - mean, 2);
    }
    return sqrt(sum / PIXELS);
}

// Over patches, as single pixels that sparkle would look as busy at any speed.
double frame_movement(const Frame *earlier, const Frame *later) {
    double earlier_mean = fmax(frame_mean_brightness(earlier), 1);
    double later_mean = fmax(frame_mean_brightness(later), 1);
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
