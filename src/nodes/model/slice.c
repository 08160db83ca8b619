#include "nodes/model/slice.h"

#include "base/maths.h"
#include "nodes/parts/mesh_points.h"

// Each is a twelfth of a unit from the next. None is square to an axis or passes through the
// middle.
static const float PLANES[3][3] = {{10.8f, 4.8f, 2.1f}, {-6.9f, 9.3f, 3.0f}, {3.6f, -5.4f, 10.2f}};
static const float MIDDLE = 32.37f;

static float slabs_along(int family, const float position[3]) {
    const float *normal = PLANES[family];
    return clamp(MIDDLE + normal[0] * position[0] + normal[1] * position[1] +
                     normal[2] * position[2],
                 0, CELLS_A_SIDE - 1);
}

Cell cell_at(const float position[3]) {
    Cell cell;
    for (int family = 0; family < 3; family++) {
        cell.slab[family] = (uint8_t)slabs_along(family, position);
    }
    return cell;
}

bool cells_are_one(Cell first, Cell second, int stride) {
    for (int family = 0; family < 3; family++) {
        if (first.slab[family] / stride != second.slab[family] / stride) {
            return false;
        }
    }
    return true;
}

// Rounding can dent a sliver, which a plane then crosses more than twice.
static void add_corner(Piece *piece, MeshVertex corner) {
    if (piece->corner_count < MOST_CORNERS) {
        piece->corners[piece->corner_count++] = corner;
    }
}

// What lies between two planes of a family. Each side is cut from its low end, so that two
// triangles that share it get the same point.
static Piece part_between(const Piece *whole, int family, float low, float high) {
    Piece part = {.cell = whole->cell};
    for (int i = 0; i < whole->corner_count; i++) {
        const MeshVertex *ends[2] = {&whole->corners[i],
                                     &whole->corners[(i + 1) % whole->corner_count]};
        float along[2] = {slabs_along(family, ends[0]->position),
                          slabs_along(family, ends[1]->position)};
        if (along[0] >= low && along[0] < high) {
            add_corner(&part, *ends[0]);
        }
        int first = along[0] > along[1];
        bool is_way_back = whole->corner_count == 2 && i == 1;
        for (int crossing = 0; crossing < 2 && !is_way_back; crossing++) {
            float plane = crossing == first ? low : high;
            if (along[first] < plane && along[!first] >= plane) {
                float share = (plane - along[first]) / (along[!first] - along[first]);
                add_corner(&part, mesh_vertex_between(ends[first], ends[!first], share));
            }
        }
    }
    return part;
}

// NOLINTNEXTLINE(misc-no-recursion): three deep
static void slice_from(const Slicer *slicer, const Piece *whole, int family) {
    if (family == 3) {
        slicer->take(slicer->context, whole);
        return;
    }
    int first = CELLS_A_SIDE;
    int last = 0;
    for (int i = 0; i < whole->corner_count; i++) {
        int slab = (int)slabs_along(family, whole->corners[i].position);
        first = slab < first ? slab : first;
        last = slab > last ? slab : last;
    }
    for (int slab = first - first % slicer->stride; slab <= last; slab += slicer->stride) {
        Piece part = part_between(whole, family, (float)slab, (float)(slab + slicer->stride));
        part.cell.slab[family] = (uint8_t)slab;
        if (part.corner_count >= (whole->corner_count > 2 ? 3 : 2)) {
            slice_from(slicer, &part, family + 1);
        }
    }
}

void slice(const Slicer *slicer, const Piece *whole) {
    slice_from(slicer, whole, 0);
}
