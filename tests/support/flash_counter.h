// Counts flashes in finished frames, pixel by pixel, straight from WCAG 2.3.1. It shares no code
// and no method with the limiter: it looks back over the whole film, and has no margins.
#pragma once

#include <stdint.h>

typedef struct {
    const uint8_t *bytes; // sRGB, three a pixel, frame after frame
    int pixels;
    int frames;
    int fps;
} Film;

// The largest share of the picture that flashes more than three times in any one second.
double general_flash_area(Film film);
double red_hue_flash_area(Film film);    // by WCAG 2.2: a move of 0.2 in CIE 1976 UCS
double red_excess_flash_area(Film film); // by WCAG 2.1: a change of 20 in (R - G - B) x 320
