// Each message that has a ticket is answered once, and a save only when the disk has answered.
#include <unistd.h>

#include "support/saving.h"

static Saving *rig;

static Show *open_rig(void) {
    Show *show = test_show(MOULD, NULL);
    rig = saving_start(show);
    free(show->catalog.own_folder);
    show->catalog.own_folder = text_format("%s/scenes", rig->folder);
    instrument_of(show)->learn.folder = text_copy(rig->folder);
    assert_true(folder_create_for(show->catalog.own_folder, &(Reason){0}));
    return show;
}

// Asserts that the file is there.
static void remove_file(const char *name) {
    char *path = text_format("%s/%s", rig->folder, name);
    assert_true(remove(path) == 0 || rmdir(path) == 0);
    free(path);
}

static void command(Show *show, uint32_t number, const char *address, const char *text) {
    Event event = {EVENT_MESSAGE, .message = {.text = text, .ticket = {7, number}}};
    text_put(event.message.address, ADDRESS_SIZE, "%s", address);
    send_event(show, event);
}

static void expect_reply(uint32_t number, bool is_done, const char *note) {
    assert_int_equal(rig->count, 1);
    assert_int_equal(rig->last.ticket.client, 7);
    assert_int_equal(rig->last.ticket.number, number);
    assert_int_equal(rig->last.is_done, is_done);
    assert_contains(rig->last.note.text, note);
    rig->count = 0;
}

TEST(a_command_is_done_or_refused_with_its_reason) {
    Show *show = open_rig();
    command(show, 1, "/deck/1/edit/add_effect", "m/blur");
    expect_reply(1, true, "");
    command(show, 2, "/deck/1/edit/add_effect", "m/blurr");
    expect_reply(2, false, "did you mean 'blur'");
    command(show, 3, "/deck/1/undo", NULL);
    expect_reply(3, true, "undone");
    command(show, 4, "/deck/1/undo", NULL);
    expect_reply(4, false, "nothing to undo");
    command(show, 5, "/nowhere", NULL);
    expect_reply(5, false, "unknown 'nowhere'");
    command(show, 6, "/deck/*/opacity", "0.5");
    expect_reply(6, true, "");
    send_event(show, (Event){EVENT_MESSAGE, .message = {.address = "/deck/1/redo"}});
    assert_int_equal(rig->count, 0);
    saving_stop();
}

TEST(a_snapshot_is_done_once_it_is_on_the_disk) {
    Show *show = open_rig();
    command(show, 1, "/deck/1/snapshot", NULL);
    assert_int_equal(rig->count, 0);
    assert_string_equal(words(show, "/deck/1/note"), "saving as a-2");
    let_disk_answer();
    expect_reply(1, true, "saved as a-2");
    assert_string_equal(words(show, "/deck/1/note"), "saved as a-2");
    remove_file("scenes/a-2.yaml");
    remove_file("scenes");
    saving_stop();
}

TEST(a_save_that_the_disk_refuses_says_so_and_is_tried_again) {
    Show *show = open_rig();
    assert_true(file_write(show->catalog.own_folder, "in the way", 10, &(Reason){0}));
    command(show, 1, "/deck/1/snapshot", NULL);
    let_disk_answer();
    expect_reply(1, false, "not saved yet");
    assert_contains(words(show, "/deck/1/note"), "not saved yet");
    remove_file("scenes");
    let_disk_answer();
    assert_int_equal(rig->count, 0);
    remove_file("scenes/a-2.yaml");
    remove_file("scenes");
    saving_stop();
}

static void write_file(const char *name, const char *text) {
    char *path = text_format("%s/%s", rig->folder, name);
    assert_true(folder_create_for(path, &(Reason){0}) &&
                file_write(path, text, strlen(text), &(Reason){0}));
    free(path);
}

TEST(snapshots_follow_their_files_to_free_names) {
    Show *show = open_rig();
    write_file("scenes/a-2.yaml", "layres:");
    write_file("scenes/a-4.yml", "layres:");
    set(show, "/deck/1/layer/m/opacity", "0.25");
    command(show, 1, "/deck/1/snapshot", NULL);
    set(show, "/deck/1/layer/m/opacity", "0.5");
    set(show, "/deck/1/snapshot", "");
    let_disk_answer();
    expect_reply(1, true, "saved as a-5");
    assert_int_equal(show->catalog.set_count, 3);
    set(show, "/deck/2/scene", "2");
    assert_string_equal(words(show, "/deck/2/scene"), "a-5");
    assert_near(base(show, "/deck/2/layer/m/opacity"), 0.25, 0);
    set(show, "/deck/2/scene", "a-3");
    assert_near(base(show, "/deck/2/layer/m/opacity"), 0.5, 0);
    for (const char *const *name =
             (const char *[]){"scenes/a-2.yaml", "scenes/a-3.yaml", "scenes/a-4.yml",
                              "scenes/a-5.yaml", "scenes", NULL};
         *name; name++) {
        remove_file(*name);
    }
    saving_stop();
}

