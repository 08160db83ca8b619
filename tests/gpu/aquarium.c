// The aquarium's picture and camera.
#include "support/tank.h"

static const Size FRAME = {160, 90};
#define FEW "count=200;coral=0.05;"

static Tank tank;

static Lens lens_of(TestNode *tested) {
    Lens lens;
    test_node_draw(tested);
    buffer_read(aquarium_of(tested)->lens, sizeof lens, &lens);
    return lens;
}

TEST(the_camera_never_enters_rock) {
    static const char *const RIDES[] = {"camera_mode=orbit", "camera_mode=drift",
                                        "camera_mode=follow"};
    for (int ride = 0; ride < ARRAY_LENGTH(RIDES); ride++) {
        TestNode *tested =
            test_node_create("aquarium", (Size){16, 16}, 1,
                             FEW "camera_pitch=-25;camera_distance=2;camera_spin=120");
        test_node_set(tested, RIDES[ride]);
        for (int look = 0; look < 40; look++) {
            // The reef leaps, faster than the camera eases.
            test_node_set(tested, (const char *[]){"reef=0", "reef=0.6", "reef=-0.3",
                                                   "reef=3"}[look / 5 % 4]);
            test_node_step(tested, look % 5 ? 8 : 1);
            terrain_read(tested);
            Lens lens = lens_of(tested);
            assert_false(terrain_is_solid(lens.eye));
            assert_between(lens.eye[1], -1.3, 4);
        }
        test_node_destroy(tested);
    }
}

TEST(the_camera_follows_the_first_school) {
    TestNode *tested =
        test_node_create("aquarium", (Size){16, 16}, 1,
                         FEW "schools=1;predators=0;terrain=off;roam_size=5;camera_mode=follow");
    for (int look = 0; look < 4; look++) {
        test_node_step(tested, 150);
        tank_read(&tank, tested);
        vec3 center = {0};
        for (int i = 0; i < tank.count; i++) {
            glm_vec3_muladds(tank.places[i], 1 / (float)tank.count, center);
        }
        Lens lens = lens_of(tested);
        assert_between(glm_vec3_norm(center), 1.5, 6);
        assert_between(glm_vec3_distance(center, lens.shift), 0, 1.1);
    }
    test_node_destroy(tested);
}

static double mean_of(TestNode *tested, int channel) {
    test_node_draw(tested);
    double sum = 0;
    for (int i = 0; i < tested->pixel_count; i++) {
        sum += tested->pixels[i][channel];
    }
    return sum / tested->pixel_count;
}

TEST(without_terrain_and_water_only_the_fish_cover_the_frame) {
    TestNode *tested = test_node_create("aquarium", FRAME, 1, FEW "roam_size=0.5");
    test_node_step(tested, 30);
    assert_near(mean_of(tested, 3), 1, 1e-3);
    test_node_set(tested, "water=off");
    assert_between(mean_of(tested, 3), 0.4, 0.95);
    test_node_set(tested, "terrain=off");
    test_node_step(tested, 1);
    assert_between(mean_of(tested, 3), 0.01, 0.3);
    test_node_destroy(tested);
}

TEST(a_full_or_empty_tank_still_gives_a_picture) {
    for (int end = 0; end <= 1; end++) {
        TestNode *tested =
            test_node_create("aquarium", FRAME, 1, end ? FEW "reef=3" : FEW "reef=-2");
        test_node_step(tested, 60);
        assert_between(mean_of(tested, 1), 0.03, 0.6);
        test_node_destroy(tested);
    }
}

// On bare sand from above: how uneven the green is, and how far the red parts from the blue.
static void measure_sand(TestNode *tested, const char *settings, double *contrast,
                         double *parting) {
    test_node_set(tested, settings);
    double means[3] = {mean_of(tested, 0), mean_of(tested, 1), mean_of(tested, 2)};
    *contrast = *parting = 0;
    for (int i = 0; i < tested->pixel_count; i++) {
        const float *pixel = tested->pixels[i];
        *contrast += fabs(pixel[1] / means[1] - 1) / tested->pixel_count;
        *parting += fabs(pixel[0] / means[0] - pixel[2] / means[2]) / tested->pixel_count;
    }
}

