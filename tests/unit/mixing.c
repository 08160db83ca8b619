#include "show/blame.h"
#include "support/test_show.h"

enum { BEAT_TICKS = 30 };

static float level(const Show *show, int deck) {
    return deck_level(&show->mixer.decks[deck - 1]);
}

static Show *two_sides(void) {
    Show *show = test_show(MOULD, MOULD, MOULD, NULL);
    set(show, "/deck/2/scene", "b");
    set(show, "/deck/1/side", "a");
    set(show, "/deck/2/side", "b");
    return show;
}

TEST(each_curve_shows_one_side_at_each_end) {
    static const struct {
        const char *name;
        float a, b; // at a quarter of the way
    } CURVES[] = {{"linear", 0.75f, 0.25f},
                  {"smooth", 0.84375f, 0.15625f},
                  {"full", 1, 0.5f},
                  {"dip", 0.5f, 0},
                  {"cut", 1, 0}};
    Show *show = two_sides();
    for (int i = 0; i < ARRAY_LENGTH(CURVES); i++) {
        set(show, "/master/crossfader_curve", CURVES[i].name);
        const char *places[] = {"0", "0.25", "1"};
        float wanted[][2] = {{1, 0}, {CURVES[i].a, CURVES[i].b}, {0, 1}};
        for (int place = 0; place < 3; place++) {
            set(show, "/master/crossfader", places[place]);
            run_ticks(show, 40);
            assert_near(level(show, 1), wanted[place][0], 1e-6);
            assert_near(level(show, 2), wanted[place][1], 1e-6);
            assert_near(level(show, 3), 1, 0);
        }
    }
    free_show(show);
}

TEST(a_solo_hides_the_rest_and_leaves_their_faders) {
    Show *show = test_show(MOULD, NULL);
    set(show, "/deck/2/opacity", "0.5");
    run_ticks(show, 1);
    set(show, "/deck/2/solo", "on");
    run_ticks(show, 1);
    assert_between(level(show, 1), 0.5, 0.9);
    run_ticks(show, 10);
    assert_near(level(show, 1), 0, 0);
    assert_near(level(show, 2), 0.5, 0);
    set(show, "/deck/2/solo", "off");
    run_ticks(show, 10);
    assert_near(level(show, 1), 1, 0);
    free_show(show);
}

// How far the deck's own time moves in the next tick.
static float advance(Show *show) {
    const Pace *pace = &show->mixer.decks[0].pace;
    float behind = pace->behind;
    run_ticks(show, 1);
    return (float)pace->steps + behind - pace->behind;
}

TEST(a_decks_time_moves_evenly_at_the_product_of_the_speeds) {
    Show *show = test_show(MOULD, NULL);
    set(show, "/deck/1/speed", "0.6");
    set(show, "/master/speed", "0.5");
    for (int i = 0; i < 21; i++) {
        assert_near(advance(show), 0.3, 1e-5);
    }
    double beat = show->tempo.beat;
    set(show, "/master/freeze", "on");
    for (int i = 0; i < BEAT_TICKS; i++) {
        assert_near(advance(show), 0, 0);
    }
    assert_near(show->tempo.beat - beat, 1, 1e-6);
    set(show, "/master/reset", "");
    for (int i = 0; i < 120; i++) {
        assert_between(advance(show), 0.3, 1.021);
    }
    assert_near(show->mixer.decks[0].pace.behind, 0, 0);
    set(show, "/master/speed", "2");
    run_ticks(show, 60);
    assert_int_equal(show->mixer.decks[0].pace.steps, 2);
    free_show(show);
}

