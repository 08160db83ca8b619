// Whole shows through the engine: what decks and layers do to a picture.
#include "render/profile.h"
#include "support/run.h"

TEST(a_crossfade_passes_through_the_mix_and_frees_the_old_scene) {
    Show *show =
        test_show("layers: {a: {" FLAT("#b00") "}}", "layers: {a: {" FLAT("#00b") "}}", NULL);
    set(show, "/master/effect/bloom/amount", "0");
    Run run = start(show);
    assert_near(play(&run, 1).bytes[0], 0xbb, 1);
    int members = renderer_status(run.engine.renderer).nodes.count;
    set(show, "/deck/1/next", "");
    Frame halfway = play(&run, DECK_WARM_TICKS + 60);
    assert_near(halfway.bytes[0], 137, 2); // half the light of 0xbb
    assert_near(halfway.bytes[2], 137, 2);
    assert_near(play(&run, 62).bytes[0], 0, 0);
    assert_int_equal(renderer_status(run.engine.renderer).nodes.count, members);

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
    Run run = start(test_show(scene, NULL));
    set(run.show, hidden_by, "0");
    play(&run, 20);
    set(run.show, "/deck/1/opacity", "1");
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
                        "a: {blend: add, chain: {vignette: }}, b: {blend: add, chain: {text: }},"
                        "p: {blend: add, chain: {particles: {count: 100}, bloom: }},"
                        "q: {blend: add, chain: {text: }}}";
    Run run = start(test_show(scene, scene, scene, NULL));
    set(run.show, "/deck/*/transition", "wipe");
    for (int change = 0; change < 3; change++) {
        set(run.show, "/deck/*/next", "");
        Frame frame = play(&run, 40);
        assert_between(light(&frame), 1, 255);
    }
    assert_int_equal(run.show->mixer.decks[3].showing_count, DECK_MOST_SHOWING);
    stop(&run);
}

TEST(a_control_shows_in_the_frame_that_it_arrives_for) {
    static const char *const ADDRESSES[] = {"/master/brightness", "/deck/1/opacity",
                                            "/deck/1/macro/1",
                                            "/deck/1/layer/a/physarum/brightness"};
    for (int i = 0; i < ARRAY_LENGTH(ADDRESSES); i++) {
        Run run = start(test_show(
            "layers: {a: {" FLAT("#aaa") "}}\nmacros: {up: 1}\n"
                                         "modulate: [{from: macro/up, to: a/opacity, center: 1}]",
            NULL));
        Frame before = play(&run, 5);
        Event event = {EVENT_MESSAGE, run.time, .message = {.numbers = {0}, .number_count = 1}};
        text_put(event.message.address, ADDRESS_SIZE, "%s", ADDRESSES[i]);
        run.time += 1.0 / 60;
        engine_advance(&run.engine, &(FrameInput){run.time, 1, .events = &event, .event_count = 1});
        Frame next = play(&run, 0);
        assert_between(light(&next), 0, 0.9 * light(&before));
        stop(&run);
    }
}

static double runs_of(const json_t *profile, const char *node, const char *pass) {
    size_t index = 0;
    json_t *row = NULL;
    json_array_foreach(json_object_get(profile, "passes"), index, row) {
        if (text_same(json_string_value(json_object_get(row, "node")), node) &&
            text_same(json_string_value(json_object_get(row, "pass")), pass)) {
            return json_real_value(json_object_get(row, "runs"));
        }
    }
    return 0;
}

TEST(a_profile_finds_each_pass_and_its_owner_by_either_timer) {
    for (int waits = 0; waits < 2; waits++) {
        Show *show =
            test_show("layers: {a: {" FLAT("#b00") "}}", "layers: {b: {" FLAT("#00b") "}}", NULL);
        set(show, "/deck/3/scene", "b");
        Run run = start(show);
        Profiler profiler = {.waits = waits};
        for (int frame = 0; frame < 3; frame++) {
            play(&run, 1); // not timed
            profiler_begin_frame(&profiler);
            play(&run, 2);
            profiler_end_frame(&profiler);
        }
        json_t *profile = profile_describe(&profiler, &show->mixer);
        assert_near(runs_of(profile, "/deck/1/layer/a/physarum", "physarum/trail.comp"), 2, 0);
        assert_near(runs_of(profile, "/deck/3/layer/b/physarum", "physarum/paint.frag"), 1, 0);
        assert_near(runs_of(profile, "/master", "render/stack.frag SHEETS 2"), 1, 0);
        assert_near(runs_of(profile, "/master/effect/bloom", "bloom/gather.frag"), 1, 0);
        assert_near(runs_of(profile, "/master/effect/bloom", "bloom/add.frag"), 0, 0);
        assert_true(json_real_value(json_object_get(profile, "ms")) > 0);
        json_decref(profile);
        profiler_free(&profiler);
        stop(&run);
    }
}

TEST(the_masters_glow_is_the_same_as_a_scenes_own) {
    const char *scene = "layers: {m: {chain: {physarum: , bloom: {amount: 0}}}}";
    Frame frames[2];
    for (int i = 0; i < 2; i++) {
        Run run = start(test_show(scene, NULL));
        set(run.show, "/master/effect/bloom/amount", i ? "2" : "0");
        set(run.show, "/deck/1/layer/m/bloom/amount", i ? "0" : "2");
        frames[i] = play(&run, 30);
        stop(&run);
    }
    assert_between(light(&frames[0]), 10, 245);
    assert_near(difference(&frames[0], &frames[1]), 0, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_crossfade_passes_through_the_mix_and_frees_the_old_scene),
        gl_test(a_deck_at_opacity_zero_lives_on),
        gl_test(a_layer_that_starts_with_an_effect_works_on_those_below),
        gl_test(a_control_shows_in_the_frame_that_it_arrives_for),
        gl_test(a_profile_finds_each_pass_and_its_owner_by_either_timer),
        gl_test(the_masters_glow_is_the_same_as_a_scenes_own),
        gl_test(the_deepest_stack_has_pictures_enough),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
