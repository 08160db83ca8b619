// The user's scenes and sets as files, with the real saver and a real folder.
#include "engine/folder_media.h"
#include "engine/gather.h"
#include "support/saving.h"

#define MINE "# by me\n" MOULD

static Saving *rig;
static Show *staged;

static const char *path_to(const char *name) {
    static char path[256];
    text_put(path, sizeof path, "%s/%s", rig->folder, name);
    return path;
}

static void write_file(const char *name, const char *text) {
    Reason reason;
    assert_true(folder_create_for(path_to(name), &reason) &&
                file_write(path_to(name), text, strlen(text), &reason));
}

// "" if there is none.
static const char *on_disk(const char *name) {
    static char text[4096];
    Problems ignored = {0};
    FileText read = file_read(path_to(name), &ignored);
    text_put(text, sizeof text, "%s", read.bytes ? read.bytes : "");
    problems_free(&ignored);
    free(read.bytes);
    return text;
}

static Show *open_rig(const char *operand) {
    Show *show = staged = empty_show();
    rig = saving_start(show);
    write_file("scenes/mine.yaml", MINE);
    write_file("scenes/other.yaml", MOULD);
    write_file("sets/night.yaml",
               "hold: mine # calm\nscenes: [ink, {scene: mine, title: Slow}, mine]\n");
    Problems problems = {0};
    gather_scenes(&show->catalog);
    operand ? gather_operand(show, operand, true, &problems) : gather_default_set(show, &problems);
    gather_sets(show);
    assert_int_equal(problems.count, 0);
    set(show, "/deck/1/scene", "mine");
    run_ticks(show, 1);
    return show;
}

static void ask(const char *name, const char *text) {
    Event event = {EVENT_MESSAGE, .message = {.text = text, .ticket = {1, 1}}};
    text_put(event.message.address, ADDRESS_SIZE, "/library/%s", name);
    rig->last = (Reply){0};
    send_event(staged, event);
}

static void expect(const char *name, const char *text, bool is_done, const char *note) {
    ask(name, text);
    assert_false(is_done && rig->last.ticket.client); // not before the disk has it
    let_disk_answer();
    assert_contains(rig->last.note.text, note);
    assert_int_equal(rig->last.is_done, is_done);
}

TEST(a_deck_is_saved_under_a_name_and_plays_on_as_that) {
    Show *show = open_rig(NULL);
    uint32_t id = deck_newest(show->mixer.decks)->layers[0].chain.nodes[0].id;
    set(show, "/deck/1/edit/add_effect", "m/mirror");
    set(show, "/deck/1/layer/m/physarum/decay", "30");
    expect("save_scene", "{deck: 1, name: '../AC/DC: Zoë'}", true, "saved as ");
    const char *name = words(show, "/deck/1/scene");
    char file[128];
    text_put(file, sizeof file, "scenes/%s.yaml", name);
    assert_contains(name, "Zoë");
    assert_contains(on_disk(file), "# by me");
    assert_contains(on_disk(file), "title: \"../AC/DC: Zoë\"");
    assert_contains(on_disk(file), "decay: 30");
    assert_near(base(show, "/deck/1/edited"), 0, 0);
    assert_int_equal(deck_newest(show->mixer.decks)->layers[0].chain.nodes[0].id, id);
    assert_int_equal(show->mixer.decks[0].place, show->catalog.set_count - 1);
    expect("save_scene", "{deck: 1, name: OTHER}", false, "already");
    expect("save_scene", "{deck: 1, name: veins}", false, "already");
    expect("save_scene", "{deck: 1, name: none}", false, "meaning of its own");
    expect("save_scene", "{deck: 1, name: ...}", false, "");
    expect("save_scene", "{deck: 2, name: new}", false, "empty");
    expect("undo", "", true, "undone: saved as");
    assert_string_equal(on_disk(file), "");
    assert_near(base(show, "/deck/1/edited"), 1, 0);
    saving_stop();
}

TEST(what_is_overwritten_or_deleted_is_kept_and_comes_back_to_its_place) {
    Show *show = open_rig(NULL);
    int place = show->mixer.decks[0].place;
    set(show, "/deck/1/layer/m/physarum/decay", "30");
    expect("overwrite_scene", "{deck: 1, scene: veins}", false, "not a scene of yours");
    expect("delete_scene", "{scene: veins}", false, "not a scene of yours");
    expect("overwrite_scene", "{deck: 1, scene: mine}", true, "saved over mine");
    assert_string_equal(on_disk("deleted/mine.yaml"), MINE);
    expect("delete_scene", "{scene: mine}", true, "deleted mine");
    assert_string_equal(on_disk("scenes/mine.yaml"), "");
    assert_contains(on_disk("deleted/mine-2.yaml"), "decay: 30");
    assert_contains(refusal(show, "/deck/2/scene", "mine"), "no scene is named");
    assert_near(base(show, "/deck/1/layer/m/physarum/decay"), 30, 0);
    expect("undo", "", true, "undone: deleted mine");
    assert_int_equal(catalog_find_place(&show->catalog, catalog_find_name(&show->catalog, "mine")),
                     place);
    expect("undo", "", true, "undone: saved over mine");
    assert_string_equal(on_disk("scenes/mine.yaml"), MINE);
    expect("undo", "", false, "nothing to undo");
    saving_stop();
}

