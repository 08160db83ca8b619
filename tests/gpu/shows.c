// Whole shows through the engine: what decks and layers do to a picture.
#include "support/run.h"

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
        gl_test(a_crossfade_passes_through_the_mix_and_frees_the_old_scene),
        gl_test(a_deck_at_opacity_zero_lives_on),
        gl_test(a_layer_that_starts_with_an_effect_works_on_those_below),
        gl_test(the_deepest_stack_has_pictures_enough),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