TEST(lfos_slow_with_their_deck_and_find_the_bar_again) {
    const char *opacity = "/deck/1/layer/m/opacity";
    Show *show =
        test_show(MOULD "modulate: [{from: lfo/triangle, to: m/opacity, amount: -1}]", NULL);
    run_ticks(show, 10);
    set(show, "/master/freeze", "on");
    run_ticks(show, 1);
    float before = effective(show, opacity);
    run_ticks(show, 49);
    assert_near(effective(show, opacity), before, 1e-6);
    set(show, "/master/freeze", "off");
    for (int i = 0; i < 10 * BEAT_TICKS; i++) {
        run_ticks(show, 1);
        assert_near(effective(show, opacity), before, 1.26 / (2 * BEAT_TICKS));
        before = effective(show, opacity);
    }
    assert_near(before, 1, 1e-4); // three bars from the start
    free_show(show);
}

TEST(a_trigger_waits_for_a_slow_decks_step_and_not_for_a_frozen_ones) {
    const char *burst = "/deck/1/layer/m/physarum/burst";
    Show *show = test_show(MOULD, NULL);
    set(show, "/deck/1/speed", "0.25");
    run_ticks(show, 1);
    for (int frozen = 0; frozen < 2; frozen++) {
        set(show, "/deck/1/freeze", frozen ? "on" : "off");
        set(show, burst, "1");
        int bursts = 0;
        for (int i = 0; i < 12; i++) {
            run_ticks(show, 1);
            bursts += show->mixer.decks[0].pace.steps > 0 && effective(show, burst) > 0;
            set(show, "/deck/1/freeze", "off");
        }
        assert_int_equal(bursts, !frozen);
    }
    free_show(show);
}

TEST(a_decks_effects_outlive_its_scenes_and_come_from_the_settings) {
    Show *show = test_show(MOULD, MOULD, NULL);
    set(show, "/deck/1/effect/blur/amount", "0.5");
    set(show, "/deck/1/next", "");
    run_ticks(show, 200);
    assert_near(effective(show, "/deck/1/effect/blur/amount"), 0.5, 0);
    assert_near(effective(show, "/deck/2/effect/blur/amount"), 0, 0);

    Problems problems = {0};
    settings_load(&show->settings, "s.yaml", text_of("decks: {chain: {tile: , blur: {amount: 0}}}"),
                  &problems);
    assert_int_equal(problems.count, 0);
    assert_int_equal(address_walk(&show->addresses, "/deck/*/effect/*/amount", NULL, NULL), 8);
    assert_near(base(show, "/deck/1/effect/blur/amount"), 0.5, 0);
    settings_load(&show->settings, "s.yaml", text_of("decks: {chain: {physarum: }}"), &problems);
    assert_int_equal(problems.count, 1);
    assert_contains(problems.lines.chars, "only effects");
    problems_free(&problems);

    blame_values(&show->mixer, (Blame){suspect_effect(0, 1), true});
    assert_near(base(show, "/deck/1/effect/blur/amount"), 0, 0);
    free_show(show);
}

TEST(a_hit_lasts_while_it_is_down_or_until_the_beat) {
    const char *strobe = "/master/effect/strobe/amount";
    Show *show = test_show(MOULD, NULL);
    set(show, "/hit/1/press", "1");
    run_ticks(show, BEAT_TICKS + 5);
    assert_near(effective(show, strobe), 1, 0);
    assert_near(base(show, strobe), 0, 0);
    set(show, "/hit/1/press", "0");
    run_ticks(show, 1);
    assert_near(effective(show, strobe), 0, 0);

    set(show, "/hit/1/press", "0.5"); // and up again within the frame
    set(show, "/hit/1/press", "0");
    run_ticks(show, 1);
    assert_between(effective(show, strobe), 0.2, 0.5);
    run_ticks(show, 1);
    assert_near(effective(show, strobe), 0, 0);

    set(show, "/hit/1/release", "beat");
    set(show, "/hit/1/press", "1");
    set(show, "/hit/1/press", "0");
    for (run_ticks(show, 1); show->tempo.beat < 2; run_ticks(show, 1)) {
        assert_near(effective(show, strobe), 1, 0);
    }
    assert_near(effective(show, strobe), 0, 0);
    free_show(show);
}

