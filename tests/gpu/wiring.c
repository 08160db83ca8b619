// Inputs through the whole engine: which picture each reads, and from which frame.
#include "support/run.h"

static Run start_plain(Show *show) {
    set(show, "/master/effect/bloom/amount", "0");
    return start(show);
}

#define RED "red: {opacity: 0, " FLAT("#b00") "}"
#define BLUE "blue: {opacity: 0, " FLAT("#00b") "}"

TEST(an_input_reads_a_hidden_layer_above_it_in_the_same_frame) {
    Run run = start_plain(test_show("layers: {shown: {chain: {copy: {source: middle}}},"
                                    "middle: {opacity: 0, chain: {copy: {source: RED}}}," RED
                                    "," BLUE "}",
                                    NULL));
    assert_near(play(&run, 1).bytes[0], 0xbb, 1);
    set(run.show, "/deck/1/layer/middle/copy/source", "blue");
    Frame rewired = play(&run, 1);
    assert_near(rewired.bytes[0], 0, 0);
    assert_near(rewired.bytes[2], 0xbb, 1);
    assert_int_equal(renderer_status(run.engine.renderer).feeds, 2);
    set(run.show, "/deck/1/layer/*/copy/source", "none");
    assert_near(play(&run, 1).bytes[2], 0, 0);
    assert_int_equal(renderer_status(run.engine.renderer).feeds, 0);
    stop(&run);
}

TEST(a_loop_reads_the_frame_before) {
    // Each frame is half the last one, plus a light of 0.1.
    Run run = start_plain(test_show(
        "layers: {echo: {opacity: 0.5, chain: {copy: {source: all}}},"
        "lamp: {blend: add, opacity: 0.1, " FLAT("#f00") "},"
                                                         "all: {chain: {bloom: {amount: 0}}}}",
        NULL));
    const int expected[] = {89, 108, 116, 120}; // 0.1, 0.15, 0.175 and 0.1875 in sRGB
    for (int i = 0; i < ARRAY_LENGTH(expected); i++) {
        assert_near(play(&run, 1).bytes[0], expected[i], 1);
    }
    stop(&run);
}

TEST(an_input_reads_the_decks_below_and_not_those_above) {
    Run run = start_plain(
        test_show("layers: {a: {" FLAT("#b00") "}}",
                  "layers: {a: {chain: {copy: , grade: {hue: 120, contrast: 1, saturation: 1}}}}",
                  "layers: {a: {" FLAT("#00b") "}}", NULL));
    set(run.show, "/deck/2/scene", "b");
    set(run.show, "/deck/2/blend", "normal");
    set(run.show, "/deck/3/scene", "c");
    play(&run, 1);
    Frame frame = play(&run, 1);
    assert_near(frame.bytes[0], 0, 2);
    assert_near(frame.bytes[1], 0xbb, 2);
    assert_near(frame.bytes[2], 0xbb, 2);
    stop(&run);
}

TEST(each_image_of_a_shader_is_an_input) {
    Run run = start_plain(
        test_show("layers: {" BLUE
                  ", a: {chain: {physarum: {count: 10000, shine: 0, palette: ['#b00', '#b00']},"
                  "pair: {node: tests/shaders/pair.fs, other: blue}}}}",
                  NULL));
    Frame wired = play(&run, 1);
    assert_near(wired.bytes[0], 0xbb, 1);
    assert_near(wired.bytes[BYTES - 1], 0xbb, 1);
    set(run.show, "/deck/1/layer/a/pair/other", "none");
    assert_near(play(&run, 1).bytes[BYTES - 3], 0xbb, 1);
    stop(&run);
}

static Frame fed_mould(const char *scene, const char *address, const char *meanwhile) {
    Run run = start(test_show(scene, NULL));
    set(run.show, address, meanwhile);
    for (int frame = 0; frame < 10; frame++) {
        play(&run, 4);
    }
    set(run.show, "/master/reset", "");
    Frame frame = play(&run, 40);
    stop(&run);
    return frame;
}

TEST(simulations_feed_each_other_while_nobody_sees_them) {
    const char *scene = "layers: {ink: {opacity: 0, chain: {fluid: {rows: 32}}}, m: {chain: "
                        "{physarum: {food: ink, flow: ink}}}}";
    Frame seen = fed_mould(scene, "/deck/2/opacity", "0");
    Frame faded = fed_mould(scene, "/deck/1/opacity", "0");
    Frame black = fed_mould(scene, "/master/blackout", "on");
    Frame starved = fed_mould(scene, "/deck/1/layer/m/physarum/food", "none");
    Frame becalmed = fed_mould(scene, "/deck/1/layer/m/physarum/flow", "none");
    assert_near(difference(&seen, &faded), 0, 0);
    assert_near(difference(&seen, &black), 0, 0);
    assert_between(difference(&seen, &starved), 5, 255);
    assert_between(difference(&seen, &becalmed), 5, 255);
}

TEST(a_flow_is_read_without_drawing_its_fluid) {
    Run run = start(test_show("layers: {ink: {opacity: 0, chain: {fluid: {rows: 32}}}, m: {chain: "
                              "{physarum: {flow: ink}}}}",
                              NULL));
    play(&run, 2);
    assert_int_equal(renderer_status(run.engine.renderer).feeds, 0);
    stop(&run);
}

TEST(the_longest_loop_has_pictures_enough_through_a_resize_and_a_morph) {
    TextBuilder text = {0};
    text_append(&text, "layers: {seed: {%s}", FLAT("#b00"));
    for (int i = 0; i < MOST_LAYERS - 1; i++) {
        text_append(&text, ", l%d: {blend: add, chain: {copy: {source: l%d}, mirror: }}", i,
                    (i + 1) % (MOST_LAYERS - 1));
    }
    text_append(&text, "}");
    Run run = start_plain(test_show(text.chars, text.chars, NULL));
    set(run.show, "/deck/1/transition", "morph");
    play(&run, 1);
    set(run.show, "/deck/1/next", "");
    play(&run, 40);
    assert_true(renderer_set_canvas(run.engine.renderer, (Canvas){{64, 36}, 1}, &(Reason){0}));
    assert_near(play(&run, 1).bytes[0], 0xbb, 1);
    stop(&run);
    free(text.chars);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(an_input_reads_a_hidden_layer_above_it_in_the_same_frame),
        gl_test(a_loop_reads_the_frame_before),
        gl_test(an_input_reads_the_decks_below_and_not_those_above),
        gl_test(each_image_of_a_shader_is_an_input),
        gl_test(simulations_feed_each_other_while_nobody_sees_them),
        gl_test(a_flow_is_read_without_drawing_its_fluid),
        gl_test(the_longest_loop_has_pictures_enough_through_a_resize_and_a_morph),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
