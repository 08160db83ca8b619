// Whether a picture is fit to be shown, judged from a few small glimpses of it.
#pragma once

#include <stdint.h>

enum { GLIMPSE_WIDTH = 128, GLIMPSE_HEIGHT = 72, GLIMPSE_PIXELS = GLIMPSE_WIDTH * GLIMPSE_HEIGHT };

typedef enum { HEALTH_GOOD, HEALTH_BLACK, HEALTH_BLOWN_OUT, HEALTH_FROZEN } Health;

// Zero has seen nothing. A scene that is dark or bright only between kicks is sound, so each
// measure keeps its best.
typedef struct {
    int glimpses;
    float lit_share;
    float unblown_share;
    float motion;
    float last[GLIMPSE_PIXELS]; // each pixel's share of the whole brightness
} PictureStatistics;

// sRGB, four bytes a pixel.
void picture_statistics_see(PictureStatistics *statistics, const uint8_t (*pixels)[4]);
Health picture_statistics_health(const PictureStatistics *statistics);