TEST(sets_and_decks_follow_a_rename_and_its_undoing) {
    Show *show = open_rig("night");
    expect("rename_scene", "{scene: mine, name: other}", false, "already");
    expect("rename_scene", "{scene: mine, name: Opening}", true, "renamed mine to Opening");
    assert_string_equal(
        on_disk("sets/night.yaml"),
        "hold: Opening # calm\nscenes: [ink, {scene: Opening, title: Slow}, Opening]\n");
    assert_string_equal(on_disk("scenes/mine.yaml"), "");
    assert_string_equal(words(show, "/deck/1/scene"), "Opening");
    assert_string_equal(words(show, "/set/missing"), "");
    expect("undo", "", true, "undone");
    assert_string_equal(on_disk("scenes/mine.yaml"), MINE);
    assert_string_equal(words(show, "/hold/scene"), "mine");
    assert_string_equal(words(show, "/set/missing"), "");
    expect("delete_scene", "{scene: mine}", true, "deleted");
    assert_contains(words(show, "/set/missing"), "no scene is named 'mine'");
    assert_int_equal(show->catalog.set_count, 1);
    expect("undo", "", true, "undone");
    assert_int_equal(show->catalog.set_count, 3);
    saving_stop();
}

TEST(a_shipped_set_is_only_copied_and_the_copy_finds_its_logo) {
    Show *show = open_rig("night");
    expect("add_section", "{set: club-night, name: X}", false, "make a copy");
    expect("make_set", "{set: club-night, name: Friday}", true, "made the set Friday");
    assert_contains(on_disk("sets/Friday.yaml"), "title: Friday\n# Play it with");
    expect("delete_set", "{set: night}", false, "is playing");
    set(show, "/set/load", "friday");
    assert_true(text_ends_with(words(show, "/brand/logo"), "sets/depot.svg"));
    assert_string_equal(words(show, "/set/missing"), "");
    set(show, "/set/section", "2");
    expect("rename_set", "{set: Friday, name: Saturday}", true, "renamed");
    assert_string_equal(words(show, "/set/load"), "Saturday");
    assert_string_equal(words(show, "/set/section"), "Low Tide");
    expect("delete_set", "{set: night}", true, "deleted");
    refusal(show, "/set/load", "night");
    saving_stop();
}

TEST(an_edit_that_meets_another_programs_goes_into_a_file_beside_it) {
    open_rig("night");
    ask("add_scene", "{set: night, scene: koi}");
    write_file("sets/night.yaml", "scenes: [reef]\n");
    expect("add_scene", "{set: night, scene: iris}", true, "saved as night-2");
    assert_string_equal(on_disk("sets/night.yaml"), "scenes: [reef]\n");
    assert_contains(on_disk("sets/night-2.yaml"), "koi, iris]");
    saving_stop();
}

TEST(saves_of_one_file_keep_their_order_while_the_disk_refuses) {
    open_rig("night");
    write_file("deleted", "no folder");
    ask("delete_scene", "{scene: mine}");
    let_disk_answer();
    assert_contains(rig->last.note.text, "not saved yet");
    ask("undo", "");
    let_disk_answer();
    assert_int_equal(remove(path_to("deleted")), 0);
    let_disk_answer();
    assert_string_equal(on_disk("scenes/mine.yaml"), MINE);
    saving_stop();
}

TEST(plain_osc_changes_no_file) {
    Show *show = open_rig("night");
    Reason reason;
    assert_false(deliver(
        show, &(Message){"/library/delete_scene", .text = "{scene: mine}", .is_remote = true},
        &reason));
    assert_contains(reason.text, "not open to OSC");
    saving_stop();
}

TEST(a_deck_keeps_a_deleted_scene_whatever_takes_its_name) {
    Show *show = open_rig(NULL);
    set(show, "/deck/2/scene", "other");
    set(show, "/deck/2/layer/m/opacity", "0.5");
    expect("delete_scene", "{scene: mine}", true, "deleted");
    set(show, "/master/reset", "");
    set(show, "/deck/2/layer/m/opacity", "0.5");
    expect("save_scene", "{deck: 2, name: mine}", true, "saved as mine");
    assert_near(base(show, "/deck/1/layer/m/opacity"), 1, 0);
    assert_near(base(show, "/deck/1/edited"), 1, 0);
    saving_stop();
}

TEST(a_scene_that_was_added_for_the_night_goes_and_comes_back_with_its_file) {
    Show *show = open_rig("club-night");
    int count = show->catalog.set_count;
    set(show, "/set/add", "mine");
    expect("delete_scene", "{scene: mine}", true, "deleted");
    assert_int_equal(show->catalog.set_count, count);
    expect("undo", "", true, "undone");
    assert_int_equal(show->catalog.set_count, count + 1);
    saving_stop();
}

