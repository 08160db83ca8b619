#include "control/mapping_file.h"
#include "document/merge.h"
#include "io/panel/panel_state.h"
#include "support/test_show.h"

static char saved[2048];
static int save_count;

static void save(void *context, const Save *file) {
    (void)context;
    text_put(saved, sizeof saved, "%s", file->after.bytes);
    save_count++;
}

static Show *with_mapping(const char *text) {
    Show *show = test_show(MOULD, NULL);
    show->outlets.save = save;
    saved[0] = '\0';
    save_count = 0;
    load_mapping(show, "mine.yaml", MAPPING_OF_USER, text);
    return show;
}

static void plug(Show *show, EventKind kind) {
    send_event(show, (Event){kind, .control = {.name = "Pad MIDI 1"}});
}

#define HEAD "# mine\ncontrols:\n"
#define KNOB "  - {cc: 7, to: /tempo/bpm, takeover: jump} # tempo\n"
#define PAD "  # the drop\n  - note: 1\n    channel: 2\n    to: /deck/1/scene\n    value: a\n"
#define THE_KNOB "{file: mine.yaml, control: cc 7, to: /tempo/bpm"
#define THE_PAD "{file: mine.yaml, control: note 1, channel: 2, to: /deck/1/scene, value: a"

TEST(a_range_and_a_mode_play_at_once_and_can_be_taken_off) {
    Show *show = with_mapping(HEAD KNOB PAD);
    set(show, "/binding/change", THE_KNOB ", \"range\":[\"100\",\"140\"]}");
    assert_string_equal(
        saved, HEAD "  - {cc: 7, to: /tempo/bpm, takeover: jump, range: [100, 140]} # tempo\n" PAD);
    midi(show, 0xB0, 7, 127);
    assert_near(base(show, "/tempo/bpm"), 140, 0.01);
    set(show, "/binding/change", THE_PAD ", mode: hold}");
    assert_contains(saved, PAD "    mode: hold\n");
    set(show, "/binding/change", THE_PAD ", mode: auto}");
    set(show, "/binding/change", THE_KNOB ", range: []}");
    assert_string_equal(saved, HEAD KNOB PAD);
    for (int i = 0; i < 4; i++) {
        set(show, "/learn/undo", "");
    }
    assert_string_equal(saved, HEAD KNOB PAD);
    assert_contains(refusal(show, "/learn/undo", ""), "nothing has been");
    free_show(show);
}

TEST(the_comment_on_an_option_outlasts_it) {
    Show *show = with_mapping("controls:\n  - range: [90, 99] # slow\n    cc: 7\n"
                              "    # careful\n    mode: hold\n    to: /tempo/bpm\n");
    set(show, "/binding/change", THE_KNOB ", range: [], mode: auto}");
    assert_contains(saved, "# slow");
    assert_contains(saved, "# careful");
    const Binding *binding = mappings_find(&instrument_of(show)->mappings, "mine.yaml")->bindings;
    assert_false(binding->has_range);
    assert_int_equal(binding->mode, MODE_BY_TARGET);
    free_show(show);
}

TEST(a_second_removal_takes_nothing_else_and_an_emptied_file_learns_again) {
    Show *show = with_mapping("device: Pad\n" HEAD KNOB PAD);
    set(show, "/binding/remove", THE_KNOB "}");
    assert_contains(refusal(show, "/binding/remove", THE_KNOB "}"), "no such binding");
    assert_string_equal(saved, "device: Pad\n" HEAD "# removed: " KNOB PAD);
    set(show, "/binding/remove", THE_PAD "}");
    assert_contains(saved, "  # the drop\n# removed:   - note: 1\n");
    instrument_of(show)->learn.folder = text_copy("maps");
    set(show, "/learn/arm", "/deck/2/select");
    midi(show, 0x90, 3, 127);
    midi(show, 0x90, 3, 127);
    assert_int_equal(show->mixer.selected, 1);
    free_show(show);
}

