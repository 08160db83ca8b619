// How the model node draws a mesh, and how spheres take a mesh's shape.
#include "nodes/model/model.h"
#include "base/hash.h"
#include "base/maths.h"
#include "nodes/particles/particles.h"
#include "support/test_node.h"

enum { WIDTH = 144, HEIGHT = 96, SPHERES = 2000 };

// From so far off there is almost no perspective: a unit is 18.3 pixels.
#define FROM_AFAR                                                                                  \
    "camera_distance=30;camera_fov=10;camera_pitch=0;camera_spin=0;fog=0;palette=#fff #fff;"
static const double PIXELS_A_UNIT = HEIGHT / 2.0 / (30 * 0.0874887);

static TestNode *node_with(const char *node, MeshShape shape, const char *settings) {
    TestNode *tested = test_node_create(node, (Size){WIDTH, HEIGHT}, 1, settings);
    test_node_give_mesh(tested, mesh_shape_build(shape));
    return tested;
}

// The picture's alpha or red after one more tick, summed in square units.
static double sum_after(TestNode *tested, const char *settings, int channel) {
    test_node_set(tested, settings);
    test_node_step(tested, 1);
    test_node_draw(tested);
    double sum = 0;
    for (int i = 0; i < tested->pixel_count; i++) {
        sum += tested->pixels[i][channel];
    }
    return sum / (PIXELS_A_UNIT * PIXELS_A_UNIT);
}

static const float *pixel_at(const TestNode *tested, double x, double y) {
    return tested->pixels[(int)(HEIGHT / 2.0 + y * PIXELS_A_UNIT) * WIDTH +
                          (int)(WIDTH / 2.0 + x * PIXELS_A_UNIT)];
}

TEST(copies_stand_in_rows_and_rings) {
    TestNode *box = node_with("model", MESH_BOX, FROM_AFAR "size=0.25");
    assert_near(sum_after(box, "", 3), 0.25, 0.02);
    assert_near(sum_after(box, "copies_x=3;copies_y=2;spacing=1.5 1 1", 3), 6 * 0.25, 0.12);
    assert_near(pixel_at(box, 1.5, -0.5)[3], 1, 0);
    assert_near(pixel_at(box, 0.75, -0.5)[3], 0, 0);
    assert_near(sum_after(box, "arrangement=tunnel;copies_x=8;copies_y=1;radius=2", 3), 8 * 0.25,
                0.2);
    assert_near(pixel_at(box, sqrt(2), sqrt(2))[3], 1, 0);
    assert_near(sum_after(box, "arrangement=ring;camera_pitch=90", 3), 8 * 0.25, 0.2);
    assert_near(pixel_at(box, 0, 2)[3], 1, 0);
    test_node_destroy(box);
}

TEST(a_rebuilt_model_keeps_its_mesh_and_texture) {
    TestNode *box = test_node_create("model", (Size){WIDTH, HEIGHT}, 1, FROM_AFAR "size=1");
    Mesh mesh = mesh_shape_build(MESH_BOX);
    mesh.texture = (Bitmap){1, 1, memory_zeroed(1, sizeof(uint8_t[4]))};
    memcpy(mesh.texture.pixels, (uint8_t[]){128, 0, 0, 255}, 4);
    test_node_give_mesh(box, mesh);
    assert_true(sum_after(box, "", 0) > 2 * sum_after(box, "", 1));
    float red = pixel_at(box, 0, 0)[0];
    test_node_rebuild(box);
    test_node_draw(box); // before any tick could send it again
    assert_near(pixel_at(box, 0, 0)[0], red, 0);
    test_node_destroy(box);
}

TEST(a_burst_runs_along_the_copies) {
    TestNode *box = node_with(
        "model", MESH_BOX,
        FROM_AFAR "size=0.25;copies_x=2;spacing=3 1 1;order=x;burst_lag=0.5;burst_force=200");
    test_node_set(box, "burst=1");
    for (int last = 0; last < 2; last++) {
        test_node_step(box, last ? 29 : 4);
        sum_after(box, "", 3);
        assert_near(pixel_at(box, -1.5, 0.45)[3], !last, 0);
        assert_near(pixel_at(box, 1.5, 0.45)[3], last, 0);
    }
    test_node_destroy(box);
}

