#include "control/mapping_file.h"
#include "live/display_choice.h"
#include "support/test_show.h"

#define TWO                                                                                        \
    "canvas: 3520x1080 # the back wall\n"                                                          \
    "outputs:\n"                                                                                   \
    "  left: {display: HDMI-1, region: [0, 0, 0.545, 1], overlap_right: 0.167}\n"                  \
    "  right: {display: DP-2, region: [0.455, 0, 1, 1], overlap_left: 0.167}\n"
#define BOOTH "  booth: {display: DP-2, region: [0.4, 0.4, 0.6, 0.6], top_left: [0.8, 0.2]}\n"
#define BAR "lights:\n  bar: {pixels: 60, line: [0, 0.1, 1, 0.1]}\n"

static void load(Show *show, const char *text) {
    Problems problems = {0};
    settings_load(&show->settings, "settings.yaml", text_of(text), &problems);
    assert_false(problems_report(&problems));
}

static Show *show_with_stage(const char *text) {
    Show *show = test_show(MOULD, NULL);
    load(show, text);
    run_ticks(show, 1);
    return show;
}

TEST(the_projector_is_the_first_output) {
    Show *show = show_with_stage("projector: {gamma: 1.5, mask_top: 0.1}\n" TWO);
    assert_int_equal(show->stage.width, 3520);
    assert_near(base(show, "/output/left/gamma"), 1.5, 0);
    assert_near(base(show, "/output/right/gamma"), 1, 0);
    set(show, "/projector/mask_left", "0.25");
    assert_near(base(show, "/output/left/mask_left"), 0.25, 0);
    load(show, "{}");
    assert_int_equal(show->stage.width, 0);
    assert_contains(refusal(show, "/output/left/gamma", "1"), "unknown 'left'");
    assert_near(base(show, "/projector/gamma"), 1, 0);
    free_show(show);
}

static void note_gamma(void *heard, const Answer *news) {
    if (text_ends_with(news->address, "/gamma") && news->numbers[0] == 1.5f) {
        text_append(heard, "%s ", news->address);
    }
}

TEST(its_changes_go_out_under_both_names) {
    Show *show = show_with_stage(TWO);
    TextBuilder heard = {0};
    show->outlets = (Outlets){&heard, .publish = note_gamma};
    set(show, "/output/left/gamma", "1.5");
    for (int second = 1; second < 100; second++) {
        feedback_send(&instrument_of(show)->feedback, second);
    }
    assert_string_equal(heard.chars, "/projector/gamma /output/left/gamma ");
    free(heard.chars);
    free_show(show);
}

TEST(sizes_and_points_may_be_typed_in_several_ways) {
    static const char *const SAME[] = {
        "canvas: 300x200\nprojector: {mesh: '0 1, 1 0.9; 0 0, 1 0', polygon: '0 0, 1 0, 1 1'}",
        "canvas: 300 X 200\nprojector: {mesh: ['0 1, 1 0.9', '0 0, 1 0'], polygon: [0 0, 1 0, 1 "
        "1]}",
        "canvas: 300\u00d7200\nprojector:\n  mesh:\n    - 0 1, 1 .9\n    - 0 0, 1 0\n  polygon: "
        "[0, 0, 1, 0, 1, 1]",
        "canvas: [300, 200]\nprojector: {mesh: [[[0, 1], [1, 0.9]], [[0, 0], [1, 0]]], "
        "polygon: [[0, 0], [1, 0], [1, 1]]}",
    };
    for (int i = 0; i < ARRAY_LENGTH(SAME); i++) {
        Show *show = show_with_stage(SAME[i]);
        WarpMesh mesh = output_mesh(&show->stage.outputs[0]);
        MaskPolygon polygon = output_polygon(&show->stage.outputs[0]);
        assert_true(show->stage.width == 300 && show->stage.height == 200);
        assert_true(mesh.columns == 2 && mesh.rows == 2);
        assert_near(mesh.points[1][1][1], 0.9, 1e-6);
        assert_true(polygon_holds(&polygon, (float[]){0.6f, 0.4f}));
        assert_false(polygon_holds(&polygon, (float[]){0.4f, 0.6f}));
        free_show(show);
    }
}