TEST(one_address_of_several_changes_alone) {
    Show *show = with_mapping(
        HEAD "  - {cc: 7, to: [/deck/2/opacity, /tempo/bpm, /deck/3/opacity], takeover: jump}\n");
    set(show, "/binding/change", THE_KNOB ", range: [100, 140]}");
    set(show, "/binding/remove", "{file: mine.yaml, control: cc 7, to: /deck/3/opacity}");
    assert_string_equal(saved,
                        HEAD "  - {cc: 7, to: [/deck/2/opacity], takeover: jump}\n"
                             "  - {cc: 7, to: '/tempo/bpm', takeover: jump, range: [100, 140]}\n");
    free_show(show);
}

TEST(what_cannot_be_done_says_why_and_saves_nothing) {
    static const char *const CASES[][2] = {
        {THE_KNOB ", range: [1, 9999]}", ": range: "},
        {THE_KNOB ", range: [100]}", "both its ends"},
        {THE_KNOB ", range: [slow, fast]}", "slow"},
        {THE_KNOB ", range: [[1], {a: b}]}", "expected a number"},
        {THE_KNOB ", mode: togle}", "toggle"},
        {THE_KNOB ", mode: shift}", "only in its file"},
        {THE_KNOB ", curve: 2}", "unknown key"},
        {THE_KNOB ", channel: 3, mode: hold}", "no such binding"},
        {THE_KNOB "}", "needs a mode or a range"},
        {THE_KNOB, "the value:"},
        {"[1, 2]", "the value:"},
        {"", "/binding/change"},
        {"{file: theirs.yaml, control: key b, to: /tempo/tap, mode: hold}", "learn its control"},
    };
    Show *show = with_mapping(HEAD KNOB);
    load_mapping(show, "theirs.yaml", MAPPING_SHIPPED, "controls: [{key: b, to: /tempo/tap}]");
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_contains(refusal(show, "/binding/change", CASES[i][0]), CASES[i][1]);
    }
    Reason reason;
    assert_false(deliver(
        show, &(Message){"/binding/remove", .text = THE_KNOB "}", .is_remote = true}, &reason));
    Problems problems = {0};
    mappings_load(&instrument_of(show)->mappings, "mine.yaml", text_of("controls: [half an edit"),
                  MAPPING_OF_USER, &problems);
    problems_free(&problems);
    assert_contains(refusal(show, "/binding/remove", THE_KNOB "}"), "mend it first");
    assert_int_equal(save_count, 0);
    free_show(show);
}

TEST(a_change_joins_an_edit_that_the_show_has_not_read) {
    Show *show = with_mapping(HEAD KNOB);
    set(show, "/binding/change", THE_KNOB ", range: [100, 140]}");
    Problems problems = {0};
    FileText merged = document_merge("mine.yaml", text_of(HEAD KNOB), text_of(saved),
                                     text_of(HEAD KNOB PAD), &problems);
    assert_contains(merged.bytes, "range: [100, 140]");
    assert_contains(merged.bytes, "# replaced: " KNOB PAD);
    free(merged.bytes);
    free_show(show);
}

#define NAMING(name)                                                                               \
    HEAD "  - {note: 1, to: /deck/selected/scene, value: " name "} # first\n"                      \
         "  - {note: 2, to: [/deck/1/scene, /deck/2/scene], value: " name "}\n"                    \
         "  - {note: 3, to: '/deck/*/scene', value: " name "}\n"                                   \
         "  - {note: 4, to: /cue/scene, value: " name "}\n"                                        \
         "  - {note: 5, to: /overlay/scene, value: " name "}\n"                                    \
         "  - {note: 6, to: /hold/scene, value: " name "}\n"                                       \
         "  - {note: 7, to: /set/add, value: " name "}\n"                                          \
         "  - {note: 8, to: /set/section, value: a}\n"                                             \
         "  - {note: 9, to: /deck/1/scene, value: ab}\n"

TEST(pads_follow_a_renamed_scene_and_so_does_undo) {
    Show *show = with_mapping(NAMING("a") KNOB);
    Learn *learn = &instrument_of(show)->learn;
    load_mapping(show, "theirs.yaml", MAPPING_SHIPPED, NAMING("a"));
    load_mapping(show, "other.yaml", MAPPING_OF_USER, HEAD KNOB);
    set(show, "/binding/remove", THE_KNOB "}");
    mapping_history_rename_scene(&learn->history, "a", "new: #1");
    assert_string_equal(saved, NAMING("'new: #1'") "# removed: " KNOB);
    assert_int_equal(save_count, 2);
    assert_string_equal(mappings_find(learn->mappings, "mine.yaml")->bindings->value, "new: #1");
    set(show, "/learn/undo", "");
    assert_string_equal(saved, NAMING("'new: #1'") KNOB);
    free_show(show);
}

