// Routes and tracks that name a whole address.
#include "scene/scene_file.h"
#include "support/test_show.h"

enum { BEAT = 30 }; // ticks, at 120 BPM

#define PUSHING(to)                                                                                \
    MOULD "macros: {push: 1}\nmodulate: [{from: macro/push, to: '" to "', amount: -0.5}]"

TEST(a_route_moves_the_master_and_leaves_its_base_alone) {
    Show *show = test_show(PUSHING("/master/brightness"), NULL);
    run_ticks(show, 1);
    assert_near(effective(show, "/master/brightness"), 0.5, 1e-6);
    assert_near(base(show, "/master/brightness"), 1, 0);
    free_show(show);
}

TEST(a_route_fades_with_its_scene_and_is_idle_while_cued) {
    Show *show = test_show(MOULD, PUSHING("/master/brightness"), NULL);
    run_ticks(show, 1);
    set(show, "/deck/1/scene", "b");
    run_ticks(show, DECK_WARM_TICKS);
    assert_near(effective(show, "/master/brightness"), 1, 0);
    run_ticks(show, 2 * BEAT);
    assert_near(effective(show, "/master/brightness"), 0.75, 1e-3);
    run_ticks(show, 3 * BEAT);
    assert_near(effective(show, "/master/brightness"), 0.5, 1e-6);
    set(show, "/deck/1/scene", "a");
    run_ticks(show, 8 * BEAT);
    assert_near(effective(show, "/master/brightness"), 1, 0);
    free_show(show);
}

TEST(a_route_follows_what_comes_and_goes_on_another_deck) {
    Show *show = test_show(PUSHING("/deck/[2-4]/layer/*/opacity"), MOULD, NULL);
    run_ticks(show, 2);
    set(show, "/deck/3/scene", "b");
    run_ticks(show, 2);
    assert_near(effective(show, "/deck/3/layer/m/opacity"), 0.5, 1e-6);
    assert_near(effective(show, "/deck/1/layer/m/opacity"), 1, 0);
    set(show, "/deck/3/scene", "none");
    run_ticks(show, 8 * BEAT);
    free_show(show);
}

TEST(a_route_fires_a_command_once_for_each_rise) {
    Show *show = test_show(MOULD "macros: {go: 0}\nmodulate: [{from: macro/go, to: /deck/2/next}]",
                           MOULD, MOULD, NULL);
    run_ticks(show, 1);
    set(show, "/deck/1/macro/go", "1");
    run_ticks(show, BEAT);
    assert_string_equal(words(show, "/deck/2/scene"), "a");
    free_show(show);
}

TEST(a_slash_before_a_layer_still_means_that_layer) {
    Show *show = test_show("layers: {master: {chain: {physarum: }}}\nmacros: {push: 1}\n"
                           "modulate: [{from: macro/push, to: /master/opacity, amount: -0.5}]",
                           NULL);
    run_ticks(show, 1);
    assert_near(effective(show, "/deck/1/layer/master/opacity"), 0.5, 1e-6);
    free_show(show);
}

TEST(tracks_key_numbers_parts_choices_and_cues) {
    Show *show = test_show(MOULD "timeline:\n"
                                 "  - {to: /master/brightness, keys: {0: 0, 4: 1}}\n"
                                 "  - {to: /master/effect/bloom/amount/norm, keys: {0: 0, 2: 1}}\n"
                                 "  - {to: /pointer/position/y, keys: {0: 0, 4: 0.4}}\n"
                                 "  - {to: /deck/2/blend, keys: {0: add, 3: multiply}}\n"
                                 "  - {to: /deck/2/scene, keys: {1: b, 3: none}}\n",
                           MOULD, NULL);
    run_ticks(show, BEAT - 2);
    assert_string_equal(words(show, "/deck/2/scene"), "none");
    run_ticks(show, BEAT + 2);
    assert_near(base(show, "/master/brightness"), 0.5, 1e-4);
    assert_near(base(show, "/pointer/position/x"), 0.5, 0);
    assert_near(base(show, "/pointer/position/y"), 0.2, 1e-4);
    assert_near(base(show, "/deck/2/blend"), 1, 0);
    assert_string_equal(words(show, "/deck/2/scene"), "b");
    float full = base(show, "/master/effect/bloom/amount");
    set(show, "/master/effect/bloom/amount/norm", "1");
    assert_near(base(show, "/master/effect/bloom/amount"), full, 0);

    run_ticks(show, 3 * BEAT);
    assert_near(base(show, "/deck/2/blend"), 3, 0);
    assert_string_equal(words(show, "/deck/2/scene"), "none");
    set(show, "/master/brightness", "0.3"); // a hand has it while the track stands still
    run_ticks(show, BEAT);
    assert_near(base(show, "/master/brightness"), 0.3, 1e-6);
    free_show(show);
}

