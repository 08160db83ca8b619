#include "scene/scene_file.h"
#include "support/test_show.h"

#define LAYERS "layers: {m: {chain: {physarum: , blur: }}, t: {chain: {text: }}}\n"
enum { BEAT = 30 }; // ticks, at 120 BPM

static const char OPACITY[] = "/deck/1/layer/m/opacity";

TEST(keys_are_reached_by_lines_curves_and_steps) {
    Show *show = test_show(
        LAYERS "timeline: [{to: m/opacity, keys: {1: 0.2, 3: 1, 7: {value: 0, curve: smooth},\n"
               "                               9: {value: 0.6, curve: step}}}]",
        NULL);
    static const float AT_BEATS[] = {0.2f, 0.6f, 1, 0.84375f, 0.5f, 0.15625f, 0, 0, 0.6f, 0.6f};
    for (int beat = 0; beat < ARRAY_LENGTH(AT_BEATS); beat++) {
        run_ticks(show, BEAT);
        assert_near(effective(show, OPACITY), AT_BEATS[beat], 1e-4);
    }
    free_show(show);
}

TEST(any_kind_of_parameter_can_be_keyed) {
    Show *show = test_show(LAYERS "macros: {energy: 0}\n"
                                  "timeline:\n"
                                  "  - {to: t/text/text, keys: {0: one, 1: two words, 2: ''}}\n"
                                  "  - {to: t/text/color, keys: {0: '#000', 2: '#f00'}}\n"
                                  "  - {to: t/text/position/y, keys: {0: -50, 2: 0}}\n"
                                  "  - {to: m/physarum/sensor_distance, keys: {0: 1, 2: 16}}\n"
                                  "  - {to: m/physarum/count, keys: {0: 10000, 2: 20000}}\n"
                                  "  - {to: m/blend, keys: {0: normal, 1: screen}}\n"
                                  "  - {to: macro/energy, keys: {0: 0, 4: 1}}\n",
                           NULL);
    run_ticks(show, BEAT);
    const SceneNode *words = &deck_newest(&show->mixer.decks[0])->layers[1].chain.nodes[0];
    assert_string_equal(words->knobs.effective[0].text, "two words");
    assert_near(effective(show, "/deck/1/layer/t/text/color/r"), 0.5, 1e-4);
    assert_near(effective(show, "/deck/1/layer/t/text/position/y"), -25, 1e-2);
    assert_near(effective(show, "/deck/1/layer/m/physarum/sensor_distance"), 4, 1e-3);
    assert_near(effective(show, "/deck/1/layer/m/physarum/count"), 10000, 0);
    assert_near(effective(show, "/deck/1/layer/m/blend"), 2, 0);
    assert_near(effective(show, "/deck/1/macro/1"), 0.25, 1e-4);
    run_ticks(show, BEAT);
    assert_string_equal(words->knobs.effective[0].text, "");
    free_show(show);
}

TEST(a_trigger_fires_once_at_each_key_of_each_lap) {
    Show *show = test_show(
        LAYERS "timeline: [{to: m/physarum/burst, loop: 2, keys: {0: 1, 1.5: 0.5}}]", NULL);
    TextBuilder fired = {0};
    for (int tick = 1; tick <= 4 * BEAT; tick++) {
        run_ticks(show, 1);
        if (effective(show, "/deck/1/layer/m/physarum/burst") > 0) {
            text_append(&fired, "%d:%g ", tick, effective(show, "/deck/1/layer/m/physarum/burst"));
        }
    }
    assert_string_equal(fired.chars, "1:1 45:0.5 60:1 105:0.5 120:1 ");
    free(fired.chars);
    free_show(show);
}

TEST(it_starts_when_its_scene_is_shown_and_runs_on_through_an_edit) {
    Show *show = test_show(
        MOULD,
        LAYERS "timeline: [{to: t/opacity, keys: {0: 1}}, {to: m/opacity, keys: {0: 0, 8: 1}},\n"
               "           {to: m/blur/amount, keys: {0: 1}}]",
        NULL);
    run_ticks(show, BEAT);
    set(show, "/deck/1/quantize", "bar");
    set(show, "/deck/1/scene", "b");
    run_ticks(show, 2 * BEAT);
    assert_near(effective(show, OPACITY), 0, 0);
    run_ticks(show, 3 * BEAT);
    assert_near(effective(show, OPACITY), 0.25, 1e-4);
    set(show, "/deck/1/edit/remove", "t");
    set(show, "/deck/1/edit/remove", "m/blur");
    assert_int_equal(deck_newest(&show->mixer.decks[0])->timeline.count, 1);
    run_ticks(show, 2 * BEAT);
    assert_near(effective(show, OPACITY), 0.5, 1e-4);
    free_show(show);
}

TEST(a_hand_has_the_value_until_the_track_moves_again) {
    Show *show =
        test_show(LAYERS "timeline: [{to: m/opacity, curve: step, keys: {0: 0.1, 4: 0.9}}]", NULL);
    run_ticks(show, BEAT);
    set(show, OPACITY, "0.5");
    run_ticks(show, 2 * BEAT);
    assert_near(effective(show, OPACITY), 0.5, 1e-4);
    run_ticks(show, BEAT);
    assert_near(effective(show, OPACITY), 0.9, 1e-4);
    set(show, "/master/reset", "");
    run_ticks(show, BEAT);
    assert_near(effective(show, OPACITY), 0.1, 1e-4);
    free_show(show);
}

TEST(mistakes_are_named) {
    static const char *const CASES[][2] = {
        {"{to: m/opacity, keys: {4: 0, 2: 1}}", "beat 2 must come after"},
        {"{to: m/opacity, keys: {soon: 0}}", "'soon' is not a beat"},
        {"{to: m/opacity, loop: 4, keys: {8: 0}}", "from 0 to 4"},
        {"{to: m/opacity, keys: {0: 3}}", "opacity: "},
        {"{to: m/opacity, keys: {0:0, 8:1}}", "a space after its colon"},
        {"{to: master/brightness, keys: {0: 1}}", "no layer is named 'master'"},
        {"{to: m/opacity, keys: {}}", "key"},
        {"{to: m/opacity, curve: smoth, keys: {0: 1}}", "smooth"},
        {"{to: m/blend, curve: linear, keys: {0: add}}", "can only step"},
        {"{to: m/physarum/food, keys: {0: nothing}}", "no layer is named"},
        {"{to: m/opacity, keys: {0: 1}}, {to: m/opacity, keys: {0: 1}}", "another track"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Problems problems = {0};
        char *text = text_format(LAYERS "timeline: [%s]", CASES[i][0]);
        assert_null(scene_parse("a.yaml", text_of(text), test_nodes(), &problems));
        assert_contains(problems.lines.chars, CASES[i][1]);
        problems_free(&problems);
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_reached_by_lines_curves_and_steps),
        cmocka_unit_test(any_kind_of_parameter_can_be_keyed),
        cmocka_unit_test(a_trigger_fires_once_at_each_key_of_each_lap),
        cmocka_unit_test(it_starts_when_its_scene_is_shown_and_runs_on_through_an_edit),
        cmocka_unit_test(a_hand_has_the_value_until_the_track_moves_again),
        cmocka_unit_test(mistakes_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