static PanelStatePool pool;

static PanelState *state_of(Show *show, AddressList *addresses) {
    Instrument *instrument = instrument_of(show);
    return panel_state_take(&pool, addresses, &instrument->mappings, &instrument->activity, "");
}

// Asserts that the list is news, as "control standing," for each, or with NULL that it is not.
static void expect_news(Show *show, PanelState **last, const char *expected) {
    PanelState *state = state_of(show, (*last)->addresses);
    json_t *news = panel_state_status_news(state, *last);
    json_t *list = json_object_get(news, "bindings");
    assert_non_null(news);
    assert_int_equal(list != NULL, expected != NULL);
    TextBuilder text = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *each = json_array_get(list, i);
        text_append(&text, "%s %s,", json_string_value(json_object_get(each, "control")),
                    json_string_value(json_object_get(each, "standing")));
    }
    assert_string_equal(text.chars ? text.chars : "", expected ? expected : "");
    free(text.chars);
    json_decref(news);
    panel_state_release(*last);
    *last = state;
}

static const char *badge(const PanelState *state, const char *address) {
    int place = 0;
    while (!text_same(state->addresses->places[place].address, address)) {
        place++;
    }
    return state->texts.chars + state->readings[place].binding;
}

TEST(the_list_follows_the_devices_and_is_sent_only_when_it_is_new) {
    Show *show = with_mapping("controls: []");
    AddressList *addresses = address_list_renew(NULL, show, &(TextList){0}, &(StageSizes){0});
    PanelState *last = state_of(show, addresses);
    load_mapping(show, "mine.yaml", MAPPING_OF_USER, "device: Pad\n" HEAD KNOB);
    load_mapping(show, "pad.yaml", MAPPING_SHIPPED,
                 "device: Pad\ncontrols: [{cc: 7, to: /deck/1/opacity}, "
                 "{cc: 8, shift: yes, to: /tempo/bpm}]");
    load_mapping(show, "rest.yaml", MAPPING_SHIPPED,
                 "controls: [{cc: 9, to: /tempo/bpm}, {osc: /a, to: /pointer/position/x}]");
    expect_news(show, &last, "cc 7 absent,");
    assert_string_equal(badge(last, "/tempo/bpm"), "");
    plug(show, EVENT_PLUGGED);
    expect_news(show, &last, "cc 7 in force,cc 7 overridden,shift+cc 8 in force,");
    assert_string_equal(badge(last, "/tempo/bpm"), "cc 7, shift+cc 8");
    assert_string_equal(badge(last, "/deck/1/opacity"), "");
    send_event(show, (Event){EVENT_CONTROL, .control = {CONTROL_CC, "Pad MIDI 1", 1, .number = 7}});
    expect_news(show, &last, NULL);
    plug(show, EVENT_UNPLUGGED);
    send_foreign(show, &(Message){"/a", {1}, 1});
    expect_news(show, &last, "cc 7 absent,/a in force,");
    assert_string_equal(badge(last, "/pointer/position"), "/a (x)");
    panel_state_release(last);
    panel_state_pool_free(&pool);
    address_list_release(addresses);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_range_and_a_mode_play_at_once_and_can_be_taken_off),
        cmocka_unit_test(the_comment_on_an_option_outlasts_it),
        cmocka_unit_test(a_second_removal_takes_nothing_else_and_an_emptied_file_learns_again),
        cmocka_unit_test(one_address_of_several_changes_alone),
        cmocka_unit_test(what_cannot_be_done_says_why_and_saves_nothing),
        cmocka_unit_test(a_change_joins_an_edit_that_the_show_has_not_read),
        cmocka_unit_test(pads_follow_a_renamed_scene_and_so_does_undo),
        cmocka_unit_test(the_list_follows_the_devices_and_is_sent_only_when_it_is_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