TEST(every_shipped_hit_has_its_target_and_another_can_be_chosen) {
    Show *show = test_show(MOULD, MOULD, NULL);
    set(show, "/hit/*/press", "1");
    run_ticks(show, 1);
    assert_near(show->mixer.decks[0].pace.speed, 0, 0);
    set(show, "/master/reset", "");
    run_ticks(show, 1);
    assert_near(effective(show, "/master/effect/strobe/amount"), 0, 0);

    assert_contains(refusal(show, "/hit/2/to", "/master/flash_limit"), "not open");
    assert_contains(refusal(show, "/hit/2/to", "/master/effect/blurr/amount"), "blur");
    set(show, "/hit/2/to", "/deck/1/next");
    set(show, "/hit/2/press", "1");
    run_ticks(show, 10);
    assert_string_equal(words(show, "/deck/1/scene"), "b"); // once, however long it is held
    free_show(show);
}

TEST(a_reset_raises_the_master_over_two_seconds) {
    const char *master = "/master/brightness";
    Show *show = test_show(MOULD, NULL);
    set(show, master, "0.05");
    run_ticks(show, 1);
    set(show, "/master/reset", "");
    float before = 0.05f;
    for (int tick = 1; tick <= 120; tick++) {
        run_ticks(show, 1);
        assert_between(effective(show, master) - before, 1e-4, 0.02);
        before = effective(show, master);
    }
    assert_near(before, 1, 0);

    set(show, master, "0");
    run_ticks(show, 60);
    set(show, "/master/reset", "");
    run_ticks(show, 60);
    before = effective(show, master);
    set(show, master, "0.1"); // a hand pulls it down again meanwhile
    for (int tick = 0; tick < 90; tick++) {
        run_ticks(show, 1);
        assert_between(effective(show, master), 0.01, before * 1.1);
    }
    assert_near(effective(show, master), 0.1, 1e-6);
    free_show(show);
}

TEST(a_scene_is_cued_unseen_and_taken_as_it_was_shaped) {
    Show *show = test_show(MOULD, MOULD,
                           MOULD "macros: {energy: 0, on: 1}\nmodulate: [{from: macro/on, to: "
                                 "/master/brightness, amount: -1}]",
                           NULL);
    set(show, "/deck/1/keep_macros", "on");
    const Deck *wall = &show->mixer.decks[0];
    run_ticks(show, 1);
    assert_contains(refusal(show, "/cue/take", ""), "no scene is cued");
    set(show, "/cue/next", "");
    set(show, "/cue/next", "");
    for (int i = 0; i < 5; i++) {
        run_ticks(show, 1);
        assert_near(level(show, 4), 0, 0);
        assert_near(effective(show, "/master/brightness"), 1, 0);
    }
    assert_string_equal(words(show, "/deck/selected/scene"), "c");
    assert_string_equal(words(show, "/deck/1/scene"), "a");
    set(show, "/deck/selected/macro/energy", "0.7");
    uint32_t id = deck_newest(&show->mixer.decks[3])->layers[0].chain.nodes[0].id;

    set(show, "/cue/take", "");
    run_ticks(show, 2);
    assert_int_equal(wall->showing_count, 2);
    assert_int_equal(wall->showing[1].scene->layers[0].chain.nodes[0].id, id);
    assert_int_equal(wall->place, 2);
    assert_int_equal(show->mixer.selected, 0);
    assert_near(base(show, "/deck/1/macro/energy"), 0.7, 1e-6);
    assert_string_equal(words(show, "/deck/1/scene"), "c");
    assert_string_equal(words(show, "/deck/4/scene"), "none");
    free_show(show);
}

