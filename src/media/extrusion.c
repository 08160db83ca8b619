// The page is tiled with right triangles, which are halved where the outline bends. Each is then
// cut along the outline and along the bevel's inner edge. Neighbours make the same cuts, so the
// mesh is closed whatever the shape, and no polygon has to be inset or triangulated.
#include "media/extrusion.h"

#include <cglm/cglm.h>

#include "base/maths.h"
#include "base/memory.h"
#include "media/mesh_weld.h"

enum { MOST_SPLITS = 20000, MOST_WALL_ROWS = 4, CREASE_DEGREES = 30 };
static const float FINEST_TOLERANCE = 0.3f; // in the picture's own pixels

typedef struct {
    float x;
    float y;
    float distance;
} Point;

typedef struct {
    const Silhouette *shape;
    float half_depth;
    float bevel;
    bool *is_split; // for each pixel: the triangles that have it in the middle of their long side
    Mesh mesh;
} Extrusion;

static Point point_at(const Silhouette *shape, int x, int y) {
    return (Point){(float)x, (float)y, shape->distances[y * shape->width + x]};
}

// For the side from (x, y) - reach to (x, y) + reach.
static bool is_too_coarse(const Extrusion *work, int x, int y, const int reach[2],
                          float tolerance) {
    float middle = point_at(work->shape, x, y).distance;
    float ends = point_at(work->shape, x - reach[0], y - reach[1]).distance +
                 point_at(work->shape, x + reach[0], y + reach[1]).distance;
    float from_bevel = fabsf(middle - work->bevel / 2) - work->bevel / 2;
    return fabsf(middle - ends / 2) > tolerance &&
           from_bevel < hypotf((float)reach[0], (float)reach[1]);
}

static bool is_split(const Extrusion *work, int x, int y) {
    return x >= 0 && y >= 0 && x < work->shape->width && y < work->shape->height &&
           work->is_split[y * work->shape->width + x];
}

// A square's diagonal runs to the middle of the square of twice its size.
static int slant_of(int x, int y, int half_side) {
    return (x / (2 * half_side) + y / (2 * half_side)) % 2 == 0 ? 1 : -1;
}

// The middles of the sides of squares, or else those of the squares themselves. Triangles are split
// if any of their halves are, which leaves no cracks.
static int mark_splits(Extrusion *work, int step, bool of_squares, float tolerance) {
    int count = 0;
    for (int y = of_squares ? step : 0; y < work->shape->height;
         y += of_squares ? 2 * step : step) {
        bool is_level = y / step % 2 == 0;
        for (int x = of_squares || is_level ? step : 0; x < work->shape->width; x += 2 * step) {
            int reach[2] = {of_squares || is_level ? step : 0, of_squares
                                                                   ? step * slant_of(x, y, step)
                                                               : is_level ? 0
                                                                          : step};
            int child[2] = {of_squares ? step : step / 2, of_squares ? 0 : step / 2};
            bool splits = is_too_coarse(work, x, y, reach, tolerance);
            for (int way = -1; way <= 1 && child[0] > 0; way += 2) {
                splits |= is_split(work, x + way * child[0], y + way * child[1]) ||
                          is_split(work, x - way * child[1], y + way * child[0]);
            }
            work->is_split[y * work->shape->width + x] = splits;
            count += splits;
        }
    }
    return count;
}

// A grainy picture is followed less closely.
static void choose_splits(Extrusion *work) {
    float tolerance = FINEST_TOLERANCE * work->shape->scale;
    for (int count = MOST_SPLITS + 1; count > MOST_SPLITS; tolerance *= 2) {
        count = 0;
        for (int step = 1; step < SILHOUETTE_BLOCK; step *= 2) {
            count += mark_splits(work, step, false, tolerance);
            count += mark_splits(work, step, true, tolerance);
        }
    }
}

static uint32_t add_vertex(Extrusion *work, Point point, float z, float facing) {
    return mesh_add_vertex(&work->mesh,
                           (MeshVertex){{point.x, point.y, z},
                                        {0, 0, facing},
                                        {(point.x + 0.5f) / (float)work->shape->width,
                                         (point.y + 0.5f) / (float)work->shape->height},
                                        {255, 255, 255, 255}});
}

static float height_at(const Extrusion *work, Point point) {
    return work->half_depth - work->bevel + fminf(point.distance, work->bevel);
}

