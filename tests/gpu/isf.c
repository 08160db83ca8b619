// One shader of tests/shaders for each feature of the format, with the pixels that it must give.
#include "nodes/formats/isf/isf.h"
#include "param/value_text.h"
#include "support/test_node.h"
#include "support/test_show.h"

static const Size FRAME = {4, 2};
static const double HALF_STEP = 1e-3; // of a half float, near 1

static TestNode *open_shader(const char *name, const char *settings) {
    Problems problems = {0};
    NodeSpecs nodes = test_nodes();
    const NodeSpec *spec = nodes.find(nodes.context, name, "tests/shaders/scene.yaml", &problems);
    assert_false(problems_report(&problems));
    assert_non_null(spec);
    return test_node_of(spec, FRAME, settings);
}

static void play(TestNode *tested, int ticks) {
    test_node_step(tested, ticks);
    test_node_draw(tested);
}

#define assert_pixel(tested, index, ...)                                                           \
    for (int channel = 0; channel < 4; channel++) {                                                \
        double wanted = ((double[]){__VA_ARGS__})[channel];                                        \
        assert_near((tested)->pixels[index][channel], wanted, wanted *HALF_STEP);                  \
    }

static void fill(const Texture *texture, const float left[4], const float right[4]) {
    float pixels[8][4];
    for (int i = 0; i < 8; i++) {
        memcpy(pixels[i], i % 4 < 2 ? left : right, sizeof pixels[i]);
    }
    texture_write(texture, GL_FLOAT, pixels);
}

TEST(each_type_of_input_is_a_parameter) {
    TestNode *shader = open_shader("inputs.fs", "");
    play(shader, 1);
    assert_pixel(shader, 0, 3, 20, 1, 0);
    assert_pixel(shader, 1, 0.25, 2, 0, 0);
    assert_pixel(shader, 2, 2, 0.5, 0, 0);
    assert_pixel(shader, 3, 1, 0, 1, 0.5);
    test_node_set(shader, "number=9;menu=c;flag=off;bang=on;spot=1 1;tint=#0f0;tint_alpha=1");
    play(shader, 3); // an event waits for the next frame, and lasts for one
    assert_pixel(shader, 0, 4, 30, 0, 1);
    assert_pixel(shader, 1, 1, 1, 0, 0);
    assert_pixel(shader, 3, 0, 1, 0, 1);
    play(shader, 1);
    assert_pixel(shader, 0, 4, 30, 0, 0);
    test_node_destroy(shader);
}

TEST(time_and_music_reach_the_shader) {
    TestNode *shader = open_shader("clocks.fs", "");
    shader->signals =
        (NodeSignals){0, 1026.5, 128, {0, 0.5f}, {[2] = 1}, {[15] = 0.25f}, .date = {2000, 7}};
    play(shader, 30);
    assert_pixel(shader, 0, 0.5, 0, 0, 1);
    assert_pixel(shader, 1, 4, 2, 7, 1);
    assert_pixel(shader, 2, 2.5, 128, 0.5, 1);
    assert_pixel(shader, 3, 0.25, 1, 0.875, 1);
    test_node_set(shader, "time_scale=2");
    play(shader, 30);
    assert_pixel(shader, 0, 1.5, 1, 1, 1);
    test_node_destroy(shader);
}

TEST(the_musics_shape_reaches_a_shader_but_for_names_that_it_has_taken) {
    NodeSignals music = {.beat = 44,
                         .breakdown = 1,
                         .build = 0.5f,
                         .drop = 0.25f,
                         .phrase_start = 36,
                         .phrase_beats = 32};
    TestNode *shader = open_shader("shape.fs", "");
    shader->signals = music;
    play(shader, 1);
    assert_pixel(shader, 0, 1, 0.5, 0.25, 1);
    assert_pixel(shader, 1, 0.25, 32, 0, 1);
    test_node_destroy(shader);

    shader = open_shader("namesakes.fs", "");
    shader->signals = music;
    play(shader, 1);
    assert_pixel(shader, 0, 0.125, 3, 5, 1);
    assert_pixel(shader, 1, 6, 7, 32, 1);
    test_node_destroy(shader);
}

TEST(a_filter_sees_srgb_with_straight_alpha_and_is_mixed_in_by_amount) {
    TestNode *shader = open_shader("filter.fs", "");
    float light = color_to_linear(0.25f);
    fill(&shader->input, (float[]){0.5f * light, 0, 0, 0.5f}, (float[]){0, 0, 0, 1});
    play(shader, 1);
    assert_pixel(shader, 0, 1, 1, 1, 1);
    assert_near(shader->pixels[3][0], 0.5 * color_to_linear(0.75f), HALF_STEP);
    assert_near(shader->pixels[3][1], 0.5, 0);
    assert_near(shader->pixels[3][3], 0.5, 0);
    test_node_set(shader, "amount=0.5;opaque=on");
    play(shader, 1);
    assert_near(shader->pixels[3][1], 0.5, 0);
    assert_near(shader->pixels[3][3], 1, 0);
    test_node_destroy(shader);
}

