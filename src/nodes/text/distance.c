// Felzenszwalb and Huttenlocher's transform: along the columns, then along the rows.
#include "nodes/text/distance.h"

#include <math.h>

#include "base/memory.h"

enum { FAR = LONGEST_REACH + 1 };

// The squared distance from the nearest ink in one column, for the pixels along a row.
typedef struct {
    int column;
    int lowest;
    float nearest_from; // where it takes over from the one before
} Parabola;

static void measure_columns(Bitmap *bitmap) {
    size_t width = (size_t)bitmap->width;
    size_t area = bitmap_area(bitmap);
    uint8_t(*pixels)[4] = bitmap->pixels;
    for (size_t i = 0; i < area; i++) {
        int from_below = i < width ? FAR : pixels[i - width][3] + 1;
        pixels[i][3] = pixels[i][3] > 127 ? 0 : (uint8_t)(from_below < FAR ? from_below : FAR);
    }
    for (size_t i = area - width; i-- > 0;) {
        int from_above = pixels[i + width][3] + 1;
        pixels[i][3] = from_above < pixels[i][3] ? (uint8_t)from_above : pixels[i][3];
    }
}

static float crossing(Parabola left, Parabola right) {
    return (float)(left.column + right.column) / 2 +
           (float)(right.lowest - left.lowest) / (float)(2 * (right.column - left.column));
}

static void measure_row(uint8_t (*row)[4], int width, float reach, Parabola *nearest) {
    int count = 0;
    for (int x = 0; x < width; x++) {
        if (row[x][3] < FAR) {
            Parabola next = {x, row[x][3] * row[x][3], -INFINITY};
            while (count > 0 && (next.nearest_from = crossing(nearest[count - 1], next)) <=
                                    nearest[count - 1].nearest_from) {
                count--;
            }
            nearest[count++] = next;
        }
    }
    for (int x = 0, i = 0; count > 0 && x < width; x++) {
        while (i + 1 < count && nearest[i + 1].nearest_from < (float)x) {
            i++;
        }
        int across = x - nearest[i].column;
        // The edge is half a pixel nearer than the centre of the ink's pixel.
        float level = (sqrtf((float)(across * across + nearest[i].lowest)) - 0.5f) * 255 / reach;
        row[x][3] = level < 0 ? 0 : level > 254 ? 255 : (uint8_t)lrintf(level);
    }
}

void bitmap_alpha_to_distance(Bitmap *bitmap, float reach) {
    Parabola *nearest = memory_zeroed((size_t)bitmap->width, sizeof *nearest);
    measure_columns(bitmap);
    for (int y = 0; y < bitmap->height; y++) {
        measure_row(&bitmap->pixels[(ptrdiff_t)y * bitmap->width], bitmap->width, reach, nearest);
    }
    free(nearest);
}