TEST(a_wire_is_as_wide_as_asked_and_hides_its_far_side) {
    TestNode *box = node_with("model", MESH_BOX, FROM_AFAR "style=wire;stretch=2 2 0.1");
    assert_near(sum_after(box, "line_width=0.2", 0), 16 * 0.2, 0.3);
    // Finer than a pixel, it grows faint and does not break up.
    assert_near(sum_after(box, "line_width=0.02", 0), 16 * 0.02, 0.12);
    double hidden = sum_after(box, "stretch=1 1 1;line_width=0.06;rotation=30 30 0", 0);
    assert_near(hidden / sum_after(box, "see_through=on", 0), 9.0 / 12, 0.05);
    test_node_destroy(box);
}

TEST(a_dense_wire_does_not_fill_in) {
    TestNode *ball = node_with("model", MESH_SPHERE, FROM_AFAR "style=wire;line_width=0.2;size=2");
    assert_between(sum_after(ball, "", 0) / sum_after(ball, "", 3), 0.15, 0.6);
    test_node_destroy(ball);
}

TEST(points_are_as_many_and_as_large_as_asked) {
    TestNode *ball =
        node_with("model", MESH_SPHERE, FROM_AFAR "style=points;see_through=on;size=2.4");
    assert_near(sum_after(ball, "points=100;line_width=0.15", 0) / (100 * TAU / 8 * 0.15 * 0.15), 1,
                0.15);
    test_node_destroy(ball);
}

TEST(shards_fly_out_and_come_back_without_a_crack) {
    TestNode *box = node_with("model", MESH_BOX, FROM_AFAR "rotation=20 30 0");
    double whole = sum_after(box, "", 3);
    assert_between(sum_after(box, "tear=1", 3), 1.2 * whole, 4 * whole);
    assert_near(sum_after(box, "tear_share=0;tear_light=20", 3), whole, 0.01);
    double light = sum_after(box, "", 0);
    assert_near(sum_after(box, "tear=0", 0), light, 0.01);
    test_node_destroy(box);
}

TEST(the_spectrum_swells_the_part_that_its_band_is_at) {
    TestNode *box = node_with("model", MESH_BOX, FROM_AFAR "spectrum=1");
    box->signals.bands[2] = box->signals.bands[3] = box->signals.bands[4] = 1;
    test_node_step(box, 10);
    sum_after(box, "", 3);
    assert_near(pixel_at(box, 1.7, -0.6)[3], 1, 0);
    assert_near(pixel_at(box, 1.3, 0.6)[3], 0, 0);
    test_node_destroy(box);
}

TEST(its_own_colours_and_texture_show_unless_the_palette_is_asked_for) {
    Mesh mesh = mesh_shape_build(MESH_BOX);
    for (int i = 0; i < mesh.vertex_count; i++) {
        mesh.vertices[i].color[2] = 0;
    }
    mesh.texture = (Bitmap){1, 1, memory_zeroed(1, 4)};
    memcpy(mesh.texture.pixels, (uint8_t[]){0, 255, 255, 255}, 4);
    TestNode *box =
        test_node_create("model", (Size){WIDTH, HEIGHT}, 1, FROM_AFAR "gloss=0;line_width=0.04");
    test_node_give_mesh(box, mesh);
    for (int is_points = 0; is_points < 2; is_points++) {
        assert_between(sum_after(box, is_points ? "style=points;colors=auto" : "", 1), 0.2, 5);
        assert_near(sum_after(box, "", 0) + sum_after(box, "", 2), 0, 0);
        assert_between(sum_after(box, "colors=palette", 0), 0.2, 5);
    }
    test_node_destroy(box);
}

TEST(no_knob_asks_too_much_of_the_gpu) {
    const char *styles[] = {"style=solid", "style=wire", "style=points"};
    TestNode *knot =
        node_with("model", MESH_KNOT, "copies_x=64;copies_y=64;copies_z=64;crease=0;points=131072");
    const Node *node = &knot->instance->node;
    for (int i = 0; i < 12; i++) {
        test_node_set(knot, styles[i % 3]);
        test_node_step(knot, 1);
        int shots = i < 6 ? 1 : 5;
        Workload work =
            workload_of(&((const Model *)node->state)->buffers.facts, node, shots, i % 2);
        int triangles = (work.face_count + 2 * work.stroke_count) * extent_volume(work.copies);
        assert_between(shots * triangles, MOST_DRAWN_TRIANGLES / 2.0, MOST_DRAWN_TRIANGLES);
    }
    test_node_destroy(knot);
}