TEST(a_binding_joins_a_mapping_that_the_show_has_not_read) {
    Show *show = open_rig();
    write_file("learned-pad.yaml", "device: Pad\ncontrols: [{note: 1, to: /deck/2/select}]\n");
    command(show, 1, "/learn/arm", "/master/blackout");
    midi(show, 0x90, 36, 127);
    let_disk_answer();
    expect_reply(1, true, "bound");
    midi(show, 0x90, 1, 127);
    midi(show, 0x90, 36, 127);
    assert_int_equal(show->mixer.selected, 1);
    assert_near(base(show, "/master/blackout"), 1, 0);
    remove_file("learned-pad.yaml");
    saving_stop();
}

static Show *with_settings(const char *text) {
    Show *show = open_rig();
    write_file("settings.yaml", text);
    show->settings.path = text_format("%s/settings.yaml", rig->folder);
    settings_load(&show->settings, show->settings.path, text_of(text), &(Problems){0});
    run_ticks(show, 1);
    return show;
}

static bool settings_have(const Show *show, const char *part) {
    FileText text = file_read(show->settings.path, &(Problems){0});
    bool has = strstr(text.bytes, part) != NULL;
    free(text.bytes);
    return has;
}

TEST(a_corner_that_would_fold_with_an_edit_is_left_out) {
    Show *show = with_settings("# venue\n");
    set(show, "/projector/top_left", "0.6 1");
    settings_save_now(&show->settings);
    write_file("settings.yaml", "projector: {top_right: [0.5, 1]}\n");
    let_disk_answer();
    assert_false(settings_have(show, "top_left"));
    assert_near(base(show, "/projector/top_left"), 0, 0);
    assert_near(base(show, "/projector/top_right"), 0.5, 0);
    remove_file("settings.yaml");
    saving_stop();
}

TEST(settings_that_are_gone_come_back_as_they_play) {
    Show *show = with_settings("projector:\n  top_left:\n    - 0.25 # beam\n    - 1\n");
    remove_file("settings.yaml");
    set(show, "/projector/top_left/y", "0.75");
    settings_save_now(&show->settings);
    let_disk_answer();
    assert_true(settings_have(show, "- 0.25 # beam\n    - 0.75"));
    assert_near(base(show, "/projector/top_left"), 0.25, 0);
    remove_file("settings.yaml");
    saving_stop();
}

TEST(a_snapshot_keeps_its_place_beside_a_later_file_of_its_name) {
    Show *show = open_rig();
    show->catalog.set_is_open = true;
    set(show, "/deck/1/snapshot", "");
    let_disk_answer();
    catalog_store_saved(&show->catalog, "night/a-2.yaml", text_of(MOULD));
    assert_int_equal(show->catalog.set_count, 3);
    remove_file("scenes/a-2.yaml");
    remove_file("scenes");
    saving_stop();
}

TEST(learning_is_done_once_the_binding_is_saved) {
    Show *show = open_rig();
    command(show, 1, "/learn/arm", "/master/brightness");
    assert_int_equal(rig->count, 0);
    command(show, 2, "/learn/arm", "/master/blackout");
    expect_reply(1, false, "cancelled");
    midi(show, 0x90, 36, 127);
    assert_int_equal(rig->count, 0);
    let_disk_answer();
    expect_reply(2, true, "bound /master/blackout");
    command(show, 3, "/learn/undo", NULL);
    let_disk_answer();
    expect_reply(3, true, "undone");
    remove_file("learned-pad.yaml");
    saving_stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_is_done_or_refused_with_its_reason),
        cmocka_unit_test(a_snapshot_is_done_once_it_is_on_the_disk),
        cmocka_unit_test(a_save_that_the_disk_refuses_says_so_and_is_tried_again),
        cmocka_unit_test(snapshots_follow_their_files_to_free_names),
        cmocka_unit_test(a_binding_joins_a_mapping_that_the_show_has_not_read),
        cmocka_unit_test(a_corner_that_would_fold_with_an_edit_is_left_out),
        cmocka_unit_test(settings_that_are_gone_come_back_as_they_play),
        cmocka_unit_test(a_snapshot_keeps_its_place_beside_a_later_file_of_its_name),
        cmocka_unit_test(learning_is_done_once_the_binding_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