TEST(a_track_is_no_hand) {
    Show *show = test_show(MOULD "timeline: [{to: /deck/2/opacity, keys: {0: 0, 64: 1}},\n"
                                 "           {to: /master/blackout, keys: {0: off, 64: on}}]",
                           NULL);
    set(show, "/autopilot/enabled", "on");
    run_ticks(show, BEAT);
    assert_true(base(show, "/deck/2/opacity") > 0);
    assert_true(show->autopilot.resting_seconds <= 0);
    set(show, "/master/blackout", "on");
    run_ticks(show, BEAT);
    assert_near(base(show, "/master/blackout"), 1, 0);
    free_show(show);
}

TEST(a_scene_may_end_itself) {
    Show *show = test_show(
        MOULD "timeline: [{to: /deck/*/edit/add_layer, keys: {1: text}},\n"
              "           {to: /deck/1/undo, keys: {2: 1}},\n"
              "           {to: /deck/1/edit/add_effect, keys: {3: m/blur}},\n"
              "           {to: /deck/1/undo, keys: {4: 1}}, {to: /deck/2/select, keys: {4: 1}}]",
        NULL);
    const Deck *deck = &show->mixer.decks[0];
    run_ticks(show, BEAT + 5);
    assert_int_equal(deck_newest(deck)->layer_count, 2);
    run_ticks(show, BEAT);
    assert_int_equal(deck_newest(deck)->layer_count, 1);
    run_ticks(show, BEAT);
    assert_int_equal(deck_newest(deck)->layers[0].chain.count, 2);
    run_ticks(show, BEAT);
    assert_int_equal(deck_newest(deck)->layers[0].chain.count, 1);
    assert_int_equal(show->mixer.selected, 1); // on the same beat
    free_show(show);
}

TEST(no_wildcard_or_edit_lets_a_scene_reach_what_is_local) {
    Show *show = test_show(
        MOULD "timeline: [{to: /master/*l*, keys: {0: off}}, {to: /*/quit, keys: {0: 1}}]", NULL);
    run_ticks(show, BEAT);
    assert_near(base(show, "/master/flash_limit"), 1, 0);
    assert_int_equal(instrument_of(show)->requests.counts[REQUEST_QUIT], 0);
    assert_contains(refusal(show, "/deck/1/edit/add_route", "/app/quit"), "not open to scenes");
    free_show(show);
}

TEST(a_text_may_be_keyed_empty) {
    Show *show = test_show("layers: {t: {chain: {text: }}}\n"
                           "timeline: [{to: /deck/1/layer/t/text/text, keys: {0: Hello, 1: ''}}]",
                           NULL);
    run_ticks(show, 1);
    assert_string_equal(words(show, "/deck/1/layer/t/text/text"), "Hello");
    run_ticks(show, BEAT);
    assert_string_equal(words(show, "/deck/1/layer/t/text/text"), "");
    free_show(show);
}

