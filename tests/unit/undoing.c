// A deck's undo takes back one step, and brings back work that another scene has replaced.
#include "support/test_show.h"

#define DECAY "/deck/1/layer/m/physarum/decay"
#define ROUTED                                                                                     \
    MOULD "modulate: [{from: audio/bass, to: m/opacity}, {from: lfo/sine, to: m/physarum/hue}]\n"

static void press(Show *show, const char *address, const char *text) {
    Message message = {.text = text};
    text_put(message.address, sizeof message.address, "%s", address);
    send_event(show, (Event){EVENT_MESSAGE, .message = message});
    run_ticks(show, 1);
}

static const Scene *scene_of(const Show *show) {
    return deck_newest(&show->mixer.decks[0]);
}

TEST(an_edit_is_undone_and_redone_without_the_moves_that_came_after) {
    Show *show = test_show(ROUTED, NULL);
    set(show, "/deck/1/edit/add_effect", "m/mirror");
    set(show, "/deck/1/edit/remove", "route/1");
    set(show, DECAY, "30");
    set(show, "/deck/1/macro/1", "0.7");
    set(show, "/deck/1/route/1/amount", "0.25");
    set(show, "/deck/1/layer/m/mirror/amount", "0.5");
    set(show, "/deck/1/undo", "");
    assert_near(base(show, "/deck/1/route/1/amount"), 1, 0);
    assert_near(base(show, "/deck/1/route/2/amount"), 0.25, 0);
    set(show, "/deck/1/undo", "");
    assert_int_equal(scene_of(show)->layers[0].chain.count, 1);
    assert_near(base(show, DECAY), 30, 0);
    assert_near(base(show, "/deck/1/macro/1"), 0.7, 1e-6);
    set(show, DECAY, "40");
    set(show, "/deck/1/redo", "");
    assert_near(base(show, "/deck/1/layer/m/mirror/amount"), 0.5, 0);
    assert_near(base(show, DECAY), 40, 0);
    free_show(show);
}

TEST(undoing_a_mutation_leaves_what_a_hand_has_moved_since) {
    Show *show = test_show(MOULD, NULL);
    press(show, "/deck/1/mutate", "");
    assert_near(base(show, "/deck/1/edited"), 1, 0);
    set(show, DECAY, "30");
    press(show, "/deck/1/undo", "");
    assert_near(base(show, DECAY), 30, 0);
    press(show, DECAY, "13.4");
    assert_near(base(show, "/deck/1/edited"), 0, 0);
    free_show(show);
}

TEST(work_comes_back_after_another_scene_an_empty_deck_or_a_reset) {
    static const char *const LOSSES[][2] = {{"/deck/1/scene", "b"},
                                            {"/deck/1/scene", "none"},
                                            {"/master/reset", ""},
                                            {"/deck/1/next", ""}};
    for (int i = 0; i < 2 * ARRAY_LENGTH(LOSSES); i++) {
        Show *show = test_show(MOULD, MOULD, NULL);
        run_ticks(show, 1);
        press(show, i % 2 ? DECAY : "/deck/1/edit/add_effect", i % 2 ? "30" : "m/mirror");
        uint32_t id = scene_of(show)->layers[0].chain.nodes[0].id;
        press(show, LOSSES[i / 2][0], LOSSES[i / 2][1]);
        assert_near(base(show, "/deck/1/edited"), 0, 0);
        bool was_replaced = scene_of(show)->entry != 0;
        press(show, "/deck/1/undo", "");
        assert_string_equal(words(show, "/deck/1/scene"), "a");
        assert_near(base(show, "/deck/1/edited"), 1, 0);
        assert_near(base(show, i % 2 ? DECAY : "/deck/1/layer/m/mirror/amount"), i % 2 ? 30 : 1, 0);
        // The old one may still be fading out.
        assert_int_equal(scene_of(show)->layers[0].chain.nodes[0].id != id, was_replaced);
        press(show, "/deck/1/redo", "");
        assert_int_equal(scene_of(show)->entry != 0, was_replaced);
        free_show(show);
    }
}

TEST(playing_the_macros_or_a_timeline_is_no_edit) {
    Show *show = test_show(MOULD "timeline: [{to: m/opacity, keys: {0: 0.5, 4: 0}}]", MOULD, NULL);
    run_ticks(show, 10);
    press(show, "/deck/1/macro/1", "1");
    assert_near(base(show, "/deck/1/edited"), 0, 0);
    press(show, "/deck/1/scene", "b");
    press(show, "/deck/1/undo", "");
    assert_string_equal(words(show, "/deck/1/note"), "nothing to undo");
    free_show(show);
}

TEST(a_mate_is_for_one_scene) {
    Show *show = test_show(MOULD, MOULD, MOULD, NULL);
    press(show, "/deck/1/mate", "b");
    press(show, "/deck/1/edit/add_effect", "m/mirror");
    assert_string_equal(words(show, "/deck/1/mate"), "b");
    press(show, "/deck/1/scene", "b");
    assert_string_equal(words(show, "/deck/1/mate"), "any");
    set(show, "/deck/1/scene", "c");
    press(show, "/deck/1/mate", "a"); // in the same frame
    assert_string_equal(words(show, "/deck/1/mate"), "a");
    free_show(show);
}

