#include "nodes/model/workload.h"

#include "nodes/model/copies.h"

// Many copies are each small, and so are not sliced finely.
static const float MOST_SLICED_IN_COPIES = 400000;

static Workload workload_at(const FigureFacts *facts, const Node *node, int level, Extent copies) {
    Workload work = {&facts->levels[level], facts->levels[level].triangle_count, .copies = copies};
    int style = work.face_count > 0 ? (int)node_number(node, "style") : STYLE_POINTS;
    if (style == STYLE_WIRE) {
        int crease = (int)node_number(node, "crease");
        work.first_stroke = work.level->first_stroke;
        work.stroke_count = work.level->stroke_counts[crease];
        work.stroke_room = facts->area / fmaxf(facts->edge_lengths[crease], 1);
    } else if (style == STYLE_POINTS) {
        work.stroke_count = (int)fminf(node_number(node, "points"), (float)facts->point_count);
        work.stroke_room = 4 * sqrtf(facts->area / fmaxf((float)work.stroke_count, 1));
    }
    if (style != STYLE_SOLID && node_number(node, "see_through") != 0) {
        work.face_count = 0;
    }
    return work;
}

static int triangles_a_copy(Workload work) {
    return work.face_count + 2 * work.stroke_count;
}

Workload workload_of(const FigureFacts *facts, const Node *node, int shots, bool is_bent) {
    int most = MOST_DRAWN_TRIANGLES / shots;
    Workload work = workload_at(facts, node, 0, (Extent){1, 1, 1});
    work.copies = copies_within(node, most / (triangles_a_copy(work) + 1));
    int copy_count = extent_volume(work.copies);
    if (copy_count > 1) {
        most = (int)fminf(MOST_SLICED_IN_COPIES * node->canvas.density, (float)most);
    }
    for (int level = 1; is_bent && level < facts->level_count; level++) {
        Workload finer = workload_at(facts, node, level, work.copies);
        work = triangles_a_copy(finer) <= most / copy_count ? finer : work;
    }
    return work;
}