TEST(a_new_name_lasts_through_an_overwrite_and_may_differ_only_in_case) {
    Show *show = open_rig(NULL);
    expect("rename_scene", "{scene: mine, name: Mine}", true, "renamed");
    TextList files = {0};
    folder_list(path_to("scenes"), &files);
    int namesakes = 0;
    for (int i = 0; i < files.count; i++) {
        if (text_same(path_name(files.items[i]), "mine.yaml")) {
            assert_string_equal(path_name(files.items[i]), "Mine.yaml");
            namesakes++;
        }
    }
    assert_int_equal(namesakes, 1);
    text_list_free(&files);
    set(show, "/deck/1/edit/add_effect", "m/mirror");
    expect("rename_scene", "{scene: Mine, name: New}", true, "renamed");
    expect("overwrite_scene", "{deck: 1, scene: New}", true, "saved over");
    assert_contains(on_disk("scenes/New.yaml"), "title: New");
    expect("rename_scene", "{scene: New, name: 'none?'}", false, "meaning of its own");
    saving_stop();
}

TEST(a_broken_scene_is_deleted_and_comes_back) {
    Show *show = open_rig(NULL);
    write_file("scenes/other.yaml", "layers: [");
    catalog_store(&show->catalog, path_to("scenes/other.yaml"), text_of("layers: ["));
    expect("delete_scene", "{scene: other}", true, "deleted");
    expect("undo", "", true, "undone");
    assert_true(catalog_find_name(&show->catalog, "other") >= 0);
    saving_stop();
}

TEST(a_scene_and_a_set_never_share_a_name) {
    open_rig(NULL);
    expect("make_set", "{name: ink}", false, "there is a scene named ink");
    expect("save_scene", "{deck: 1, name: Night}", false, "there is a set named Night");
    saving_stop();
}

TEST(a_set_that_has_a_scenes_path_follows_its_rename) {
    Show *show = open_rig(NULL);
    write_file("sets/paths.yaml", "scenes: [./../scenes/mine.yaml]\n");
    gather_sets(show);
    set(show, "/set/load", "paths");
    expect("rename_scene", "{scene: mine, name: New}", true, "renamed");
    assert_contains(on_disk("sets/paths.yaml"), "./../scenes/New");
    assert_string_equal(words(show, "/set/missing"), "");
    saving_stop();
}

TEST(the_users_picture_comes_before_a_shipped_one_and_its_deletion_is_undone) {
    Show *show = open_rig("night");
    write_file("deleted/depot.svg", "older");
    write_file("media/depot.svg", "mine");
    FileText mark = media_file_mark(path_to("media/depot.svg"));
    send_event(show,
               (Event){EVENT_FILE, .file = {FILE_ASIDE, (char *)path_to("media/depot.svg"), mark}});
    free(mark.bytes);
    expect("change", "{set: night, key: logo, value: depot.svg}", true, "changed");
    assert_string_equal(words(show, "/brand/logo"), path_to("media/depot.svg"));
    expect("rename_scene", "{scene: depot.svg, name: x}", false, "not a scene of yours");
    expect("delete_scene", "{scene: depot.svg}", true, "deleted");
    assert_string_equal(on_disk("media/depot.svg"), "");
    assert_string_equal(on_disk("deleted/depot-2.svg"), "mine");
    expect("undo", "", true, "undone");
    assert_string_equal(on_disk("media/depot.svg"), "mine");
    assert_string_equal(words(show, "/brand/logo"), path_to("media/depot.svg"));
    saving_stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_deck_is_saved_under_a_name_and_plays_on_as_that),
        cmocka_unit_test(what_is_overwritten_or_deleted_is_kept_and_comes_back_to_its_place),
        cmocka_unit_test(sets_and_decks_follow_a_rename_and_its_undoing),
        cmocka_unit_test(a_shipped_set_is_only_copied_and_the_copy_finds_its_logo),
        cmocka_unit_test(an_edit_that_meets_another_programs_goes_into_a_file_beside_it),
        cmocka_unit_test(saves_of_one_file_keep_their_order_while_the_disk_refuses),
        cmocka_unit_test(plain_osc_changes_no_file),
        cmocka_unit_test(a_deck_keeps_a_deleted_scene_whatever_takes_its_name),
        cmocka_unit_test(a_scene_that_was_added_for_the_night_goes_and_comes_back_with_its_file),
        cmocka_unit_test(a_new_name_lasts_through_an_overwrite_and_may_differ_only_in_case),
        cmocka_unit_test(a_broken_scene_is_deleted_and_comes_back),
        cmocka_unit_test(a_scene_and_a_set_never_share_a_name),
        cmocka_unit_test(a_set_that_has_a_scenes_path_follows_its_rename),
        cmocka_unit_test(the_users_picture_comes_before_a_shipped_one_and_its_deletion_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
