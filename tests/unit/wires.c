// Inputs, files, texts and the pointer, as files and addresses reach them.
#include "scene/scene_file.h"
#include "support/test_show.h"

static void expect_problem(const char *text, const char *message) {
    Problems problems = {0};
    assert_null(scene_parse("s.yaml", text_of(text), test_nodes(), &problems));
    assert_contains(problems.lines.chars, message);
    problems_free(&problems);
}

TEST(a_scene_is_told_which_layer_is_missing) {
    expect_problem("layers:\n  m: {chain: {physarum: {food: wrds}}}\n  words: {chain: {text: }}",
                   "s.yaml:2:32: food: no layer is named 'wrds'; did you mean 'words'?");
    expect_problem("layers: {w: {chain: {text: {text: [DJ]}}}}", "in quotes");
    expect_problem("layers: {w: {chain: {text:}}}", "1:26: put a space after this colon");
    expect_problem("layers: {none: {chain: {text: }}}", "'none' cannot name a layer");
    expect_problem(MOULD "modulate: [{from: lfo/sine, to: m/physarum/food}]",
                   "cannot be modulated");
}

#define WORDS "layers: {w: {chain: {text: }}, m: {chain: {physarum: {food: w}}}}"

static const char *words_of(Show *show, int layer, const char *name) {
    const Knobs *knobs = &deck_newest(show->mixer.decks)->layers[layer].chain.nodes[0].knobs;
    return knobs->knob[param_find(knobs->table, name)].base.text;
}

TEST(a_bad_value_at_an_address_changes_nothing) {
    Show *show = test_show(WORDS, NULL);
    assert_contains(refusal(show, "/deck/1/layer/m/physarum/food", "fish"),
                    "no layer is named 'fish'");
    assert_contains(refusal(show, "/deck/1/layer/m/physarum/food/norm", "1"),
                    "the name of a layer");
    assert_string_equal(words_of(show, 1, "food"), "w");
    assert_contains(refusal(show, "/deck/1/layer/w/text/font", "/etc/passwd"), "only a scene");
    const char *broken[] = {"caf\xe9", "\xc0\xaf", "\xed\xa0\x80", "\xe2\x82"};
    for (int i = 0; i < ARRAY_LENGTH(broken); i++) {
        assert_contains(refusal(show, "/deck/1/layer/w/text/text", broken[i]), "not valid UTF-8");
    }
    assert_string_equal(words_of(show, 0, "text"), "myxo");
    set(show, "/deck/1/layer/w/text/text", "");
    assert_string_equal(words_of(show, 0, "text"), "");
    free_show(show);
}

TEST(a_route_follows_the_pointer_and_lets_go_when_it_has_left) {
    Show *show =
        test_show(MOULD "modulate: [{from: pointer/x, to: m/physarum/attractor/x, center: "
                        "0.5, via: pointer/presence},"
                        "{from: pointer/speed, to: m/physarum/growth}, {from: pointer/down, "
                        "to: m/opacity, amount: -1}]",
                  NULL);
    run_ticks(show, 1);
    set(show, "/pointer/position", "0.75 0.5");
    run_ticks(show, 1);
    assert_near(effective(show, "/deck/1/layer/m/physarum/growth"), 0, 0); // it landed there
    set(show, "/pointer/position/x", "0.9");
    run_ticks(show, 1);
    assert_between(effective(show, "/deck/1/layer/m/physarum/growth"), 0.5, 1);
    set(show, "/pointer/down", "on");
    run_ticks(show, 300);
    assert_near(effective(show, "/deck/1/layer/m/physarum/attractor/x"), 80, 0.1);
    assert_near(effective(show, "/deck/1/layer/m/opacity"), 0, 0);
    set(show, "/pointer/down", "off");
    run_ticks(show, 600);
    assert_near(effective(show, "/deck/1/layer/m/physarum/attractor/x"), 0, 0);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_is_told_which_layer_is_missing),
        cmocka_unit_test(a_bad_value_at_an_address_changes_nothing),
        cmocka_unit_test(a_route_follows_the_pointer_and_lets_go_when_it_has_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
