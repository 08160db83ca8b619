// The shaders tests/shaders/toy_*, with the pixels that each must give.
#include "param/value_text.h"
#include "support/test_node.h"
#include "support/test_show.h"

static TestNode *open_shader(const char *name, const char *settings) {
    Problems problems = {0};
    NodeSpecs nodes = test_nodes();
    const NodeSpec *spec = nodes.find(nodes.context, name, "tests/shaders/scene.yaml", &problems);
    assert_false(problems_report(&problems));
    assert_non_null(spec);
    return test_node_of(spec, (Size){4, 2}, settings);
}

static void play(TestNode *tested, int ticks) {
    test_node_step(tested, ticks);
    test_node_draw(tested);
}

// The red, green and blue that the shader wrote, which are sRGB.
#define assert_wrote(tested, index, ...)                                                           \
    for (int channel = 0; channel < 3; channel++) {                                                \
        float wanted = (float)((double[]){__VA_ARGS__})[channel];                                  \
        assert_between((tested)->pixels[index][channel], color_to_linear(wanted - 0.005f),         \
                       color_to_linear(wanted + 0.005f));                                          \
    }

TEST(the_sites_uniforms_reach_the_shader) {
    TestNode *shader = open_shader("toy_uniforms.glsl", "");
    shader->signals = (NodeSignals){
        .beat = 1026.5, .loudness = {0, 0.5f}, .date = {2000, 7, 3, 25}, .drop = 0.25f};
    play(shader, 59);
    play(shader, 1);
    assert_wrote(shader, 0, 0.25, 0.5, 0.1);
    assert_wrote(shader, 1, 0.5, 0.25, 0.125);
    assert_wrote(shader, 2, 0.5, 0.6, 0.3); // months count from 0
    assert_wrote(shader, 3, 0.5, 0.5, 0.25);
    assert_wrote(shader, 6, 0.25, 0.5, 0.25);
    assert_wrote(shader, 7, 1, 0, 0);
    assert_near(shader->pixels[0][3], 1, 0);
    test_node_set(shader, "opaque=off");
    play(shader, 1);
    assert_near(shader->pixels[0][3], 0.5, 0);
    test_node_destroy(shader);
}

TEST(time_keeps_the_decks_speed_and_goes_where_a_timeline_says) {
    TestNode *shader = open_shader("toy_uniforms.glsl", "time_scale=2");
    Node *node = &shader->instance->node;
    play(shader, 29);
    play(shader, 1);
    assert_wrote(shader, 0, 0.25, 1, 0.1);
    node->speed = 0;
    instance_tick(shader->instance, shader->knobs.effective, 0);
    test_node_draw(shader);
    assert_wrote(shader, 0, 0.25, 0, 0.1);
    node->speed = 1;
    node->has_scene_time = true;
    node->scene_time = 1.5;
    play(shader, 1);
    assert_wrote(shader, 0, 0.75, 1, 0.2);
    node->scene_time = 0.25;
    play(shader, 1);
    node->has_scene_time = false;
    play(shader, 15);
    assert_wrote(shader, 0, 0.25, 1, 0.4);
    test_node_destroy(shader);
}

static void point(TestNode *shader, float x, float y, bool is_down) {
    memcpy(shader->signals.pointer, (float[]){x, y, is_down}, sizeof(float[3]));
    play(shader, 1);
}

TEST(the_pointer_is_a_mouse_that_moves_only_while_it_is_down) {
    TestNode *shader = open_shader("toy_uniforms.glsl", "");
    point(shader, 0.5f, 0.5f, false);
    assert_wrote(shader, 4, 0, 0, 0);
    assert_wrote(shader, 5, 0.5, 0.5, 0);
    point(shader, 0.5f, 0.5f, true);
    assert_wrote(shader, 5, 0.75, 0.625, 0);
    point(shader, 0.75f, 0.5f, true);
    assert_wrote(shader, 5, 0.75, 0.375, 0);
    point(shader, 0, 0, false);
    assert_wrote(shader, 4, 0.75, 0.25, 0);
    assert_wrote(shader, 5, 0.25, 0.375, 0);
    test_node_destroy(shader);
}

TEST(a_browsers_habits_hold) {
    TestNode *shader = open_shader("toy_habits.glsl", "");
    play(shader, 30);
    assert_wrote(shader, 0, 0.5, 0.25, 0.375);
    assert_wrote(shader, 1, 0.25, 0.5, 0.5);
    test_node_destroy(shader);
}

TEST(marked_constants_and_uniforms_are_knobs) {
    TestNode *shader = open_shader("toy_knobs.glsl", "");
    play(shader, 1);
    assert_wrote(shader, 0, 0.5, 0.25, 0);
    assert_wrote(shader, 1, 1, 0.5, 0);
    test_node_set(shader, "glow=0.75;steps=4;spot=0 0.25;tint=#336699;flip=on");
    play(shader, 1);
    assert_wrote(shader, 0, 0.75, 0.5, 0.25);
    assert_wrote(shader, 1, 0.6, 0.4, 0.2);
    test_node_destroy(shader);
}

