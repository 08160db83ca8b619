#include "control/feedback.h"
#include "control/mapping_file.h"
#include "engine/gather.h"
#include "support/test_show.h"

static char sent[4096];

static void send_midi(void *context, const char *device, MidiBytes bytes) {
    (void)context, (void)device;
    for (int i = 0; i < bytes.count; i++) {
        size_t used = strlen(sent);
        text_put(sent + used, sizeof sent - used, "%02X%s", bytes.bytes[i],
                 i + 1 < bytes.count ? "" : " ");
    }
}

static const char *news(Show *show) {
    static double time;
    static char text[sizeof sent];
    feedback_send(&instrument_of(show)->feedback, ++time);
    memcpy(text, sent, sizeof sent);
    sent[0] = '\0';
    return text;
}

static void plug(Show *show, const char *device) {
    Event event = {EVENT_PLUGGED};
    text_put(event.control.name, sizeof event.control.name, "%s", device);
    show->outlets.send_midi = send_midi;
    instrument_begin_frame(instrument_of(show), &(FrameInput){.events = &event, .event_count = 1});
}

TEST(lights_send_changes_and_everything_on_reconnect) {
    Show *show = test_show(MOULD, MOULD, NULL);
    load_mapping(show, "m", MAPPING_OF_USER,
                 "device: Pad\ngreeting: F0 01 F7\nlights: {on: 1, loaded: 5}\ncontrols:\n"
                 "- {note: 1, to: /deck/1/scene, value: 1, light: yes}\n"
                 "- {note: 2, to: /deck/1/scene, value: b, light: yes}\n"
                 "- {note: 3, to: /deck/1/scene, value: 3, light: yes}\n"
                 "- {cc: 4, to: /deck/1/opacity, light: {cc: 48, off: 1, on: 11, channel: 2}}\n");
    assert_string_equal(news(show), "");
    plug(show, "Pad MIDI 1");
    assert_string_equal(news(show), "F001F7 900101 900205 900300 B1300B ");
    assert_string_equal(news(show), "");
    set(show, "/deck/1/next", "");
    set(show, "/deck/1/opacity", "0.5");
    assert_string_equal(news(show), "900105 900201 B13006 ");
    plug(show, "Pad MIDI 1");
    assert_string_equal(news(show), "F001F7 900105 900201 900300 B13006 ");
    free_show(show);
}

TEST(each_shipped_controller_picks_a_scene_and_lights_its_pad) {
    static const struct {
        const char *device;
        int status;
        int second_scene;
        const char *light;
    } CASES[] = {
        {"nanoKONTROL2 MIDI 1", 0xB0, 65, "BF417F"}, {"APC MINI MIDI 1", 0x90, 9, "900901"},
        {"APC mini mk2 Control", 0x90, 9, "960915"}, {"MIDI Mix MIDI 1", 0x90, 6, "900601"},
        {"Launch Control XL", 0x98, 42, "982A3C"},   {"X-TOUCH MINI MIDI 1", 0x9A, 9, "900101"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Show *show = test_show(MOULD, MOULD, NULL);
        Problems problems = {0};
        gather_mappings(&instrument_of(show)->mappings, &instrument_of(show)->learn, &(TextList){0},
                        &problems);
        plug(show, CASES[i].device);
        news(show);
        midi_from(show, CASES[i].device, CASES[i].status, CASES[i].second_scene, 127);
        assert_int_equal(show->mixer.decks[0].place, 1);
        assert_contains(news(show), CASES[i].light);
        free_show(show);
    }
}

TEST(a_light_is_sent_again_once_when_its_button_comes_up) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "m", MAPPING_OF_USER,
                 "controls: [{note: 8, to: /master/blackout, light: {note: 0, on: 1}}]");
    plug(show, "Pad MIDI 1");
    midi(show, 0x90, 8, 127);
    assert_string_equal(news(show), "900001 ");
    midi(show, 0x80, 8, 0);
    assert_string_equal(news(show), "900001 ");
    midi(show, 0x80, 8, 0); // as a controller that echoes would
    assert_string_equal(news(show), "");
    free_show(show);
}

static const char *last_words(Show *show) {
    sent[0] = '\0';
    feedback_leave_devices(&instrument_of(show)->feedback);
    show->outlets.send_midi = NULL;
    return news(show);
}

