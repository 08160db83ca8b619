#include "media/silhouette.h"

#include <cglm/cglm.h>
#include <string.h>

#include "base/maths.h"
#include "base/memory.h"

// A smaller picture is enlarged, so that its bevel is some pixels wide.
enum { LEAST_SIDE = 600, MARGIN = 4 };

typedef struct {
    vec2 ends[2];
} Segment;

static Bitmap enlarged_with_margin(const Bitmap *picture, int scale) {
    int width = scale * picture->width;
    int height = scale * picture->height;
    Bitmap page =
        bitmap_create(divide_up(width + 2 * MARGIN, SILHOUETTE_BLOCK) * SILHOUETTE_BLOCK + 1,
                      divide_up(height + 2 * MARGIN, SILHOUETTE_BLOCK) * SILHOUETTE_BLOCK + 1);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float color[4];
            bitmap_sample(picture, ((float)x + 0.5f) / (float)width,
                          ((float)y + 0.5f) / (float)height, color);
            for (int i = 0; i < 4; i++) {
                page.pixels[(y + MARGIN) * page.width + x + MARGIN][i] = (uint8_t)(color[i] + 0.5f);
            }
        }
    }
    return page;
}

// Alpha, above 0 inside and never at it. A slight blur takes the steps out of slanting edges.
static float *levels_of(const Bitmap *page) {
    float *levels = memory_zeroed(bitmap_area(page), sizeof *levels);
    int area = (int)bitmap_area(page);
    for (int i = 0; i < area; i++) {
        int sum = 0;
        for (int y = -1; y <= 1 && i > page->width && i < area - page->width - 1; y++) {
            uint8_t(*row)[4] = &page->pixels[i + y * page->width];
            sum += (row[-1][3] + 2 * row[0][3] + row[1][3]) * (y == 0 ? 2 : 1);
        }
        levels[i] = (float)sum - 16 * 127.5f - 0.5f;
    }
    return levels;
}

// Marching squares, in the square above and to the right of a pixel.
static bool find_segment(const Silhouette *shape, int x, int y, Segment *segment) {
    static const int ROUND[5][2] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
    int found = 0;
    for (int side = 0; side < 4 && found < 2; side++) {
        const int *from = ROUND[side];
        const int *to = ROUND[side + 1];
        float first = shape->distances[(y + from[1]) * shape->width + x + from[0]];
        float second = shape->distances[(y + to[1]) * shape->width + x + to[0]];
        if ((first > 0) != (second > 0)) {
            float share = first / (first - second);
            segment->ends[found][0] = (float)x + mix((float)from[0], (float)to[0], share);
            segment->ends[found++][1] = (float)y + mix((float)from[1], (float)to[1], share);
        }
    }
    return found == 2;
}

static float squared_distance(Segment *segment, int x, int y) {
    vec2 along;
    vec2 away;
    glm_vec2_sub(segment->ends[1], segment->ends[0], along);
    glm_vec2_sub((vec2){(float)x, (float)y}, segment->ends[0], away);
    float share = glm_vec2_dot(away, along) / (glm_vec2_norm2(along) + 1e-12f);
    glm_vec2_muladds(along, -glm_clamp_zo(share), away);
    return glm_vec2_norm2(away);
}

// Each pixel takes a neighbour's nearest segment if that is nearer than its own: once up the page,
// and once down. Segments count from 1.
static void spread(const Silhouette *shape, Segment *segments, int *nearest, float *squares,
                   int way) {
    const int width = shape->width;
    const int neighbours[] = {0, -1, -width - 1, -width, -width + 1};
    for (int row = 1; row < shape->height - 1; row++) {
        int y = way > 0 ? row : shape->height - 1 - row;
        for (int column = 1; column < width - 1; column++) {
            int x = way > 0 ? column : width - 1 - column;
            int here = y * width + x;
            for (int i = 0; i < ARRAY_LENGTH(neighbours); i++) {
                int offered = nearest[here + way * neighbours[i]];
                if (!offered || (i > 0 && offered == nearest[here])) {
                    continue;
                }
                float square = squared_distance(&segments[offered - 1], x, y);
                if (!nearest[here] || i == 0 || square < squares[here]) {
                    nearest[here] = offered;
                    squares[here] = square;
                }
            }
        }
    }
}

