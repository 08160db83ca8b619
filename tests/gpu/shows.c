// Whole shows through the engine: the shipped scenes, and what decks and layers do to a picture.
#include "app/library.h"
#include "support/run.h"

static void check_scene(Run *run) {
    Frame formed = play(run, 120);
    Frame later = play(run, 30);
    assert_between(light(&later), 8, 110);
    assert_between(difference(&formed, &later), 3, 255);

    Frame between_kicks = play_hearing(run, 30, (AudioFeatures){{0.7f, 0.2f}});
    Frame kick = play_hearing(run, 3, (AudioFeatures){{1, 1, [FEATURE_FIRST_ONSET] = 1}});
    assert_between(light(&kick) / light(&between_kicks), 1.3, 5);

    for (int end = 0; end <= 1; end++) {
        set(run->engine.show, "/deck/1/macro/*", end ? "1" : "0");
        Frame frame = play(run, 60);
        assert_between(light(&frame), 2, 150);
    }
}

TEST(each_shipped_scene_moves_in_silence_and_answers_a_kick) {
    Show *show = show_create(test_nodes());
    Problems problems = {0};
    library_load_scenes(show);
    library_build_default_set(show, &problems);
    assert_between(show->catalog.set_count, 8, MOST_SET_SCENES);
    set(show, "/deck/1/transition", "cut");
    Run run = start(show);
    for (int i = 0; i < show->catalog.set_count; i++) {
        print_message("%s\n", show->catalog.entries[show->catalog.set[i]].name);
        set(show, "/deck/1/next", "");
        assert_string_equal(deck_newest(&show->decks[0])->macros.names[0], "energy");
        check_scene(&run);
    }
    stop(&run);
}

TEST(a_crossfade_passes_through_the_mix_and_frees_the_old_scene) {
    Show *show = stage("layers: {a: {" FLAT("#b00") "}}", "layers: {a: {" FLAT("#00b") "}}", NULL);
    set(show, "/master/effect/bloom/amount", "0");
    Run run = start(show);
    assert_near(play(&run, 1).bytes[0], 0xbb, 1);
    int members = run.engine.renderer->troupe.member_count;
    set(show, "/deck/1/next", "");
    Frame halfway = play(&run, DECK_WARM_TICKS + 60);
    assert_near(halfway.bytes[0], 137, 2); // half the light of 0xbb
    assert_near(halfway.bytes[2], 137, 2);
    assert_near(play(&run, 62).bytes[0], 0, 0);
    assert_int_equal(run.engine.renderer->troupe.member_count, members);

    set(show, "/deck/3/scene", "a");
    Frame stacked = play(&run, 200);
    assert_near(stacked.bytes[0], 0xbb, 1);
    assert_near(stacked.bytes[2], 0xbb, 1);
    set(show, "/master/blackout", "on");
    Frame black = play(&run, 0);
    assert_near(light(&black), 0, 0);
    stop(&run);
}

static Frame last_frame(const char *scene, const char *hidden_by) {
    Run run = start(stage(scene, NULL));
    set(run.engine.show, hidden_by, "0");
    play(&run, 20);
    set(run.engine.show, "/deck/1/opacity", "1");
    Frame frame = play(&run, 30);
    stop(&run);
    return frame;
}

TEST(a_deck_at_opacity_zero_lives_on) {
    Frame hidden = last_frame(MOULD, "/deck/1/opacity");
    Frame seen = last_frame(MOULD, "/deck/2/opacity");
    assert_memory_equal(&hidden, &seen, sizeof seen);
}

TEST(a_layer_that_starts_with_an_effect_works_on_those_below) {
    const char *scene = "layers: {m: {chain: {physarum: }}, fx: {chain: {bloom: {amount: 2}}}}";
    Frame with = last_frame(scene, "/deck/2/opacity");
    Frame without = last_frame(scene, "/deck/1/layer/fx/opacity");
    Frame chained =
        last_frame("layers: {m: {chain: {physarum: , bloom: {amount: 2}}}}", "/deck/2/opacity");
    assert_true(light(&with) > 1.2 * light(&without));
    assert_near(difference(&with, &chained), 0, 0.01);
}

TEST(the_deepest_stack_has_pictures_enough) {
    const char *scene = "layers: {m: {chain: {physarum: {count: 10000}, bloom: }},"
                        "fx: {opacity: 0.5, chain: {bloom: , again: {node: bloom}}},"
                        "p: {blend: add, chain: {particles: {count: 100}, bloom: }}}";
    Run run = start(stage(scene, scene, scene, NULL));
    set(run.engine.show, "/deck/*/transition", "wipe");
    for (int change = 0; change < 3; change++) {
        set(run.engine.show, "/deck/*/next", "");
        Frame frame = play(&run, 40);
        assert_between(light(&frame), 1, 255);
    }
    assert_int_equal(run.engine.show->decks[3].showing_count, DECK_MOST_SHOWING);
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(each_shipped_scene_moves_in_silence_and_answers_a_kick),
        gl_test(a_crossfade_passes_through_the_mix_and_frees_the_old_scene),
        gl_test(a_deck_at_opacity_zero_lives_on),
        gl_test(a_layer_that_starts_with_an_effect_works_on_those_below),
        gl_test(the_deepest_stack_has_pictures_enough),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