TEST(mistakes_are_refused_by_name_and_change_nothing) {
    static const char *const MISTAKES[][2] = {
        {"canvas: 20000x1080", "limit of 16384"},
        {"canvas: 1920", "such as 3840x1080"},
        {"outputs: {a: {region: [0, 0, 1920, 1080]}}", "1:23: region: 1920 is outside"},
        {"outputs: {a: {}, b: {region: [0.5, 0, 0.5, 1]}}", "b: the region would be empty"},
        {"outputs: {a: {top_left: [1, 1], top_right: [0, 1]}}", "a: the picture would fold"},
        {"outputs: {left wall: {}}", "the name 'left wall'"},
        {"outputs: {a: {dispaly: DP-1}}", "did you mean 'display'"},
        {"outputs: [left, right]", "'outputs' needs 'name: value'"},
        {"outputs: {a: , b: , c: , d: , e: , f: , g: , h: , i: , j: , k: , l: , m: , n: , o: , p: "
         ", q: }",
         "17 outputs are over the limit of 16"},
        {"projector: {turn: 90}", "'90' is not one of its choices"},
        {"projector: {mesh: 10x2}", "mesh: needs 2 to 9 points"},
        {"projector: {mesh: '0 0, 1 0; 0 1, 1 1'}", "the top row comes first"},
        {"projector: {mesh: '0 1, 1 1; 0 0, 0.5 0, 1 0'}", "row 2 has 3 points"},
        {"projector: {mesh: '0 1, 1 nan; 0 0, 1 0'}", "outside its range"},
        {"projector: {polygon: '0 0, 1 1'}", "polygon: needs three"},
        {"projector: {polygon: '0 0, 1 0, 1 top'}", "'top' is not a number"},
        {"lights: {bar: {pixels: 0}}", "bar: pixels needs a number"},
        {"lights: {bar: {pixels: 300x300}}", "bar: its pixels are over the limit"},
        {"lights: {bar: {pixels: 4, point: [0, 0]}}", "bar: a point is one pixel"},
        {"lights: {bar: {line: [0, 0, 1, 1], point: [0, 0]}}", "bar: choose one"},
    };
    Show *show = show_with_stage(TWO);
    for (int i = 0; i < ARRAY_LENGTH(MISTAKES); i++) {
        Problems problems = {0};
        settings_load(&show->settings, "settings.yaml", text_of(MISTAKES[i][0]), &problems);
        assert_non_null(problems.lines.chars);
        assert_contains(problems.lines.chars, MISTAKES[i][1]);
        assert_int_equal(show->stage.output_count, 2);
        problems_free(&problems);
    }
    assert_contains(refusal(show, "/output/left/region/x", "0.6"), "would be empty");
    assert_contains(refusal(show, "/output/left/mesh", "0 0"), "2 to 9 points");
    free_show(show);
}

static void keep_text(void *text, const Save *save) {
    free(*(char **)text);
    *(char **)text = text_copy(save->after.bytes);
}

TEST(what_hands_change_is_saved_and_reads_back_the_same) {
    static const char *const CHANGES[][2] = {
        {"/projector/overlap_right", "0.25"},    {"/output/right/mesh", "0 1, 1 0.9; 0 0, 1 0"},
        {"/output/booth/bottom_right", "0.9 0"}, {"/light/bar/line", "0.5 0 0.5 1"},
        {"/light/bar/brightness", "0.5"},        {"/output/right/test_card", "on"}};
    Show *show = show_with_stage(TWO BOOTH BAR);
    char *saved = NULL;
    show->settings.path = text_copy("settings.yaml");
    show->outlets = (Outlets){&saved, .save = keep_text};
    for (int i = 0; i < ARRAY_LENGTH(CHANGES); i++) {
        set(show, CHANGES[i][0], CHANGES[i][1]);
    }
    run_ticks(show, 61);
    assert_contains(saved, "# the back wall");
    Show *next = show_with_stage(saved);
    assert_near(base(next, "/output/left/overlap_right"), 0.25, 0);
    assert_string_equal(words(next, "/output/right/mesh"), CHANGES[1][1]);
    assert_near(base(next, "/output/booth/bottom_right"), 0.9, 1e-6);
    assert_near(base(next, "/output/booth/bottom_left"), 0.8, 1e-6);
    assert_near(base(next, "/light/bar/line"), 0.5, 0);
    assert_near(base(next, "/light/bar/brightness"), 1, 0); // these two are played, not set up
    assert_false(stage_shows_card(&next->stage));
    free(saved);
    free_show(show);
    free_show(next);
}