// A reads B's last frame, and B reads A's newest. B's green needs all 32 bits.
TEST(buffers_run_in_order_and_keep_floats_between_frames) {
    TestNode *shader = open_shader("toy_buffers.json", "");
    for (int frame = 1; frame <= 3; frame++) {
        play(shader, 1);
        assert_wrote(shader, 5, frame / 10.0, frame / 10.0, 0.25);
    }
    test_node_rebuild(shader);
    test_node_set(shader, "step=2");
    play(shader, 1);
    assert_wrote(shader, 5, 0.5, 0.5, 0.25);
    shader->instance->node.speed = 0;
    for (int frame = 0; frame < 2; frame++) {
        play(shader, 1);
        assert_wrote(shader, 5, 0.7, 0.7, 0.25);
    }
    shader->instance->node.speed = 1;
    test_node_set(shader, "reseed=on");
    play(shader, 1);
    assert_wrote(shader, 5, 0.2, 0.2, 0.25);
    test_node_destroy(shader);
}

TEST(each_channel_has_its_own_filter_wrap_and_flip) {
    TestNode *shader = open_shader("toy_samplers.json", "");
    play(shader, 1);
    assert_wrote(shader, 0, 1, 0, 0);
    assert_wrote(shader, 1, 1, 0, 0);
    assert_wrote(shader, 2, 0.5, 0, 0.5);
    assert_wrote(shader, 3, 0, 0, 0);
    test_node_destroy(shader);
}

TEST(a_cube_tab_draws_each_way_and_cubes_and_volumes_have_stand_ins) {
    static const double WAYS[3][3] = {{2, 1, -1}, {-1, 2, 1}, {1, -1, 2}};
    TestNode *shader = open_shader("toy_cubes.json", "");
    play(shader, 1);
    for (int face = 0; face < 6; face++) {
        const double *way = WAYS[face / 2];
        double scale = (face % 2 ? 0.5 : -0.5) / sqrt(6);
        assert_wrote(shader, face % 2 * 4 + face / 2, 0.5 + scale * way[0], 0.5 + scale * way[1],
                     0.5 + scale * way[2]);
    }
    assert_wrote(shader, 7, 0xf8 / 255.0, 0.5, 0.5); // the sky
    assert_between(shader->pixels[3][0], 0.01, 0.2); // the ground
    test_node_destroy(shader);
}

static bool is_upper(double x, double y) {
    (void)x;
    return y > 0.5;
}

TEST(a_channel_reads_the_picture_before_it_a_layer_or_a_file) {
    TestNode *shader = open_shader("toy_channels.glsl", "");
    bind_sampler(0, &shader->input);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_FLOAT,
                    (float[]){color_to_linear(0.5f), 1, 0, 1});
    play(shader, 1);
    assert_wrote(shader, 0, 1, 0, 0.5);
    assert_wrote(shader, 3, 0, 0, 1);
    assert_wrote(shader, 7, 1, 0, 0);
    test_node_wire(shader, "channel3", is_upper);
    play(shader, 1);
    assert_wrote(shader, 3, 0, 0, 0);
    assert_wrote(shader, 7, 1, 1, 1);
    test_node_set(shader, "amount=0");
    play(shader, 1);
    assert_wrote(shader, 0, 0.5, 1, 0);
    test_node_destroy(shader);
}

TEST(the_sound_is_a_spectrum_in_decibels_and_a_wave) {
    TestNode *shader = open_shader("toy_channels.glsl", "");
    shader->signals.spectrum[3] = powf(10, -35.0f / 40);
    shader->signals.wave[3] = -0.5f;
    play(shader, 60);
    assert_wrote(shader, 1, 0.5, 0.25, 0.5);
    test_node_destroy(shader);
}

TEST(a_key_is_down_pressed_for_a_frame_and_toggled) {
    static const struct {
        const char *settings;
        double rows[3];
    } FRAMES[] = {{"", {0, 0, 0}},
                  {"key_space=on", {1, 1, 1}},
                  {"", {1, 0, 1}},
                  {"key_space=off", {0, 0, 1}},
                  {"key_code=32", {1, 1, 0}}};
    TestNode *shader = open_shader("toy_channels.glsl", "");
    for (int i = 0; i < ARRAY_LENGTH(FRAMES); i++) {
        test_node_set(shader, FRAMES[i].settings);
        play(shader, 1);
        assert_wrote(shader, 2, FRAMES[i].rows[0], FRAMES[i].rows[1], FRAMES[i].rows[2]);
    }
    test_node_destroy(shader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_sites_uniforms_reach_the_shader),
        gl_test(time_keeps_the_decks_speed_and_goes_where_a_timeline_says),
        gl_test(the_pointer_is_a_mouse_that_moves_only_while_it_is_down),
        gl_test(a_browsers_habits_hold),
        gl_test(marked_constants_and_uniforms_are_knobs),
        gl_test(buffers_run_in_order_and_keep_floats_between_frames),
        gl_test(each_channel_has_its_own_filter_wrap_and_flip),
        gl_test(a_cube_tab_draws_each_way_and_cubes_and_volumes_have_stand_ins),
        gl_test(a_channel_reads_the_picture_before_it_a_layer_or_a_file),
        gl_test(the_sound_is_a_spectrum_in_decibels_and_a_wave),
        gl_test(a_key_is_down_pressed_for_a_frame_and_toggled),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
