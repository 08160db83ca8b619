#include "nodes/model/figure.h"

#include <cglm/cglm.h>
#include <string.h>

#include "nodes/parts/mesh_points.h"

static const int STRIDES[MOST_LEVELS] = {CELLS_A_SIDE, 4, 1};

// A denser mesh loses its flattest edges. A level that would take any total past its bound is
// left out.
enum { MOST_EDGES = 1 << 18, MOST_SLICED_TRIANGLES = 1 << 21, MOST_SLICED_VERTICES = 1 << 21 };

static void add_triangle(Figure *figure, const uint32_t corners[3]) {
    memcpy(ARRAY_APPEND(figure->triangles, figure->triangle_count), corners, sizeof(uint32_t[3]));
}

static void add_polygon(void *context, const Piece *piece) {
    Figure *figure = context;
    uint32_t first = (uint32_t)figure->vertex_count;
    for (int i = 0; i < piece->corner_count; i++) {
        *ARRAY_APPEND(figure->vertices, figure->vertex_count) =
            (FigureVertex){piece->corners[i], piece->cell};
        if (i >= 2) {
            add_triangle(figure, (uint32_t[]){first, first + (uint32_t)i - 1, first + (uint32_t)i});
        }
    }
}

static float packed(const uint8_t bytes[3]) {
    return (float)(bytes[0] | bytes[1] << 8 | bytes[2] << 16);
}

static void add_stroke(void *context, const Piece *piece) {
    Figure *figure = context;
    Stroke *stroke = ARRAY_APPEND(figure->strokes, figure->stroke_count);
    memcpy(stroke->from, piece->corners[0].position, sizeof stroke->from);
    memcpy(stroke->to, piece->corners[piece->corner_count - 1].position, sizeof stroke->to);
    stroke->color = packed(piece->corners[0].color);
    stroke->cell = packed(piece->cell.slab);
}

static void add_points(Figure *figure, const Mesh *mesh) {
    bool is_small_cloud = mesh->triangle_count == 0 && mesh->vertex_count < FIGURE_POINTS;
    figure->facts.point_count = is_small_cloud ? mesh->vertex_count : FIGURE_POINTS;
    MeshVertex *points = mesh_points(mesh, figure->facts.point_count);
    for (int i = 0; i < figure->facts.point_count; i++) {
        add_stroke(figure, &(Piece){{points[i]}, 1, cell_at(points[i].position)});
        figure->facts.has_colors |= memcmp(points[i].color, points[0].color, 3) != 0 ||
                                    points[i].color[0] != points[i].color[1] ||
                                    points[i].color[0] != points[i].color[2];
    }
    free(points);
}

// A triangle within one cell keeps the mesh's own vertices, which it shares with others.
static void slice_triangle(Figure *figure, const uint32_t corners[3], int stride) {
    Piece piece = {.corner_count = 3};
    bool is_whole = true;
    for (int i = 0; i < 3; i++) {
        const FigureVertex *corner = &figure->vertices[corners[i]];
        piece.corners[i] = corner->own;
        is_whole &= cells_are_one(corner->cell, figure->vertices[corners[0]].cell, stride);
    }
    if (is_whole) {
        add_triangle(figure, corners);
    } else {
        slice(&(Slicer){stride, add_polygon, figure}, &piece);
    }
}

static bool is_too_large(const Figure *figure) {
    return figure->facts.level_count > 0 &&
           (figure->triangle_count > MOST_SLICED_TRIANGLES ||
            figure->vertex_count > MOST_SLICED_VERTICES || figure->stroke_count > MOST_STROKES);
}

static bool add_level(Figure *figure, const Mesh *mesh, const Edge *edges, int edge_count) {
    int vertices_before = figure->vertex_count;
    Level level = {STRIDES[figure->facts.level_count], figure->triangle_count,
                   .first_stroke = figure->stroke_count};
    for (int i = 0; i < mesh->triangle_count && !is_too_large(figure); i++) {
        slice_triangle(figure, mesh->triangles[i], level.stride);
    }
    level.triangle_count = figure->triangle_count - level.first_triangle;
    for (int crease = SHARPEST_CREASE, i = 0; crease >= 0; crease--) {
        for (; i < edge_count && edges[i].crease == crease && !is_too_large(figure); i++) {
            Piece edge = {{mesh->vertices[edges[i].ends[0]], mesh->vertices[edges[i].ends[1]]},
                          .corner_count = 2};
            slice(&(Slicer){level.stride, add_stroke, figure}, &edge);
        }
        level.stroke_counts[crease] = figure->stroke_count - level.first_stroke;
    }
    if (is_too_large(figure)) {
        figure->vertex_count = vertices_before;
        figure->triangle_count = level.first_triangle;
        figure->stroke_count = level.first_stroke;
        return false;
    }
    figure->facts.levels[figure->facts.level_count++] = level;
    return true;
}

static void measure_edges(Figure *figure) {
    const Level *whole = &figure->facts.levels[0];
    Stroke *edges = &figure->strokes[whole->first_stroke];
    double length = 0;
    for (int crease = SHARPEST_CREASE, i = 0; crease >= 0; crease--) {
        for (; i < whole->stroke_counts[crease]; i++) {
            length += glm_vec3_distance(edges[i].from, edges[i].to);
        }
        figure->facts.edge_lengths[crease] = (float)length;
    }
}

static void figure_free(void *prepared) {
    Figure *figure = prepared;
    free(figure->vertices);
    free(figure->triangles);
    free(figure->strokes);
    free(figure);
}

void figure_prepare(SourceImage *image) {
    const Mesh *mesh = &image->mesh;
    Figure *figure = memory_zeroed(1, sizeof *figure);
    for (int i = 0; mesh->triangle_count > 0 && i < mesh->vertex_count; i++) {
        *ARRAY_APPEND(figure->vertices, figure->vertex_count) =
            (FigureVertex){mesh->vertices[i], cell_at(mesh->vertices[i].position)};
    }
    add_points(figure, mesh);
    int edge_count = 0;
    Edge *edges = edges_of(mesh, &edge_count);
    edge_count = edge_count < MOST_EDGES ? edge_count : MOST_EDGES;
    for (bool fits = true; fits && figure->facts.level_count < MOST_LEVELS;) {
        fits = add_level(figure, mesh, edges, edge_count);
    }
    free(edges);
    measure_edges(figure);
    figure->facts.area = (float)mesh_area(mesh);
    float box[2][3];
    mesh_measure(mesh, box);
    figure->facts.top = box[1][1];
    figure->facts.is_flat = box[1][2] - box[0][2] < 0.7f;
    image->prepared = figure;
    image->free_prepared = figure_free;
}
