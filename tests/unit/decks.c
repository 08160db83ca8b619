#include "show/cue.h"
#include "support/test_show.h"

#define WITH_MACRO(value) MOULD "macros: {a: " value "}"

// Its part of the picture, in a crossfade.
static float weight_of(const Deck *deck, int entry) {
    float weight = 0;
    for (int i = 0; i < deck->showing_count; i++) {
        float arrived = deck_arrival(deck, i);
        weight = weight * (1 - arrived) + (deck->showing[i].scene->entry == entry ? arrived : 0);
    }
    return weight;
}

static const char *playing(const Show *show, int deck) {
    return show->mixer.decks[deck].cues.knob[0].base.text;
}

TEST(a_cue_warms_unseen_and_then_fades_over_its_beats) {
    Show *show = test_show(MOULD, MOULD, NULL);
    run_ticks(show, 1);
    set(show, "/deck/1/scene", "B");
    run_ticks(show, DECK_WARM_TICKS);
    assert_near(weight_of(&show->mixer.decks[0], 1), 0, 0);
    run_ticks(show, 60); // two of four beats
    assert_near(weight_of(&show->mixer.decks[0], 1), 0.5, 1e-3);
    run_ticks(show, 61);
    assert_int_equal(show->mixer.decks[0].showing_count, 1);
    assert_near(weight_of(&show->mixer.decks[0], 1), 1, 0);
    free_show(show);
}

TEST(a_quantized_cut_lands_on_the_bar) {
    Show *show = test_show(MOULD, MOULD, NULL);
    set(show, "/deck/1/quantize", "bar");
    set(show, "/deck/1/transition", "cut");
    run_ticks(show, 10);
    set(show, "/deck/1/next", "");
    run_ticks(show, 109); // a bar is 120 ticks
    assert_near(weight_of(&show->mixer.decks[0], 1), 0, 0);
    run_ticks(show, 2);
    assert_near(weight_of(&show->mixer.decks[0], 1), 1, 0);
    free_show(show);
}

TEST(interrupted_fades_never_jump) {
    Show *show = test_show(MOULD, MOULD, MOULD, MOULD, MOULD, NULL);
    run_ticks(show, 1);
    float before[5] = {1};
    int most_showing = 0;
    for (int tick = 0; tick < 900; tick++) {
        if (tick < 600 && (tick % 50 == 0 || tick % 190 == 3)) {
            set(show, "/deck/1/next", "");
        }
        run_ticks(show, 1);
        float total = 0;
        for (int entry = 0; entry < 5; entry++) {
            float weight = weight_of(&show->mixer.decks[0], entry);
            assert_near(weight, before[entry], 0.06);
            total += before[entry] = weight;
        }
        assert_near(total, 1, 1e-4);
        most_showing += show->mixer.decks[0].showing_count == DECK_MOST_SHOWING;
    }
    assert_true(most_showing > 100);
    assert_near(before[deck_newest(&show->mixer.decks[0])->entry], 1, 0);
    free_show(show);
}

TEST(the_set_wraps_and_skips_what_is_broken) {
    Show *show = test_show(MOULD, "layers: 3", MOULD, NULL);
    set(show, "/deck/1/next", "");
    assert_string_equal(playing(show, 0), "c");
    set(show, "/deck/1/next", "1");
    set(show, "/deck/1/next", "0");
    assert_string_equal(playing(show, 0), "a");
    set(show, "/deck/2/previous", "");
    assert_string_equal(playing(show, 1), "c");
    assert_contains(refusal(show, "/deck/2/scene", "2"), "b.yaml:1:9:");
    assert_contains(refusal(show, "/deck/2/scene", "4"), "places 1 to 3");
    assert_contains(refusal(show, "/deck/2/scene", "../a.yaml"), "no scene is named");
    assert_string_equal(playing(show, 1), "c");
    set(show, "/deck/2/scene/norm", "0.2");
    assert_string_equal(playing(show, 1), "a");
    set(show, "/deck/2/scene", "0");
    assert_int_equal(deck_newest(&show->mixer.decks[1])->layer_count, 0);
    free_show(show);
}

