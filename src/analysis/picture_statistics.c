#include "analysis/picture_statistics.h"

#include <math.h>

enum { LIT = 32, BLOWN = 235 }; // of a pixel's largest channel
static const float LEAST_LIT_SHARE = 0.005f, LEAST_UNBLOWN_SHARE = 0.6f, LEAST_MOTION = 0.015f;

static int brightness_of(const uint8_t pixel[4]) {
    int most = pixel[0] > pixel[1] ? pixel[0] : pixel[1];
    return most > pixel[2] ? most : pixel[2];
}

void picture_statistics_see(PictureStatistics *statistics, const uint8_t (*pixels)[4]) {
    int lit = 0;
    int unblown = 0;
    int whole = 1;
    for (int i = 0; i < GLIMPSE_PIXELS; i++) {
        lit += brightness_of(pixels[i]) >= LIT;
        unblown += brightness_of(pixels[i]) < BLOWN;
        whole += brightness_of(pixels[i]);
    }
    // By shares, so that a still picture which only pulses does not seem to move.
    float motion = 0;
    for (int i = 0; i < GLIMPSE_PIXELS; i++) {
        float share = (float)brightness_of(pixels[i]) / (float)whole;
        motion += fabsf(share - statistics->last[i]);
        statistics->last[i] = share;
    }
    statistics->lit_share = fmaxf(statistics->lit_share, (float)lit / GLIMPSE_PIXELS);
    statistics->unblown_share = fmaxf(statistics->unblown_share, (float)unblown / GLIMPSE_PIXELS);
    statistics->motion = statistics->glimpses++ > 0 ? fmaxf(statistics->motion, motion) : 0;
}

Health picture_statistics_health(const PictureStatistics *statistics) {
    return statistics->lit_share < LEAST_LIT_SHARE           ? HEALTH_BLACK
           : statistics->unblown_share < LEAST_UNBLOWN_SHARE ? HEALTH_BLOWN_OUT
           : statistics->motion < LEAST_MOTION               ? HEALTH_FROZEN
                                                             : HEALTH_GOOD;
}
