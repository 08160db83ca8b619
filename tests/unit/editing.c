#include "show/cue.h"
#include "support/test_show.h"

#define TWO_LAYERS "layers: {w: {chain: {text: , blur: }}, m: {chain: {physarum: {food: w}}}}\n"

static const Scene *scene_of(const Show *show) {
    return deck_newest(&show->mixer.decks[0]);
}

static void expect_layers(const Show *show, const char *expected) {
    TextBuilder names = {0};
    const Scene *scene = scene_of(show);
    for (int i = 0; i < scene->layer_count; i++) {
        text_append(&names, "%s:", scene->layers[i].name);
        for (int j = 0; j < scene->layers[i].chain.count; j++) {
            text_append(&names, "%s ", scene->layers[i].chain.nodes[j].name);
        }
    }
    assert_string_equal(names.chars ? names.chars : "", expected);
    free(names.chars);
}

TEST(layers_and_effects_come_move_and_go_while_the_rest_lives_on) {
    Show *show = test_show(TWO_LAYERS, NULL);
    run_ticks(show, 1);
    uint32_t mould = scene_of(show)->layers[1].chain.nodes[0].id;
    set(show, "/deck/1/layer/m/physarum/decay", "30");
    set(show, "/deck/1/edit/add_layer", "fluid");
    set(show, "/deck/1/edit/add_effect", "w/blur");
    set(show, "/deck/1/edit/lower", "w/blur_2");
    set(show, "/deck/1/edit/raise", "w");
    expect_layers(show, "m:physarum w:text blur_2 blur fluid:fluid ");
    set(show, "/deck/1/edit/remove", "w/blur");
    set(show, "/deck/1/edit/remove", "fluid/fluid");
    expect_layers(show, "m:physarum w:text blur_2 ");
    assert_int_equal(scene_of(show)->layers[0].chain.nodes[0].id, mould);
    assert_near(base(show, "/deck/1/layer/m/physarum/decay"), 30, 0);

    set(show, "/deck/1/undo", "");
    set(show, "/deck/1/undo", "");
    set(show, "/deck/1/redo", "");
    expect_layers(show, "m:physarum w:text blur_2 fluid:fluid ");
    set(show, "/master/reset", "");
    expect_layers(show, "w:text blur m:physarum ");
    assert_near(base(show, "/deck/1/layer/m/physarum/decay"), 13.4, 1e-5);
    assert_int_equal(scene_of(show)->layers[1].chain.nodes[0].id, mould);
    free_show(show);
}

TEST(a_bad_edit_says_why_and_changes_nothing) {
    Show *show = test_show(TWO_LAYERS, NULL);
    assert_contains(refusal(show, "/deck/1/edit/add_layer", "fluyd"), "did you mean 'fluid'");
    assert_contains(refusal(show, "/deck/1/edit/add_layer", "tests/shaders/card.fs"),
                    "unknown node");
    assert_contains(refusal(show, "/deck/1/edit/lower", "w/blur"), "lower: text would hide");
    assert_contains(refusal(show, "/deck/1/edit/raise", "m"), "at the end");
    assert_contains(refusal(show, "/deck/1/edit/remove", "x"), "no layer");
    assert_contains(refusal(show, "/deck/1/edit/add_route", "m/physarum/count"),
                    "cannot be modulated");
    for (int i = 2; i < MOST_LAYERS; i++) {
        set(show, "/deck/1/edit/add_layer", "blur");
    }
    assert_contains(refusal(show, "/deck/1/edit/add_layer", "blur"), "32");
    assert_int_equal(scene_of(show)->layer_count, MOST_LAYERS);
    free_show(show);
}

TEST(a_route_is_added_and_rewired_live) {
    Show *show = test_show(TWO_LAYERS, NULL);
    set(show, "/deck/1/edit/add_route", "m/physarum/growth");
    run_ticks_hearing(show, 2, FEATURE_BASS, 1);
    assert_near(effective(show, "/deck/1/layer/m/physarum/growth"), 0.2, 1e-5);
    set(show, "/deck/1/route/1/from", "audio/high");
    set(show, "/deck/1/route/1/to", "m/physarum/shine");
    set(show, "/deck/1/route/1/amount", "0.4");
    assert_contains(refusal(show, "/deck/1/route/1/via", "audio/bas"), "unknown source");
    set(show, "/deck/1/edit/add_layer", "blur");
    run_ticks_hearing(show, 60, FEATURE_HIGH, 1);
    assert_near(effective(show, "/deck/1/layer/m/physarum/growth"), 0, 0);
    assert_near(effective(show, "/deck/1/layer/m/physarum/shine"), 0.9, 1e-4);
    free_show(show);
}

TEST(what_needs_a_removed_layer_goes_with_it) {
    Show *show = test_show(
        TWO_LAYERS
        "modulate: [{from: lfo/sine, to: w/blur/amount}, {from: lfo/sine, to: route/1/amount},"
        "{from: lfo/sine, to: m/opacity}, {from: audio/mid, to: route/3/amount}]",
        NULL);
    set(show, "/deck/1/route/3/amount", "0.3");
    set(show, "/deck/1/edit/remove", "w");
    const Scene *scene = scene_of(show);
    assert_int_equal(scene->route_count, 2);
    assert_near(base(show, "/deck/1/route/1/amount"), 0.3, 1e-6);
    assert_ptr_equal(scene->routes[1].to.knobs, &scene->routes[0].knobs);
    assert_contains(scene->text.bytes, "food: none");
    set(show, "/deck/1/edit/remove", "route/1");
    set(show, "/deck/1/edit/remove", "m");
    expect_layers(show, "");
    free_show(show);
}

TEST(an_empty_deck_can_be_built_on_and_a_saved_file_does_not_lose_the_edits) {
    Show *show = test_show(TWO_LAYERS, NULL);
    set(show, "/deck/2/edit/add_layer", "reaction");
    set(show, "/deck/2/snapshot", "");
    assert_int_equal(catalog_find_name(&show->catalog, "scene-2"), 1);
    set(show, "/deck/2/scene", "none");
    assert_int_equal(deck_newest(&show->mixer.decks[1])->layer_count, 0);

    set(show, "/deck/1/edit/remove", "w");
    mixer_reload_scene(&show->mixer, &show->addresses, "a.yaml",
                       text_of("layers: {new: {chain: {fluid: }}}"), &(Problems){0});
    expect_layers(show, "new:fluid ");
    set(show, "/deck/1/undo", "");
    expect_layers(show, "m:physarum ");
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_and_effects_come_move_and_go_while_the_rest_lives_on),
        cmocka_unit_test(a_bad_edit_says_why_and_changes_nothing),
        cmocka_unit_test(a_route_is_added_and_rewired_live),
        cmocka_unit_test(what_needs_a_removed_layer_goes_with_it),
        cmocka_unit_test(an_empty_deck_can_be_built_on_and_a_saved_file_does_not_lose_the_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