TEST(macros_survive_a_change_only_when_asked) {
    Show *show = test_show(WITH_MACRO("0.1"), WITH_MACRO("0.2"), NULL);
    set(show, "/deck/1/next", "");
    assert_near(base(show, "/deck/1/macro/1"), 0.2f, 0);
    set(show, "/deck/1/keep_macros", "on");
    set(show, "/deck/1/next", "");
    assert_near(base(show, "/deck/1/macro/1"), 0.2f, 0);
    free_show(show);
}

TEST(reset_gives_a_safe_look) {
    Show *show = test_show(WITH_MACRO("0.1"), NULL);
    set(show, "/deck/2/scene", "a");
    set(show, "/deck/1/opacity", "0");
    set(show, "/deck/1/macro/1", "1");
    set(show, "/master/blackout", "on");
    set(show, "/master/brightness", "0");
    set(show, "/master/reset", "");
    assert_near(base(show, "/deck/1/opacity") * base(show, "/master/brightness"), 1, 0);
    assert_near(base(show, "/deck/2/opacity") + base(show, "/master/blackout"), 0, 0);
    assert_near(base(show, "/deck/1/macro/1"), 0.1f, 0);
    free_show(show);
}

static uint32_t node_id(const Show *show, const char *layer) {
    return scene_find_layer(deck_newest(&show->mixer.decks[0]), layer)->chain.nodes[0].id;
}

TEST(a_reload_keeps_living_nodes_and_the_hands_values) {
    Show *show = test_show("layers: {m: {chain: {n: {node: physarum, decay: 5, deposit: 1}}},"
                           "         x: {chain: {n: {node: physarum}}}}",
                           NULL);
    uint32_t kept = node_id(show, "m");
    uint32_t replaced = node_id(show, "x");
    set(show, "/deck/1/layer/m/n/{decay,deposit}", "2");
    Problems problems = {0};
    mixer_reload_scene(&show->mixer, &show->addresses, "a.yaml", text_of("layers: {m: ["),
                       &problems);
    assert_int_equal(problems.count, 1);
    problems_free(&problems);
    assert_near(base(show, "/deck/1/layer/m/n/decay"), 2, 0);

    mixer_reload_scene(&show->mixer, &show->addresses, "a.yaml",
                       text_of("layers: {x: {chain: {n: {node: particles}}},"
                               "         m: {chain: {n: {node: physarum, decay: 7, deposit: 1}}}}"),
                       &problems);
    assert_int_equal(problems.count, 0);
    assert_int_equal(node_id(show, "m"), kept);
    assert_int_not_equal(node_id(show, "x"), replaced);
    assert_near(base(show, "/deck/1/layer/m/n/decay"), 7, 0);
    assert_near(base(show, "/deck/1/layer/m/n/deposit"), 2, 0);
    free_show(show);
}

TEST(a_restarted_show_fades_in_to_where_the_fader_stands) {
    Show *show = test_show(MOULD, NULL);
    set(show, "/master/brightness", "0.8");
    mixer_fade_in(&show->mixer);
    run_ticks(show, 15);
    assert_between(effective(show, "/master/brightness"), 0.001, 0.02);
    run_ticks(show, 60);
    assert_near(effective(show, "/master/brightness"), 0.8, 1e-6);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_warms_unseen_and_then_fades_over_its_beats),
        cmocka_unit_test(a_quantized_cut_lands_on_the_bar),
        cmocka_unit_test(interrupted_fades_never_jump),
        cmocka_unit_test(the_set_wraps_and_skips_what_is_broken),
        cmocka_unit_test(macros_survive_a_change_only_when_asked),
        cmocka_unit_test(reset_gives_a_safe_look),
        cmocka_unit_test(a_reload_keeps_living_nodes_and_the_hands_values),
        cmocka_unit_test(a_restarted_show_fades_in_to_where_the_fader_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