TEST(values_follow_their_names_through_an_edit_of_the_file) {
    Show *show = show_with_stage(TWO BAR);
    set(show, "/output/right/gamma", "1.5");
    set(show, "/output/right/test_card", "on");
    set(show, "/light/bar/brightness", "0.5");
    load(show, "outputs: {new: , right: {flip: both}}\n" BAR);
    assert_near(base(show, "/output/right/gamma"), 1.5, 0);
    assert_near(base(show, "/output/right/flip"), 3, 0);
    assert_near(base(show, "/output/new/test_card"), 1, 0);
    assert_near(base(show, "/light/bar/brightness"), 0.5, 0);
    set(show, "/master/reset", "1");
    assert_near(base(show, "/output/right/test_card"), 0, 0);
    free_show(show);
}

TEST(a_scene_may_play_a_light_that_the_venue_lacks) {
    Show *show = test_show(
        MOULD "modulate: [{from: audio/level, to: /light/bar/brightness, amount: -0.5}]", NULL);
    run_ticks(show, 1);
    load(show, BAR);
    run_ticks_hearing(show, 60, FEATURE_LEVEL, 1);
    assert_near(effective(show, "/light/bar/brightness"), 0.5, 0.01);
    free_show(show);
}

TEST(so_may_a_mapping_if_it_spells_the_parameter_right) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "a.yaml", MAPPING_OF_USER, "controls: [{cc: 1, to: /light/bar/brightness}]");
    Problems problems = {0};
    mappings_load(&instrument_of(show)->mappings, "b.yaml",
                  text_of("controls: [{cc: 1, to: /output/left/gama}]"), MAPPING_OF_USER,
                  &problems);
    assert_contains(problems.lines.chars, "left has no parameter 'gama'; did you mean 'gamma'");
    problems_free(&problems);
    free_show(show);
}

// A letter for each output's window, or "-", and then the number of that window's display.
static const char *arrangement(const char *settings, const char *names, bool is_fullscreen) {
    static char told[64];
    Displays displays = {0};
    for (int used = 0; sscanf(names, "%20s%n", displays.items[displays.count].name, &used) == 1;
         names += used) {
        displays.count++;
    }
    Show *show = show_with_stage(settings);
    DisplayChoice choices[MOST_OUTPUTS];
    displays_choose_all(&displays, &show->stage, NULL, is_fullscreen, choices);
    char *end = told;
    for (const DisplayChoice *each = choices; each < choices + show->stage.output_count; each++) {
        *end++ = (char)(each->window == NO_WINDOW ? '-' : 'a' + each->window);
        *end++ = (char)(each->monitor ? '1' + (each->monitor - displays.items) : '-');
    }
    *end = '\0';
    free_show(show);
    return told;
}

TEST(each_display_has_one_window_and_no_output_takes_another_s) {
    assert_string_equal(arrangement(TWO BOOTH, "eDP-1 DP-2 HDMI-1", true), "a3b2b2");
    assert_string_equal(arrangement(TWO BOOTH, "eDP-1 DP-2", true), "--b2b2");
    assert_string_equal(arrangement(TWO BOOTH, "eDP-1 HDMI-1", true), "a2----");
    assert_string_equal(arrangement(TWO BOOTH, "eDP-1", true), "a1----");
    assert_string_equal(arrangement(TWO BOOTH, "", true), "a-----");
    assert_string_equal(arrangement(TWO BOOTH, "eDP-1", false), "a1b1b1");
    assert_string_equal(
        arrangement("outputs: {a: , b: {display: 2}, c: {display: DP-2}}", "eDP-1 DP-2", true),
        "a2a2a2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_projector_is_the_first_output),
        cmocka_unit_test(its_changes_go_out_under_both_names),
        cmocka_unit_test(sizes_and_points_may_be_typed_in_several_ways),
        cmocka_unit_test(mistakes_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(what_hands_change_is_saved_and_reads_back_the_same),
        cmocka_unit_test(values_follow_their_names_through_an_edit_of_the_file),
        cmocka_unit_test(a_scene_may_play_a_light_that_the_venue_lacks),
        cmocka_unit_test(so_may_a_mapping_if_it_spells_the_parameter_right),
        cmocka_unit_test(each_display_has_one_window_and_no_output_takes_another_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
