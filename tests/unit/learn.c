#include "control/controls.h"
#include "control/mapping_file.h"
#include "support/test_show.h"

static char saved[2048];

static void save(void *context, const Save *file) {
    FileRole role = file->role;
    const char *path = file->path;
    FileText text = file->after;
    (void)context, (void)role;
    text_put(saved, sizeof saved, "%s|%s", path, text.bytes);
}

static Show *armed(const char *mapping, const char *address) {
    Show *show = test_show(MOULD, NULL);
    instrument_of(show)->learn.folder = text_copy("maps");
    show->outlets.save = save;
    saved[0] = '\0';
    if (mapping) {
        load_mapping(show, "mine.yaml", MAPPING_OF_USER, mapping);
    }
    set(show, "/learn/arm", address);
    return show;
}

// The values end in -1.
static void send_values(Show *show, int cc, const int *values) {
    for (; *values >= 0; values++) {
        midi(show, 0xB0, cc, *values);
    }
}

static const int TURN[] = {20, 22, 24, 26, 28, -1};

static const char *status(const Show *show) {
    return words(show, "/learn/status");
}

TEST(a_turned_knob_is_learned_and_a_trembling_one_is_not) {
    Show *show = armed(NULL, "/deck/1/macro/1");
    send_values(show, 5, (int[]){63, 64, 65, 64, 63, 64, 65, 64, 63, -1});
    assert_string_equal(saved, "");
    send_values(show, 7, TURN);
    assert_string_equal(saved, "maps/learned-pad.yaml|format: 1\ndevice: 'Pad'\ncontrols:\n"
                               "  - {cc: 7, channel: 1, to: '/deck/1/macro/1'}\n");
    midi(show, 0xB0, 7, 127);
    assert_near(base(show, "/deck/1/macro/1"), 1, 0);

    set(show, "/learn/arm", "/master/blackout");
    send_values(show, 8, (int[]){127, 0, 127, 0, -1});
    assert_contains(saved, "{cc: 8, channel: 1, to: '/master/blackout', mode: toggle}\n  - {cc: 7");
    assert_near(base(show, "/master/blackout"), 1, 0);
    free_show(show);
}