TEST(scenes_may_give_only_so_many_commands) {
    Show *show =
        test_show(MOULD "timeline: [{to: /record/screenshot, loop: 0.0625, keys: {0: 1}}]", NULL);
    run_ticks(show, 20 * BEAT); // 320 keys in ten seconds
    assert_between(instrument_of(show)->requests.counts[REQUEST_SCREENSHOT], 150,
                   150 + MOST_DUE_COMMANDS);
    free_show(show);
}

TEST(edits_add_such_routes_and_keep_them) {
    Show *show = test_show("layers: {m: {chain: {physarum: , blur: }}}\n"
                           "timeline: [{to: /master/brightness, keys: {0: 1}}]",
                           NULL);
    set(show, "/deck/1/edit/add_route", "/deck/2/mutate");
    assert_string_equal(words(show, "/deck/1/route/1/from"), "audio/onset/low");
    assert_contains(refusal(show, "/deck/1/route/1/to", "/master/brightnes"),
                    "did you mean 'brightness'");
    set(show, "/deck/1/route/1/to", "/deck/2/opacity");
    set(show, "/deck/1/edit/remove", "m/blur");
    assert_string_equal(words(show, "/deck/1/route/1/to"), "/deck/2/opacity");
    assert_int_equal(deck_newest(&show->mixer.decks[0])->timeline.count, 1);
    free_show(show);
}

TEST(mistakes_are_named_with_their_places) {
    static const char *const CASES[][2] = {
        {"modulate: [{from: audio/bass, to: /mastr/brightness}]",
         "a.yaml:2:35: the address /mastr/brightness has an unknown 'mastr'; did you mean "
         "'master'?"},
        {"modulate: [{from: audio/bass, to: /master}]", "stops short"},
        {"modulate: [{from: audio/bass, to: /tempo/bpm}]", "key it in a timeline"},
        {"modulate: [{from: audio/bass, to: /deck/2/scene}]", "not a number"},
        {"modulate: [{from: audio/bass, to: /status/fps}]", "can only be read"},
        {"modulate: [{from: audio/bass, to: '*/opacity'}]", "need a whole address"},
        {"timeline: [{to: /master/reset, keys: {0: 1}}]", "not open to scenes"},
        {"timeline: [{to: /projector/gamma, keys: {0: 1}}]", "not open to scenes"},
        {"timeline: [{to: /master/flash_limit, keys: {0: off}}]", "not open to scenes"},
        {"timeline: [{to: /master/brightness, keys: {0: 0, 1: 7}}]",
         "a.yaml:2:53: /master/brightness: 7 is outside its range"},
        {"timeline: [{to: /deck/2/blend, keys: {0: scren}}]", "did you mean 'screen'"},
    };
    Show *show = empty_show();
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Problems problems = {0};
        char *text = text_format(MOULD "%s", CASES[i][0]);
        assert_null(
            scene_parse_among(&show->addresses, "a.yaml", text_of(text), test_nodes(), &problems));
        assert_contains(problems.lines.chars, CASES[i][1]);
        problems_free(&problems);
        free(text);
    }
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_moves_the_master_and_leaves_its_base_alone),
        cmocka_unit_test(a_route_fades_with_its_scene_and_is_idle_while_cued),
        cmocka_unit_test(a_route_follows_what_comes_and_goes_on_another_deck),
        cmocka_unit_test(a_route_fires_a_command_once_for_each_rise),
        cmocka_unit_test(a_slash_before_a_layer_still_means_that_layer),
        cmocka_unit_test(tracks_key_numbers_parts_choices_and_cues),
        cmocka_unit_test(a_track_is_no_hand),
        cmocka_unit_test(a_scene_may_end_itself),
        cmocka_unit_test(no_wildcard_or_edit_lets_a_scene_reach_what_is_local),
        cmocka_unit_test(a_text_may_be_keyed_empty),
        cmocka_unit_test(scenes_may_give_only_so_many_commands),
        cmocka_unit_test(edits_add_such_routes_and_keep_them),
        cmocka_unit_test(mistakes_are_named_with_their_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
