// What the model node makes of a mesh before it draws it.
#include "nodes/model/figure.h"

#include <cglm/cglm.h>

#include "nodes/parts/mesh_points.h"
#include "nodes/parts/mesh_shapes.h"
#include "support/testing.h"

static SourceImage prepared(Mesh mesh) {
    SourceImage image = {.mesh = mesh};
    figure_prepare(&image);
    return image;
}

static void discard(SourceImage *image) {
    image->free_prepared(image->prepared);
    mesh_free(&image->mesh);
}

// By the divergence theorem, so a piece that is lost, doubled or turned over changes it.
static double volume_of(const Figure *figure, const Level *level) {
    double volume = 0;
    for (int i = 0; i < level->triangle_count; i++) {
        const uint32_t *corners = figure->triangles[level->first_triangle + i];
        vec3 across;
        glm_vec3_cross(figure->vertices[corners[1]].own.position,
                       figure->vertices[corners[2]].own.position, across);
        volume += glm_vec3_dot(figure->vertices[corners[0]].own.position, across) / 6;
        for (int corner = 1; corner < 3; corner++) {
            assert_true(cells_are_one(figure->vertices[corners[0]].cell,
                                      figure->vertices[corners[corner]].cell, level->stride));
        }
    }
    return volume;
}

static double length_of(const Figure *figure, const Level *level, int crease) {
    double length = 0;
    for (int i = 0; i < level->stroke_counts[crease]; i++) {
        Stroke *stroke = &figure->strokes[level->first_stroke + i];
        length += glm_vec3_distance(stroke->from, stroke->to);
    }
    return length;
}

TEST(slicing_keeps_a_box_and_its_twelve_edges) {
    SourceImage image = prepared(mesh_shape_build(MESH_BOX));
    const Figure *figure = image.prepared;
    const Level *levels = figure->facts.levels;
    assert_int_equal(figure->facts.level_count, MOST_LEVELS);
    assert_int_equal(levels[0].triangle_count, 12);
    assert_int_equal(levels[0].stroke_counts[SHARPEST_CREASE], 12);
    assert_int_equal(levels[0].stroke_counts[1], 12);
    assert_int_equal(levels[0].stroke_counts[0], 18); // with the diagonals
    assert_true(levels[2].triangle_count > 5 * levels[1].triangle_count);
    for (int i = 0; i < MOST_LEVELS; i++) {
        assert_near(volume_of(figure, &levels[i]), 8, 1e-3);
        assert_near(length_of(figure, &levels[i], 1), 24, 1e-3);
    }
    assert_false(figure->facts.has_colors);
    discard(&image);
}

static void add_flat_triangle(Mesh *mesh, float side, float z) {
    uint32_t first = mesh_add_vertex(mesh, (MeshVertex){.position = {0, 0, z}});
    mesh_add_vertex(mesh, (MeshVertex){.position = {side, 0, z}});
    mesh_add_vertex(mesh, (MeshVertex){.position = {0, side, z}});
    mesh_add_triangle(mesh, first, first + 1, first + 2);
}

TEST(a_mesh_that_would_slice_into_millions_stays_coarse) {
    Mesh mesh = {0};
    for (int i = 0; i < 12000; i++) {
        add_flat_triangle(&mesh, 1, (float)i / 12000);
    }
    SourceImage image = prepared(mesh);
    const Figure *figure = image.prepared;
    assert_int_equal(figure->facts.level_count, 2);
    assert_in_range(figure->stroke_count, 1, MOST_STROKES);
    discard(&image);
}

TEST(points_lie_evenly_by_area_from_the_first_on) {
    Mesh mesh = {0};
    add_flat_triangle(&mesh, 1, 0);
    add_flat_triangle(&mesh, 0.5f, 1);
    MeshVertex *points = mesh_points(&mesh, 10000);
    int on_small = 0;
    int in_corner = 0;
    for (int count = 1; count <= 10000; count++) {
        const float *place = points[count - 1].position;
        on_small += place[2] > 0.5f;
        in_corner += place[2] < 0.5f && place[0] > 0.5f;
        if (count % 500 == 0) { // random draws would miss by up to 40
            assert_near(on_small, count / 5.0, 3);
            assert_near(in_corner, count / 5.0, 12);
        }
    }
    free(points);
    mesh_free(&mesh);
}

TEST(a_cloud_gives_each_of_its_points_once) {
    Mesh mesh = {0};
    for (int i = 0; i < 1000; i++) {
        mesh_add_vertex(&mesh, (MeshVertex){.position = {(float)i / 1024}, .color = {255}});
    }
    SourceImage image = prepared(mesh);
    const Figure *figure = image.prepared;
    assert_int_equal(figure->facts.point_count, 1000);
    assert_true(figure->facts.has_colors);
    int seen[1000] = {0};
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(++seen[(int)(figure->strokes[i].from[0] * 1024)], 1);
    }
    discard(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slicing_keeps_a_box_and_its_twelve_edges),
        cmocka_unit_test(a_mesh_that_would_slice_into_millions_stays_coarse),
        cmocka_unit_test(points_lie_evenly_by_area_from_the_first_on),
        cmocka_unit_test(a_cloud_gives_each_of_its_points_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
