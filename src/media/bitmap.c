#include "media/bitmap.h"

#include "base/maths.h"
#include "base/memory.h"

Bitmap bitmap_create(int width, int height) {
    return (Bitmap){width, height,
                    memory_zeroed((size_t)width * (size_t)height, sizeof(uint8_t[4]))};
}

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

bool bitmap_is_dark_shape(const Bitmap *bitmap) {
    enum { DARK_FOR_EACH_LIGHT = 30 };
    size_t solid = 0;
    size_t light = 0;
    for (size_t i = 0; i < bitmap_area(bitmap); i++) {
        const uint8_t *pixel = bitmap->pixels[i];
        solid += pixel[3] > 127;
        light += pixel[0] > DARKEST_SEEN || pixel[1] > DARKEST_SEEN || pixel[2] > DARKEST_SEEN;
    }
    return solid < bitmap_area(bitmap) && light * DARK_FOR_EACH_LIGHT < solid;
}

void bitmap_sample(const Bitmap *bitmap, float u, float v, float color[4]) {
    float x = clamp(u * (float)bitmap->width - 0.5f, 0, (float)bitmap->width - 1);
    float y = clamp(v * (float)bitmap->height - 0.5f, 0, (float)bitmap->height - 1);
    int left = (int)x;
    int bottom = (int)y;
    int right = left + 1 < bitmap->width;
    int up = bottom + 1 < bitmap->height ? bitmap->width : 0;
    uint8_t(*block)[4] = &bitmap->pixels[bottom * bitmap->width + left];
    for (int i = 0; i < 4; i++) {
        color[i] = mix(mix(block[0][i], block[right][i], x - (float)left),
                       mix(block[up][i], block[up + right][i], x - (float)left), y - (float)bottom);
    }
}

static Bitmap halved(const Bitmap *bitmap) {
    Bitmap half = bitmap_create((bitmap->width + 1) / 2, (bitmap->height + 1) / 2);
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
        bitmap->pixels = half.pixels; // one by one, or the static analyzer sees a second free
        bitmap->width = half.width;
        bitmap->height = half.height;
    }
}
