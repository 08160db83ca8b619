#include "media/bitmap.h"

#include <math.h>

#include "base/memory.h"

void bitmap_premultiply(Bitmap *bitmap) {
    float shares[256]; // in sRGB, which is nearly a power of the light
    for (int alpha = 0; alpha < 256; alpha++) {
        shares[alpha] = powf((float)alpha / 255, 1 / 2.2f);
    }
    for (size_t i = 0; i < bitmap_area(bitmap); i++) {
        uint8_t *pixel = bitmap->pixels[i];
        for (int channel = 0; channel < 3 && pixel[3] < 255; channel++) {
            pixel[channel] = (uint8_t)((float)pixel[channel] * shares[pixel[3]]);
        }
    }
}

static Bitmap halved(const Bitmap *bitmap) {
    Bitmap half = {.width = (bitmap->width + 1) / 2, .height = (bitmap->height + 1) / 2};
    half.pixels = memory_zeroed(bitmap_area(&half), sizeof *half.pixels);
    for (int y = 0; y < half.height; y++) {
        int up = 2 * y + 1 < bitmap->height ? bitmap->width : 0;
        for (int x = 0; x < half.width; x++) {
            int right = 2 * x + 1 < bitmap->width;
            uint8_t(*block)[4] = &bitmap->pixels[2 * y * bitmap->width + 2 * x];
            for (int channel = 0; channel < 4; channel++) {
                int sum = block[0][channel] + block[right][channel] + block[up][channel] +
                          block[up + right][channel];
                half.pixels[y * half.width + x][channel] = (uint8_t)((sum + 2) / 4);
            }
        }
    }
    return half;
}

void bitmap_shrink(Bitmap *bitmap, int longest) {
    while (bitmap->width > longest || bitmap->height > longest) {
        Bitmap half = halved(bitmap);
        free(bitmap->pixels);
        bitmap->pixels = half.pixels;
        bitmap->width = half.width;
        bitmap->height = half.height;
    }
}