TEST(no_mix_of_ends_spoils_a_pixel) {
    TestNode *box = node_with("model", MESH_BOX, "");
    int lit = 0;
    for (uint32_t trial = 0; trial < 120; trial++) {
        knobs_restore(&box->knobs);
        for (int row = 0; row < box->knobs.table.count; row++) {
            const Param *param = &box->knobs.table.rows[row];
            uint32_t lot = hash_pair(trial, (uint32_t)row) % 10;
            if (lot < 2 && !param_is_words(param)) {
                ParamValue end = param_value_of(param_from_travel(param, (float)lot));
                knobs_set(&box->knobs, row, &end);
            }
        }
        test_node_set(box,
                      trial % 2 ? "copies_x=1;copies_z=2" : "copies_x=2;copies_z=1;style=wire");
        test_node_set(box, "copies_y=1;points=300");
        lit += sum_after(box, "", 0) > 0;
        for (int i = 0; i < 4 * box->pixel_count; i++) {
            assert_between(box->pixels[i / 4][i % 4], 0, i % 4 == 3 ? 1 : 65504);
        }
    }
    assert_in_range(lit, 30, 120);
    test_node_destroy(box);
}

static float places[SPHERES][4];

// The share of the spheres that lie on the box of size 0.5 at x = 2.
static double share_on_box(TestNode *cloud, const char *settings, int ticks) {
    test_node_set(cloud, settings);
    test_node_step(cloud, ticks);
    buffer_read(((const Particles *)cloud->instance->node.state)->spheres.places, sizeof places,
                places);
    int count = 0;
    for (int i = 0; i < SPHERES; i++) {
        float out = fmaxf(fabsf(places[i][0] - 2), fmaxf(fabsf(places[i][1]), fabsf(places[i][2])));
        count += fabsf(out - 0.5f) < 1e-3f;
    }
    return (double)count / SPHERES;
}

#define CLOUD "count=2000;model_size=0.5;model_position=2 0 0;"

TEST(spheres_are_born_on_a_model) {
    TestNode *cloud =
        node_with("particles", MESH_BOX, CLOUD "curl=0;rise=0;strand_width=0;life=0.2");
    assert_near(share_on_box(cloud, "", 20), 1, 0);
    assert_near(share_on_box(cloud, "model_births=0.3", 20), 0.3, 0.04);
    test_node_destroy(cloud);
}

TEST(spheres_gather_exactly_in_any_flow_and_go_free_again) {
    TestNode *cloud =
        node_with("particles", MESH_BOX, CLOUD "curl=3;model_births=0;model_loose=0.25");
    assert_near(share_on_box(cloud, "", 10), 0, 0.01);
    assert_near(share_on_box(cloud, "model_gather=1", 90), 0.75, 0.01);
    assert_near(places[0][3] / sqrt(6.0 / (0.75 * SPHERES)), 0.9, 0.1);
    test_node_rebuild(cloud);
    assert_near(share_on_box(cloud, "", 1), 0.75, 0.01);
    assert_near(share_on_box(cloud, "model_gather=0", 30), 0, 0.01);
    test_node_destroy(cloud);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(copies_stand_in_rows_and_rings),
        gl_test(a_rebuilt_model_keeps_its_mesh_and_texture),
        gl_test(a_burst_runs_along_the_copies),
        gl_test(a_wire_is_as_wide_as_asked_and_hides_its_far_side),
        gl_test(a_dense_wire_does_not_fill_in),
        gl_test(points_are_as_many_and_as_large_as_asked),
        gl_test(shards_fly_out_and_come_back_without_a_crack),
        gl_test(the_spectrum_swells_the_part_that_its_band_is_at),
        gl_test(its_own_colours_and_texture_show_unless_the_palette_is_asked_for),
        gl_test(no_knob_asks_too_much_of_the_gpu),
        gl_test(no_mix_of_ends_spoils_a_pixel),
        gl_test(spheres_are_born_on_a_model),
        gl_test(spheres_gather_exactly_in_any_flow_and_go_free_again),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