TEST(a_macro_is_named_attached_and_renamed_wherever_it_is_used) {
    Show *show = test_show(MOULD "macros: {old: 0.25} # mine\n"
                                 "modulate: [{from: lfo/sine, to: macro/old, via: macro/1}]\n"
                                 "timeline: [{to: macro/old, keys: {8: 0.25}}]",
                           NULL);
    set(show, "/deck/1/edit/name_macro", "{name: fade}");
    set(show, "/deck/1/edit/attach", "{macro: fade, to: m/physarum/decay}");
    run_ticks(show, 1);
    assert_near(effective(show, DECAY), 13.4, 1e-3);
    set(show, "/deck/1/macro/fade", "0.9");
    set(show, "/deck/1/edit/name_macro", "{\"macro\":\"fade\",\"name\":\"Zoë\"}");
    set(show, "/deck/1/edit/name_macro", "{macro: 1, name: new}");
    run_ticks(show, 60);
    assert_true(effective(show, DECAY) > 20);
    assert_near(base(show, "/deck/1/macro/Zoë"), 0.9, 1e-6);
    assert_string_equal(words(show, "/deck/1/route/1/via"), "macro/new");
    assert_string_equal(words(show, "/deck/1/route/2/from"), "macro/Zoë");
    assert_null(strstr(scene_of(show)->text.bytes, "old"));
    assert_contains(scene_of(show)->text.bytes, "# mine");
    assert_contains(refusal(show, "/deck/1/edit/name_macro", "{name: new}"), "another macro");
    assert_contains(refusal(show, "/deck/1/edit/name_macro", "{name: a/b}"), "cannot hold '/'");
    assert_contains(refusal(show, "/deck/1/edit/name_macro", "{}"), "1 to 63 bytes");
    assert_contains(refusal(show, "/deck/1/edit/attach", "{macro: 5, to: m/opacity}"), "no macro");
    assert_contains(refusal(show, "/deck/1/edit/attach", "fade"), "takes a map");
    free_show(show);
}

TEST(a_new_video_layer_opens_no_camera_and_takes_only_the_librarys_clips) {
    static const char FILE_ROW[] = "/deck/1/layer/video/video/file";
    Show *show = test_show(MOULD, NULL);
    catalog_store_aside(&show->catalog, "/media/loop.mp4", text_of("1"));
    catalog_store_aside(&show->catalog, "/media/logo.png", text_of("1"));
    set(show, "/deck/1/edit/add_layer", "video");
    assert_string_equal(words(show, FILE_ROW), "none");
    set(show, "/deck/1/edit/set_file", "{to: video/video/file, file: loop.mp4}");
    assert_string_equal(words(show, FILE_ROW), "/media/loop.mp4");
    refusal(show, "/deck/1/edit/set_file", "{to: video/video/file, file: logo.png}");
    refusal(show, "/deck/1/edit/set_file", "{to: video/video/file, file: /other/loop.mp4}");
    refusal(show, "/deck/1/edit/set_file", "{to: video/video/speed, file: loop.mp4}");
    set(show, "/deck/1/edit/set_file", "{to: video/video/file}");
    assert_string_equal(words(show, FILE_ROW), "/dev/video0");
    set(show, "/deck/1/undo", "");
    assert_string_equal(words(show, FILE_ROW), "/media/loop.mp4");
    free_show(show);
}

TEST(no_redo_outlives_a_cue_and_in_an_old_journal_no_undo_does) {
    for (int is_old = 0; is_old < 2; is_old++) {
        Show *show = test_show(MOULD, MOULD, NULL);
        show->mixer.decks[0].history.ends_at_cue = is_old;
        press(show, "/deck/1/mutate", "");
        press(show, "/deck/1/undo", "");
        press(show, "/deck/1/scene", "b");
        press(show, "/deck/1/redo", "");
        assert_string_equal(words(show, "/deck/1/scene"), "b");
        press(show, "/deck/1/mutate", "");
        press(show, "/deck/1/scene", "a");
        press(show, "/deck/1/undo", "");
        assert_string_equal(words(show, "/deck/1/scene"), is_old ? "a" : "b");
        free_show(show);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_is_undone_and_redone_without_the_moves_that_came_after),
        cmocka_unit_test(undoing_a_mutation_leaves_what_a_hand_has_moved_since),
        cmocka_unit_test(work_comes_back_after_another_scene_an_empty_deck_or_a_reset),
        cmocka_unit_test(playing_the_macros_or_a_timeline_is_no_edit),
        cmocka_unit_test(a_mate_is_for_one_scene),
        cmocka_unit_test(a_macro_is_named_attached_and_renamed_wherever_it_is_used),
        cmocka_unit_test(a_new_video_layer_opens_no_camera_and_takes_only_the_librarys_clips),
        cmocka_unit_test(no_redo_outlives_a_cue_and_in_an_old_journal_no_undo_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