TEST(leaving_darkens_all_that_was_lit_and_then_says_goodbye) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "other", MAPPING_OF_USER, "device: Other\ngoodbye: F0 03 F7\ncontrols: []");
    load_mapping(show, "m", MAPPING_OF_USER,
                 "device: Pad\ncontrols:\n"
                 "- {note: 1, to: /deck/1/select, light: yes}\n"
                 "- {note: 2, to: /deck/2/select, light: yes}\n"
                 "- {cc: 4, to: /deck/1/macro/1, light: {cc: 48, off: 1, on: 11, channel: 16}}\n");
    plug(show, "Pad MIDI 1");
    news(show);
    midi(show, 0x98, 1, 127); // the lights follow it to another channel
    news(show);
    load_mapping(show, "m", MAPPING_OF_USER, "device: Pad\ngoodbye: F0 02 F7\ncontrols: []");
    assert_string_equal(last_words(show), "900100 980100 BF3000 F002F7 ");

    Problems problems = {0};
    mappings_load(&instrument_of(show)->mappings, "m", text_of("goodbye: 90 01 00\ncontrols: []"),
                  MAPPING_OF_USER, &problems);
    assert_contains(problems.lines.chars, "'goodbye' needs one sysex");
    problems_free(&problems);
    free_show(show);
}

TEST(an_x_touch_mini_lights_notes_0_to_15_of_channel_1) {
    Show *show = test_show(MOULD, NULL);
    gather_mappings(&instrument_of(show)->mappings, &instrument_of(show)->learn, &(TextList){0},
                    &(Problems){0});
    set(show, "/master/blackout", "1");
    plug(show, "X-TOUCH MINI MIDI 1");
    const char *lights = news(show);
    assert_contains(lights, "BA0800 900001 900100 900200 900300 900400 900500 900600 900700 "
                            "900801 900900 900A00 900B00 900C00 900D00 900E");
    assert_contains(lights, "900F01 B03001");
    free_show(show);
}

TEST(shift_shows_its_own_lights_and_the_others_come_back) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "m", MAPPING_OF_USER,
                 "controls:\n- {note: 9, mode: shift}\n"
                 "- {note: 1, to: /deck/1/select, light: {on: 1}}\n"
                 "- {note: 1, shift: yes, to: /hit/1/press, light: {on: 2, loaded: 3}}\n"
                 "- {note: 2, to: /master/blackout, light: {on: 4}}\n"
                 "- {note: 3, shift: yes, to: /master/speed, value: 1, light: {on: 5}}\n");
    plug(show, "Pad MIDI 1");
    assert_string_equal(news(show), "900101 900200 900300 ");
    midi(show, 0x90, 9, 127);
    assert_string_equal(news(show), "900103 900305 ");
    midi(show, 0x90, 1, 127);
    set(show, "/master/blackout", "1");
    assert_string_equal(news(show), "900102 900204 ");
    midi(show, 0x80, 9, 0);
    assert_string_equal(news(show), "900101 900300 ");
    free_show(show);
}

TEST(a_light_that_banks_share_follows_the_last_one_played) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "m", MAPPING_OF_USER,
                 "controls:\n- {note: 1, to: /deck/1/select, light: {note: 0, on: 1}}\n"
                 "- {note: 2, bank: 2, to: /master/hold, light: {note: 0, on: 2}}\n"
                 "- {cc: 3, bank: 2, to: /master/speed, light: yes}\n");
    plug(show, "Pad MIDI 1");
    assert_string_equal(news(show), "900001 B00340 ");
    midi(show, 0x90, 2, 127);
    assert_string_equal(news(show), "900002 ");
    midi(show, 0x90, 1, 127);
    assert_string_equal(news(show), "900001 ");
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lights_send_changes_and_everything_on_reconnect),
        cmocka_unit_test(each_shipped_controller_picks_a_scene_and_lights_its_pad),
        cmocka_unit_test(a_light_is_sent_again_once_when_its_button_comes_up),
        cmocka_unit_test(leaving_darkens_all_that_was_lit_and_then_says_goodbye),
        cmocka_unit_test(an_x_touch_mini_lights_notes_0_to_15_of_channel_1),
        cmocka_unit_test(shift_shows_its_own_lights_and_the_others_come_back),
        cmocka_unit_test(a_light_that_banks_share_follows_the_last_one_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