TEST(a_cue_never_takes_a_deck_that_is_seen) {
    Show *show = test_show(MOULD, MOULD, NULL);
    set(show, "/deck/*/scene", "a");
    run_ticks(show, 1);
    assert_contains(refusal(show, "/cue/scene", "b"), "every deck is on the wall");
    set(show, "/deck/2/opacity", "0");
    assert_contains(refusal(show, "/cue/scene", "nosuch"), "no scene");
    set(show, "/cue/scene", "b");
    assert_near(base(show, "/cue/deck"), 2, 0);
    set(show, "/deck/2/opacity", "1"); // a hand has shown it itself
    assert_contains(refusal(show, "/cue/scene", "a"), "every deck is on the wall");
    set(show, "/deck/2/opacity", "0");
    set(show, "/cue/scene", "none");
    assert_int_equal(show->mixer.selected, 0);
    assert_string_equal(words(show, "/deck/2/scene"), "none");

    set(show, "/cue/scene", "a");
    set(show, "/deck/selected/next", "");
    run_ticks(show, 1);
    assert_string_equal(words(show, "/cue/scene"), "b");
    set(show, "/master/reset", "");
    assert_contains(refusal(show, "/cue/take", ""), "no scene is cued");
    free_show(show);
}

TEST(a_holds_routes_act_as_far_as_it_is_seen) {
    Show *show = test_show(
        MOULD,
        MOULD "macros: {m: 1}\nmodulate: [{from: macro/m, to: /overlay/opacity, amount: -1}]",
        NULL);
    set(show, "/hold/scene", "b");
    run_ticks(show, 2);
    assert_near(effective(show, "/overlay/opacity"), 1, 0);
    set(show, "/master/hold", "on");
    run_ticks(show, 31);
    assert_near(effective(show, "/overlay/opacity"), 0.5, 1e-3);
    run_ticks(show, 31);
    assert_near(effective(show, "/overlay/opacity"), 0, 0);
    free_show(show);
}

TEST(a_reset_leaves_the_overlay_and_the_brand) {
    Show *show = test_show(MOULD, MOULD "macros: {energy: 0}", NULL);
    set(show, "/overlay/scene", "b");
    set(show, "/overlay/opacity", "0.5");
    set(show, "/overlay/macro/energy", "1");
    set(show, "/brand/name", "Zoë");
    set(show, "/master/hold", "on");
    set(show, "/deck/1/side", "b");
    run_ticks(show, 1);
    set(show, "/master/reset", "");
    run_ticks(show, 70);
    assert_near(deck_level(&show->mixer.decks[OVERLAY_DECK]), 0.5, 0);
    assert_near(base(show, "/overlay/macro/energy"), 1, 0);
    assert_string_equal(words(show, "/brand/name"), "Zoë");
    assert_near(deck_level(&show->mixer.decks[HOLD_DECK]), 0, 0);
    assert_near(level(show, 1), 1, 0);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_curve_shows_one_side_at_each_end),
        cmocka_unit_test(a_solo_hides_the_rest_and_leaves_their_faders),
        cmocka_unit_test(a_decks_time_moves_evenly_at_the_product_of_the_speeds),
        cmocka_unit_test(lfos_slow_with_their_deck_and_find_the_bar_again),
        cmocka_unit_test(a_trigger_waits_for_a_slow_decks_step_and_not_for_a_frozen_ones),
        cmocka_unit_test(a_decks_effects_outlive_its_scenes_and_come_from_the_settings),
        cmocka_unit_test(a_hit_lasts_while_it_is_down_or_until_the_beat),
        cmocka_unit_test(every_shipped_hit_has_its_target_and_another_can_be_chosen),
        cmocka_unit_test(a_reset_raises_the_master_over_two_seconds),
        cmocka_unit_test(a_scene_is_cued_unseen_and_taken_as_it_was_shaped),
        cmocka_unit_test(a_cue_never_takes_a_deck_that_is_seen),
        cmocka_unit_test(a_holds_routes_act_as_far_as_it_is_seen),
        cmocka_unit_test(a_reset_leaves_the_overlay_and_the_brand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
