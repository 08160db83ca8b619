// Only a hand turns the flash limiter off, even where the settings have it off.
#include "show/checkpoint.h"
#include "support/test_show.h"

#define LIMIT "/master/flash_limit"
#define OFF "master: {flash_limit: off}\n"

static void save_settings(Show *show, const char *text) {
    send_event(show, (Event){EVENT_FILE, .file = {FILE_SETTINGS, "settings.yaml", text_of(text)}});
}

static Show *stage_with(const char *settings) {
    Show *show = test_show(MOULD, NULL);
    save_settings(show, settings);
    return show;
}

static Show *switched_on(void) {
    Show *show = stage_with(OFF);
    assert_near(base(show, LIMIT), 0, 0);
    set(show, LIMIT, "on");
    return show;
}

static bool send_osc(Show *show, const char *address, const char *text) {
    Message message = {.text = text, .is_remote = true};
    text_put(message.address, sizeof message.address, "%s", address);
    return deliver(show, &message, &(Reason){0});
}

TEST(a_reset_may_turn_it_on_but_never_off) {
    Show *show = switched_on();
    assert_true(send_osc(show, "/master/reset", ""));
    assert_near(base(show, LIMIT), 1, 0);
    set(show, LIMIT, "off");
    set(show, "/master/reset", "");
    assert_near(base(show, LIMIT), 0, 0);
    free_show(show);

    show = test_show(MOULD, NULL);
    set(show, LIMIT, "off");
    set(show, "/master/reset", "");
    assert_near(base(show, LIMIT), 1, 0);
    free_show(show);
}

TEST(plain_osc_reaches_it_by_no_pattern_and_cannot_have_it_learned) {
    static const char *const ADDRESSES[] = {LIMIT, LIMIT "/norm", "/master/*", "/*/flash*/norm"};
    Show *show = switched_on();
    for (int i = 0; i < ARRAY_LENGTH(ADDRESSES); i++) {
        assert_false(send_osc(show, ADDRESSES[i], "0"));
        assert_false(send_osc(show, "/learn/arm", ADDRESSES[i]));
        assert_near(base(show, LIMIT), 1, 0);
    }
    free_show(show);
}

TEST(a_reload_turns_it_off_only_if_that_line_was_changed) {
    Show *show = switched_on();
    save_settings(show, OFF "audio: {gaet: 1}");
    save_settings(show, OFF "audio: {trim: 3}");
    assert_near(base(show, "/audio/trim"), 3, 0);
    assert_near(base(show, LIMIT), 1, 0);
    save_settings(show, "master: {flash_limit: on}");
    save_settings(show, OFF);
    assert_near(base(show, LIMIT), 0, 0);
    free_show(show);
}

// Frees the show.
static float limit_after(Show *show, const char *settings, Restoring how) {
    static char bytes[1 << 14];
    checkpoint_take(show, "", &(JsonWriter){bytes, sizeof bytes});
    free_show(show);
    json_t *checkpoint = json_loads(bytes, 0, NULL);
    assert_non_null(checkpoint);
    show = stage_with(settings);
    checkpoint_restore(show, checkpoint, how);
    float limit = base(show, LIMIT);
    json_decref(checkpoint);
    free_show(show);
    return limit;
}

TEST(it_stays_on_through_a_restart_dropped_values_and_a_resume) {
    static const Restoring WAYS[] = {
        {.is_restart = true}, {.is_restart = true, .skips_values = true}, {.is_restart = false}};
    for (int i = 0; i < ARRAY_LENGTH(WAYS); i++) {
        assert_near(limit_after(switched_on(), OFF, WAYS[i]), 1, 0);
        assert_near(limit_after(switched_on(), OFF "typo: 1", WAYS[i]), 1, 0);
        assert_near(limit_after(stage_with(OFF), OFF, WAYS[i]), 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reset_may_turn_it_on_but_never_off),
        cmocka_unit_test(plain_osc_reaches_it_by_no_pattern_and_cannot_have_it_learned),
        cmocka_unit_test(a_reload_turns_it_off_only_if_that_line_was_changed),
        cmocka_unit_test(it_stays_on_through_a_restart_dropped_values_and_a_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