// From levels to distances. False if there is no outline.
static bool measure(Silhouette *shape) {
    size_t area = bitmap_area(&shape->colors);
    int *nearest = memory_zeroed(area, sizeof *nearest);
    float *squares = memory_zeroed(area, sizeof *squares);
    Segment *segments = NULL;
    int count = 0;
    int box[2][2] = {{shape->width, shape->height}};
    for (int y = 0; y < shape->height - 1; y++) {
        for (int x = 0; x < shape->width - 1; x++) {
            Segment segment;
            if (find_segment(shape, x, y, &segment)) {
                *ARRAY_APPEND(segments, count) = segment;
                nearest[y * shape->width + x] = count;
                box[0][0] = (int)fmin(box[0][0], x);
                box[0][1] = (int)fmin(box[0][1], y);
                box[1][0] = (int)fmax(box[1][0], x);
                box[1][1] = y;
            }
        }
    }
    for (int way = 1; count > 0 && way >= -1; way -= 2) {
        spread(shape, segments, nearest, squares, way);
    }
    for (size_t i = 0; i < area; i++) {
        float distance = nearest[i] ? fmaxf(sqrtf(squares[i]), 0.01f) : MARGIN;
        shape->distances[i] = copysignf(distance, shape->distances[i]);
    }
    shape->box[0] = box[1][0] - box[0][0];
    shape->box[1] = box[1][1] - box[0][1];
    free(segments);
    free(squares);
    free(nearest);
    return count > 0;
}

// The pixel that is reached by walking inwards, to where the ground no longer tints the ink.
static int well_inside(const Silhouette *shape, int pixel) {
    const int steps[] = {1, -1, shape->width, -shape->width};
    int area = shape->width * shape->height;
    for (int last = -1; pixel != last && shape->distances[pixel] < 1.5f * shape->scale;) {
        last = pixel;
        for (int i = 0; i < ARRAY_LENGTH(steps); i++) {
            int next = last + steps[i];
            pixel = next >= 0 && next < area && shape->distances[next] > shape->distances[pixel]
                        ? next
                        : pixel;
        }
    }
    return pixel;
}

// False if they are all white. Far outside they are as well, lest small mipmaps darken the edge.
static bool carry_colors_out(Silhouette *shape) {
    enum { REACH = 12, NEARLY_WHITE = 245 };
    uint8_t(*pixels)[4] = shape->colors.pixels;
    bool has_color = false;
    for (int i = 0; i < shape->width * shape->height; i++) {
        const uint8_t *ink = shape->distances[i] > -REACH ? pixels[well_inside(shape, i)]
                                                          : (uint8_t[]){255, 255, 255};
        memmove(pixels[i], ink, 3);
        pixels[i][3] = 255;
        has_color |= shape->distances[i] > 0 &&
                     fmin(pixels[i][0], fmin(pixels[i][1], pixels[i][2])) < NEARLY_WHITE;
    }
    return has_color;
}

Silhouette silhouette_of(const Bitmap *picture) {
    int scale = divide_up(LEAST_SIDE, (int)fmax(picture->width, picture->height));
    Bitmap page = enlarged_with_margin(picture, scale);
    Silhouette shape = {page.width, page.height, levels_of(&page), (float)scale, .colors = page};
    if (!measure(&shape)) {
        free(shape.distances);
        shape.distances = NULL;
    }
    if (!shape.distances || !carry_colors_out(&shape)) {
        free(shape.colors.pixels);
        shape.colors = (Bitmap){0};
    }
    return shape;
}