TEST(a_transition_gets_both_pictures_and_the_progress) {
    TestNode *shader = open_shader("transition.fs", "");
    fill(&shader->input, (float[]){1, 0, 0, 1}, (float[]){1, 0, 0, 1});
    fill(&shader->second, (float[]){0, 0, 1, 1}, (float[]){0, 0, 1, 1});
    shader->progress = 0.25f;
    play(shader, 1);
    assert_near(shader->pixels[0][2], 1, 2 * HALF_STEP);
    assert_near(shader->pixels[1][0], 1, 2 * HALF_STEP);
    assert_near(shader->pixels[0][0] + shader->pixels[1][2], 0, 0);
    test_node_destroy(shader);
}

TEST(passes_have_their_own_sizes_which_follow_inputs_within_limits) {
    TestNode *shader = open_shader("passes.fs", "");
    play(shader, 1);
    assert_pixel(shader, 5, 7 / 16.0, 1, 3, 1);
    test_node_set(shader, "wide=100000");
    play(shader, 1);
    assert_pixel(shader, 5, ISF_LONGEST_SIDE / 16.0, 1, 3, 1);
    test_node_destroy(shader);
}

TEST(a_persistent_buffer_builds_up_and_sheds_nan) {
    TestNode *shader = open_shader("counter.fs", "");
    for (int frame = 1; frame <= 3; frame++) {
        play(shader, 1);
        assert_pixel(shader, 0, frame, frame, 0, 0);
    }
    test_node_rebuild(shader);
    play(shader, 1);
    assert_pixel(shader, 7, 4, 4, 0, 0);
    test_node_set(shader, "poison=0");
    play(shader, 1);
    assert_pixel(shader, 0, 0, 0, 0, 0);
    test_node_set(shader, "poison=1");
    play(shader, 1);
    assert_pixel(shader, 0, 1, 1, 0, 0);
    test_node_destroy(shader);
}

TEST(a_vertex_shader_moves_the_corners_and_hands_values_on) {
    TestNode *shader = open_shader("vertex.fs", "");
    play(shader, 1);
    assert_pixel(shader, 1, 8, 0, 0, 1);
    assert_pixel(shader, 2, 0, 0, 0, 0);
    test_node_destroy(shader);
}

TEST(an_imported_image_stands_upright) {
    TestNode *shader = open_shader("imported.fs", "");
    play(shader, 1);
    assert_pixel(shader, 0, 0, 0, 1, 1);
    assert_pixel(shader, 4, 1, 0, 0, 1);
    test_node_destroy(shader);
}

TEST(audio_comes_as_images_of_the_asked_width) {
    TestNode *shader = open_shader("audio.fs", "");
    shader->signals.wave[200] = -0.5f;
    shader->signals.spectrum[1] = 0.75f;
    play(shader, 1);
    assert_pixel(shader, 0, 0.5, 0, MUSIC_SAMPLES, 1);
    assert_pixel(shader, 1, 0.25, 0.75, MUSIC_SAMPLES, 1);
    test_node_destroy(shader);
}

TEST(a_sloppy_version_1_file_plays) {
    TestNode *shader = open_shader("version1.fs", "");
    assert_near(test_node_knob(shader, "sample_2", 0) + test_node_knob(shader, "node_2", 0), 2, 0);
    play(shader, 1);
    play(shader, 1);
    assert_near(shader->pixels[0][0], color_to_linear(0.4f), HALF_STEP);
    assert_near(shader->pixels[0][1], 1, HALF_STEP);
    test_node_destroy(shader);
}

TEST(the_habits_of_other_hosts_are_understood) {
    TestNode *shader = open_shader("dialects.fs", "mix=0.5");
    play(shader, 1);
    assert_pixel(shader, 0, 4, 6, 7, 1);
    assert_pixel(shader, 2, 6, 0, 2, 1);
    test_node_destroy(shader);

    shader = open_shader("own_output.fs", "");
    play(shader, 1);
    assert_pixel(shader, 0, 2, 3, 4, 1);
    test_node_destroy(shader);
}

TEST(a_shader_adds_forms_to_built_in_functions) {
    TestNode *shader = open_shader("overloads.fs", "place=1 2 4");
    play(shader, 1);
    assert_pixel(shader, 0, 11, 10.5, 14, 1);
    test_node_destroy(shader);
}

TEST(a_shader_for_several_hosts_keeps_its_meaning) {
    TestNode *shader = open_shader("portable.fs", "");
    play(shader, 1);
    assert_pixel(shader, 0, 2, 3, 4, 1);
    test_node_destroy(shader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(each_type_of_input_is_a_parameter),
        gl_test(time_and_music_reach_the_shader),
        gl_test(the_musics_shape_reaches_a_shader_but_for_names_that_it_has_taken),
        gl_test(a_filter_sees_srgb_with_straight_alpha_and_is_mixed_in_by_amount),
        gl_test(a_transition_gets_both_pictures_and_the_progress),
        gl_test(passes_have_their_own_sizes_which_follow_inputs_within_limits),
        gl_test(a_persistent_buffer_builds_up_and_sheds_nan),
        gl_test(a_vertex_shader_moves_the_corners_and_hands_values_on),
        gl_test(an_imported_image_stands_upright),
        gl_test(audio_comes_as_images_of_the_asked_width),
        gl_test(a_sloppy_version_1_file_plays),
        gl_test(the_habits_of_other_hosts_are_understood),
        gl_test(a_shader_adds_forms_to_built_in_functions),
        gl_test(a_shader_for_several_hosts_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
