// The aquarium's school as a model.
#include "support/tank.h"

// A red wedge along z, of 2 triangles, that is wide at -z.
static SourceImage wedge(void) {
    static const float CORNERS[4][3] = {{0, 0, 1}, {0.4f, 0, -1}, {-0.4f, 0, -1}, {0, 0.4f, -1}};
    SourceImage image = {.revision = 1};
    for (int i = 0; i < 4; i++) {
        mesh_add_vertex(&image.mesh, (MeshVertex){{CORNERS[i][0], CORNERS[i][1], CORNERS[i][2]},
                                                  {0, 1, 0},
                                                  .color = {255, 0, 0, 255}});
    }
    mesh_add_triangle(&image.mesh, 0, 1, 2);
    mesh_add_triangle(&image.mesh, 0, 3, 2);
    fish_model_prepare(&image);
    return image;
}

static void image_free(SourceImage *image) {
    mesh_free(&image->mesh);
    image->free_prepared(image->prepared);
}

static GLuint count_listed(GLuint buffer) {
    FishDraw draws[FISH_LEVELS];
    buffer_read(buffer, sizeof draws, draws);
    return draws[0].instance_count + draws[1].instance_count + draws[2].instance_count;
}

static int count_red(const TestNode *tested) {
    int count = 0;
    for (int i = 0; i < tested->pixel_count; i++) {
        const float *pixel = tested->pixels[i];
        count += pixel[0] > 0.02f && pixel[0] > 20 * fmaxf(pixel[1], pixel[2]);
    }
    return count;
}

static TestNode *far_school(void) {
    return test_node_create("aquarium", (Size){320, 200}, 1,
                            "count=200;schools=1;predators=2;terrain=off;water=off;roam_size=0;"
                            "camera_distance=12;camera_fov=60");
}

TEST(it_heads_along_its_longest_level_axis_with_its_thick_end_first) {
    SourceImage image = wedge();
    assert_near(image.mesh.vertices[0].position[0], -1, 1e-6);
    assert_near(image.mesh.vertices[3].position[0], 1, 1e-6);
    assert_near(image.mesh.vertices[3].position[1], 0.4, 1e-6);
    image_free(&image);
}

TEST(the_school_takes_the_model_and_its_colour_and_the_sharks_do_not) {
    SourceImage image = wedge();
    TestNode *tested = far_school();
    const Fish *fish = &aquarium_of(tested)->fish;
    for (int turn = 0; turn < 3; turn++) {
        bool has_model = turn == 1;
        tested->instance->node.image = has_model ? &image : NULL;
        test_node_step(tested, 1);
        test_node_draw(tested);
        assert_int_equal(count_listed(fish->model.draws), has_model ? 200 : 0);
        assert_int_equal(count_listed(fish->draws), has_model ? 2 : 202);
        assert_between(count_red(tested), has_model ? 10 : 0, has_model ? 5000 : 0);
    }
    test_node_destroy(tested);
    image_free(&image);
}

TEST(a_heavy_model_is_lighter_at_each_level) {
    SourceImage image = {.mesh = mesh_shape_build(MESH_SHELL), .revision = 1};
    fish_model_prepare(&image);
    TestNode *tested = far_school();
    tested->instance->node.image = &image;
    test_node_step(tested, 1);
    FishDraw draws[FISH_LEVELS];
    buffer_read(aquarium_of(tested)->fish.model.draws, sizeof draws, draws);
    assert_between(draws[0].index_count, 3 * 2000, 3 * 4000);
    assert_between(draws[1].index_count, 3 * 150, 3 * 400);
    assert_between(draws[2].index_count, 3 * 20, 3 * 80);
    test_node_destroy(tested);
    image_free(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(it_heads_along_its_longest_level_axis_with_its_thick_end_first),
        gl_test(the_school_takes_the_model_and_its_colour_and_the_sharks_do_not),
        gl_test(a_heavy_model_is_lighter_at_each_level),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