TEST(the_four_encodings_are_told_apart) {
    static const struct {
        int values[12];
        const char *name;
    } CASES[] = {
        {{1, 1, 2, 4, 9, 3, 127, 126, 126, -1}, "encoder: twos_complement}"},
        {{65, 65, 66, 63, 63, -1}, "encoder: offset}"},
        {{63, 63, 65, 65, -1}, "encoder: offset}"},
        {{1, 1, 1, 65, 65, -1}, "encoder: sign_minus}"},
        {{65, 65, 1, 1, -1}, "encoder: sign_plus}"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Show *show = armed(NULL, "/deck/1/macro/1");
        send_values(show, 7, CASES[i].values);
        assert_contains(saved, CASES[i].name);
        free_show(show);
    }
}

#define HEAD "\xEF\xBB\xBF# caf\xC3\xA9\r\ndevice: Pad\r\ncontrols: # mine\r\n"
#define OLD "    - cc: 7 # volume\r\n      to: /master/brightness\r\n"
#define PAD "device: Pad\ncontrols: "
#define NEW "{cc: 7, channel: 1, to: '/deck/2/opacity'}"
#define REST "    # next\r\n    - {cc: 8, to: /tempo/tap}"

TEST(a_conflict_is_reported_kept_as_a_comment_and_can_be_undone) {
    Show *show = armed(HEAD OLD REST, "/deck/2/opacity");
    send_values(show, 7, TURN);
    assert_contains(status(show), "in place of /master/brightness");
    assert_string_equal(saved,
                        "mine.yaml|" HEAD "    - {cc: 7, channel: 1, to: '/deck/2/opacity'}\r\n"
                        "# replaced:     - cc: 7 # volume\r\n"
                        "# replaced:       to: /master/brightness\r\n" REST);
    set(show, "/learn/undo", "");
    assert_string_equal(saved, "mine.yaml|" HEAD OLD REST);
    midi(show, 0xB0, 7, 0);
    assert_near(base(show, "/master/brightness"), 0, 0);
    assert_contains(refusal(show, "/learn/undo", ""), "nothing has been learned");
    free_show(show);
}

TEST(a_list_in_brackets_keeps_them) {
    static const char *const CASES[][2] = {
        {PAD "[{cc: 1, to: /tempo/tap}]", PAD "[" NEW ", {cc: 1, to: /tempo/tap}]"},
        {PAD "[{cc: 7, to: /tempo/tap}]", PAD "[" NEW ", \n# replaced: {cc: 7, to: /tempo/tap}\n]"},
        {PAD "[ # mine\n  {cc: 7, to: /tempo/tap}, # old\n  {cc: 1, to: /tempo/tap}\n]",
         PAD "[ # mine\n  " NEW ",\n# replaced:   {cc: 7, to: /tempo/tap}, # old\n"
             "  {cc: 1, to: /tempo/tap}\n]"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Show *show = armed(CASES[i][0], "/deck/2/opacity");
        send_values(show, 7, TURN);
        assert_string_equal(saved + strlen("mine.yaml|"), CASES[i][1]);
        free_show(show);
    }
}

TEST(a_broken_file_is_left_alone) {
    Show *show = armed(PAD "\n  - {cc: 1, to: /tempo/tap}", "/deck/2/opacity");
    send_values(show, 7, TURN);
    assert_contains(saved, "mine.yaml|" PAD "\n  - " NEW "\n");
    saved[0] = '\0';
    Problems problems = {0};
    mappings_load(&instrument_of(show)->mappings, "mine.yaml", text_of("controls: [half an edit"),
                  MAPPING_OF_USER, &problems);
    problems_free(&problems);
    set(show, "/learn/arm", "/deck/3/opacity");
    send_values(show, 9, TURN);
    assert_contains(status(show), "mend it first");
    assert_contains(refusal(show, "/learn/undo", ""), "edited since");
    assert_string_equal(saved, "");
    free_show(show);
}

TEST(a_file_in_utf_16_is_left_alone) {
    static const uint_least16_t WIDE[] = u"\uFEFF# mine\n" PAD "[{cc: 1, to: /tempo/tap}]";
    Show *show = armed(NULL, "/deck/2/opacity");
    Problems problems = {0};
    mappings_load(&instrument_of(show)->mappings, "mine.yaml",
                  (FileText){(char *)WIDE, sizeof WIDE - 2}, MAPPING_OF_USER, &problems);
    assert_false(problems_report(&problems));
    send_values(show, 7, TURN);
    assert_contains(status(show), "save it as UTF-8");
    assert_string_equal(saved, "");
    free_show(show);
}

TEST(a_foreign_address_is_learned_as_text_but_chatter_and_our_own_are_not) {
    Show *show = armed(NULL, "/deck/2/opacity");
    send_foreign(show, &(Message){"/1/fader9/z", {1}, 1});
    send_foreign(show, &(Message){"/accxyz", {0, 0, 1}, 3});
    assert_false(send_foreign(show, &(Message){"/tempo/bpm", {99}, 1}));
    assert_string_equal(saved, "");
    send_foreign(show, &(Message){"/it's', to: /app/quit}#", {1}, 1});
    send_foreign(show, &(Message){"/it's', to: /app/quit}#", {0.5f}, 1});
    assert_near(base(show, "/deck/2/opacity"), 0.5, 0);
    assert_contains(refusal(show, "/learn/arm", "/app/quit"), "cannot be learned");
    assert_contains(refusal(show, "/learn/arm", "/tempo/bmp"), "did you mean 'bpm'");
    free_show(show);
}

TEST(a_pad_or_a_cc_button_is_learned_as_a_hold_of_a_hit) {
    static const char *const WISHES[] = {"/hit/1/press", "/hit/1/press=1"};
    for (int i = 0; i < 4; i++) {
        int kind = i < 2 ? 0x90 : 0xB0;
        Show *show = armed(NULL, WISHES[i % 2]);
        midi(show, kind, 8, 127);
        midi(show, kind, 8, 0);
        for (int press = 0; press < 2; press++) {
            midi(show, kind, 8, 100);
            assert_near(base(show, "/hit/1/press"), 1, 0);
            midi(show, kind, 8, 0);
            assert_near(base(show, "/hit/1/press"), 0, 0);
        }
        free_show(show);
    }
}

TEST(learning_does_not_swallow_the_end_of_a_hit_or_of_shift) {
    Show *show = armed("controls: [{cc: 9, mode: shift}, {cc: 1, to: /deck/2/select},"
                       "{cc: 1, shift: yes, to: /hit/1/press, mode: hold}]",
                       "/deck/1/opacity");
    set(show, "/learn/cancel", "");
    midi(show, 0xB0, 9, 127);
    midi(show, 0xB0, 1, 127);
    set(show, "/learn/arm", "/deck/1/opacity");
    midi(show, 0xB0, 1, 0);
    midi(show, 0xB0, 9, 0);
    assert_near(base(show, "/hit/1/press"), 0, 0);
    set(show, "/learn/cancel", "");
    midi(show, 0xB0, 1, 127);
    assert_int_equal(show->mixer.selected, 1);
    free_show(show);
}

TEST(an_osc_button_toggles_a_switch_and_a_fader_sets_it) {
    Show *show = armed("controls: [{osc: /old, to: /master/freeze}]", "/master/blackout");
    for (int press = 0; press < 4; press++) { // the first is learned
        send_foreign(show, &(Message){"/button", {1}, 1});
        send_foreign(show, &(Message){"/button", {0}, 1});
        assert_near(base(show, "/master/blackout"), press % 2, 0);
    }
    set(show, "/learn/arm", "/master/blackout");
    send_foreign(show, &(Message){"/fader", {0.3f}, 1});
    static const float POSITIONS[] = {0.1f, 0.8f, 0.9f, 0.2f, 1, 0};
    for (int i = 0; i < ARRAY_LENGTH(POSITIONS); i++) {
        send_foreign(show, &(Message){"/fader", {POSITIONS[i]}, 1});
        send_foreign(show, &(Message){"/old", {POSITIONS[i]}, 1});
        assert_near(base(show, "/master/blackout"), POSITIONS[i] > 0.5f, 0);
        assert_near(base(show, "/master/freeze"), POSITIONS[i] > 0.5f, 0);
    }
    free_show(show);
}

TEST(the_reply_names_the_other_controls_that_do_the_same) {
    Show *show = armed("controls: [{osc: /a, to: /deck/1/opacity}, {osc: /b, to: /deck/2/opacity},"
                       "{osc: /c, to: /deck/1/scene, value: 1}]",
                       "/deck/selected/opacity");
    send_foreign(show, &(Message){"/b", {1}, 1});
    assert_string_equal(status(show), "bound /deck/selected/opacity to /b, in place of "
                                      "/deck/2/opacity; it is also played by /a");
    set(show, "/learn/arm", "/deck/1/scene=none");
    send_foreign(show, &(Message){"/d", {1}, 1});
    assert_string_equal(status(show), "bound /deck/1/scene (none) to /d");
    free_show(show);
}

TEST(a_pad_may_undo_its_own_learning) {
    Show *show = armed(NULL, "/deck/2/select");
    midi(show, 0x90, 1, 127);
    set(show, "/learn/arm", "/learn/undo");
    midi(show, 0x90, 2, 127);
    midi(show, 0x90, 2, 127);
    assert_string_equal(status(show), "undone: bound /learn/undo to note 2");
    midi(show, 0x90, 1, 127);
    assert_int_equal(show->mixer.selected, 1);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turned_knob_is_learned_and_a_trembling_one_is_not),
        cmocka_unit_test(the_four_encodings_are_told_apart),
        cmocka_unit_test(a_conflict_is_reported_kept_as_a_comment_and_can_be_undone),
        cmocka_unit_test(a_list_in_brackets_keeps_them),
        cmocka_unit_test(a_broken_file_is_left_alone),
        cmocka_unit_test(a_file_in_utf_16_is_left_alone),
        cmocka_unit_test(a_foreign_address_is_learned_as_text_but_chatter_and_our_own_are_not),
        cmocka_unit_test(a_pad_or_a_cc_button_is_learned_as_a_hold_of_a_hit),
        cmocka_unit_test(learning_does_not_swallow_the_end_of_a_hit_or_of_shift),
        cmocka_unit_test(an_osc_button_toggles_a_switch_and_a_fader_sets_it),
        cmocka_unit_test(the_reply_names_the_other_controls_that_do_the_same),
        cmocka_unit_test(a_pad_may_undo_its_own_learning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