// The shape is on its left.
static void add_wall(Extrusion *work, Point from, Point to) {
    float top = height_at(work, from);
    int rows = (int)clamp(ceilf(top / SILHOUETTE_BLOCK), 1, MOST_WALL_ROWS);
    for (int row = 0; row <= rows; row++) {
        float z = top * ((float)(2 * row - rows) / (float)rows);
        uint32_t left = add_vertex(work, from, z, 0);
        uint32_t right = add_vertex(work, to, z, 0);
        if (row > 0) {
            mesh_add_triangle(&work->mesh, left - 2, right - 2, right);
            mesh_add_triangle(&work->mesh, left - 2, right, left);
        }
    }
}

// From the outer end, so that it is exactly the same from either side.
static Point cut_at(Point outer, Point inner, float distance) {
    float share = (distance - outer.distance) / (inner.distance - outer.distance);
    return (Point){mix(outer.x, inner.x, share), mix(outer.y, inner.y, share), distance};
}

// The polygon that is the triangle's part between two distances. Gives its number of corners.
static int clip(const Point triangle[3], const float limits[2], Point polygon[5]) {
    int count = 0;
    for (int side = 0; side < 3; side++) {
        Point from = triangle[side];
        Point to = triangle[(side + 1) % 3];
        if (from.distance >= limits[0] && from.distance < limits[1]) {
            polygon[count++] = from;
        }
        bool heads_in = from.distance < to.distance;
        for (int i = 0; i < 2; i++) {
            float limit = limits[heads_in ? i : 1 - i];
            if ((from.distance < limit) != (to.distance < limit)) {
                polygon[count++] = heads_in ? cut_at(from, to, limit) : cut_at(to, from, limit);
            }
        }
    }
    return count;
}

static void add_band(Extrusion *work, const Point triangle[3], bool is_face) {
    Point polygon[5];
    int count = clip(
        triangle, is_face ? (float[]){work->bevel, INFINITY} : (float[]){0, work->bevel}, polygon);
    for (int is_back = 0; is_back < 2; is_back++) {
        float side = is_back ? -1 : 1;
        for (int i = 0; i < count; i++) {
            uint32_t last = add_vertex(work, polygon[i], side * height_at(work, polygon[i]),
                                       is_face ? side : 0);
            if (i >= 2) {
                mesh_add_triangle(&work->mesh, last - (uint32_t)i, last - !is_back, last - is_back);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        if (polygon[i].distance == 0 && polygon[(i + 1) % count].distance == 0) {
            add_wall(work, polygon[i], polygon[(i + 1) % count]);
        }
    }
}

// Anticlockwise, with its long side from the first corner to the second.
static void add_triangle(Extrusion *work, Point first, Point second, Point apex) {
    int x = (int)(first.x + second.x) / 2;
    int y = (int)(first.y + second.y) / 2;
    if (fabsf(first.x - apex.x) + fabsf(first.y - apex.y) > 1 && is_split(work, x, y)) {
        add_triangle(work, apex, first, point_at(work->shape, x, y));
        add_triangle(work, second, apex, point_at(work->shape, x, y));
        return;
    }
    const Point corners[3] = {first, second, apex};
    add_band(work, corners, true);
    if (work->bevel > 0) {
        add_band(work, corners, false);
    }
}

static void add_block(Extrusion *work, int left, int bottom) {
    const int side = SILHOUETTE_BLOCK;
    const Point round[4] = {point_at(work->shape, left, bottom),
                            point_at(work->shape, left + side, bottom),
                            point_at(work->shape, left + side, bottom + side),
                            point_at(work->shape, left, bottom + side)};
    for (int first = slant_of(left, bottom, side / 2) < 0; first < 4; first += 2) {
        add_triangle(work, round[first], round[(first + 2) % 4], round[(first + 3) % 4]);
    }
}

Mesh extrude(Silhouette *shape, float depth, float bevel) {
    Extrusion work = {
        shape, depth / 2, fminf(bevel, 0.4f * depth),
        .is_split = memory_zeroed((size_t)shape->width * (size_t)shape->height, sizeof(bool))};
    choose_splits(&work);
    for (int y = 0; y + 1 < shape->height; y += SILHOUETTE_BLOCK) {
        for (int x = 0; x + 1 < shape->width; x += SILHOUETTE_BLOCK) {
            add_block(&work, x, y);
        }
    }
    free(work.is_split);
    work.mesh.texture = shape->colors;
    shape->colors = (Bitmap){0};
    mesh_weld(&work.mesh, CREASE_DEGREES);
    mesh_fit(&work.mesh);
    return work.mesh;
}