TEST(caustics_need_sun_and_have_coloured_edges) {
    TestNode *tested = test_node_create(
        "aquarium", FRAME, 1,
        "count=100;size=0.02;predators=0;reef=-2;coral=0;anemones=0;specks=0;murk=0.02;"
        "water_color=#444;camera_pitch=90;camera_distance=0.5;camera_spin=0");
    double contrast[4];
    double parting[4];
    measure_sand(tested, "caustics=0", &contrast[0], &parting[0]);
    measure_sand(tested, "caustics=1;rainbow=0", &contrast[1], &parting[1]);
    measure_sand(tested, "rainbow=1", &contrast[2], &parting[2]);
    measure_sand(tested, "sunlight=0", &contrast[3], &parting[3]);
    assert_true(contrast[1] > 3 * contrast[0] && contrast[1] > 3 * contrast[3]);
    assert_true(parting[2] > 5 * parting[1]);
    test_node_destroy(tested);
}

TEST(distant_fish_use_cheaper_meshes_and_those_out_of_view_none) {
    static const struct {
        const char *settings;
        int level;
    } VIEWS[] = {{"camera_distance=2.5;camera_fov=10", 0},
                 {"camera_distance=6;camera_fov=45", 1},
                 {"camera_distance=30", 2}};
    TestNode *tested =
        test_node_create("aquarium", (Size){1500, 1000}, 1,
                         FEW "schools=1;predators=0;terrain=off;water=off;roam_size=0");
    FishDraw draws[FISH_LEVELS];
    GLuint drawn[FISH_LEVELS];
    for (int view = 0; view < ARRAY_LENGTH(VIEWS); view++) {
        test_node_set(tested, VIEWS[view].settings);
        test_node_draw(tested);
        buffer_read(aquarium_of(tested)->fish.draws, sizeof draws, draws);
        drawn[view] = draws[0].instance_count + draws[1].instance_count + draws[2].instance_count;
        assert_true(2 * draws[VIEWS[view].level].instance_count > drawn[view]);
    }
    assert_true(drawn[0] < 200 && drawn[2] == 200);
    assert_true(draws[0].index_count > 5 * draws[1].index_count);
    assert_true(draws[1].index_count > 2 * draws[2].index_count);
    test_node_destroy(tested);
}

TEST(drawing_does_not_change_the_run_and_a_new_count_keeps_it) {
    static Tank undrawn;
    Tank *results[] = {&undrawn, &tank};
    for (int draws = 0; draws <= 1; draws++) {
        TestNode *tested = test_node_create("aquarium", (Size){16, 16}, 1, FEW);
        for (int tick = 0; tick < 20; tick++) {
            test_node_set(tested, tick % 2 ? "reef=0.2" : "reef=0");
            test_node_step(tested, 1);
            if (draws) {
                test_node_draw(tested);
            }
        }
        test_node_set(tested, "count=100");
        tank_read(results[draws], tested);
        test_node_rebuild(tested);
        vec4 first;
        buffer_read(aquarium_of(tested)->boids.places, sizeof first, first);
        assert_memory_equal(first, results[draws]->places[1], sizeof first);
        test_node_destroy(tested);
    }
    assert_memory_equal(&undrawn, &tank, sizeof tank);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_camera_never_enters_rock),
        gl_test(the_camera_follows_the_first_school),
        gl_test(without_terrain_and_water_only_the_fish_cover_the_frame),
        gl_test(a_full_or_empty_tank_still_gives_a_picture),
        gl_test(caustics_need_sun_and_have_coloured_edges),
        gl_test(distant_fish_use_cheaper_meshes_and_those_out_of_view_none),
        gl_test(drawing_does_not_change_the_run_and_a_new_count_keeps_it),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
