#include "control/controls.h"
#include "control/mapping_file.h"
#include "io/midi/decode.h"
#include "support/test_show.h"

static void key(Show *show, const char *name, bool is_down, bool is_repeat) {
    Control control = {CONTROL_KEY, .is_repeat = is_repeat, .position = {is_down},
                       .position_count = 1};
    assert_true(key_parse(name, &control.key));
    play_control(show, &control);
}

static Show *mapped(const char *controls) {
    Show *show = test_show(MOULD, MOULD, MOULD, NULL);
    load_mapping(show, "m.yaml", MAPPING_NAMED, controls);
    return show;
}

TEST(each_kind_of_midi_message_moves_its_target) {
    Show *show = mapped("controls: [{cc: 7, channel: 2, to: /master/brightness, takeover: jump},"
                        "{note: 36, to: /master/blackout},"
                        "{pitch_bend: yes, to: /deck/1/macro/1, takeover: jump},"
                        "{program: any, to: /deck/2/scene}]");
    midi(show, 0xB0, 7, 0);
    assert_near(base(show, "/master/brightness"), 1, 0);
    midi(show, 0xB1, 7, 32);
    assert_near(base(show, "/master/brightness"), 32 / 127.0, 1e-6);
    midi(show, 0x99, 36, 1);
    midi(show, 0x99, 36, 0);
    midi(show, 0x89, 36, 64);
    assert_near(base(show, "/master/blackout"), 1, 0);
    midi(show, 0xE0, 0, 64);
    assert_near(base(show, "/deck/1/macro/1"), 0.5, 0);
    midi(show, 0xE0, 127, 127);
    assert_near(base(show, "/deck/1/macro/1"), 1, 0);
    midi(show, 0xC0, 2, 0);
    assert_int_equal(show->mixer.decks[1].place, 2);
    ClockMessage clock;
    assert_true(midi_decode_clock(0xF2, 1, 2, &clock));
    assert_true(clock.kind == CLOCK_POSITION && clock.sixteenths == 257);
    assert_false(midi_decode(0xF8, 0, 0, &(Control){0}));
    assert_false(midi_decode(0x42, 0x40, 0, &(Control){0})); // the middle of a sysex
    free_show(show);
}

TEST(pickup_waits_for_the_knob_even_if_it_skips_the_value) {
    Show *show = mapped("controls: [{cc: 1, to: /deck/1/opacity, takeover: pickup}]");
    set(show, "/deck/1/opacity", "0.5");
    midi(show, 0xB0, 1, 10);
    midi(show, 0xB0, 1, 40);
    assert_near(base(show, "/deck/1/opacity"), 0.5, 0);
    midi(show, 0xB0, 1, 90);
    midi(show, 0xB0, 1, 100);
    assert_near(base(show, "/deck/1/opacity"), 100 / 127.0, 1e-6);
    set(show, "/deck/1/opacity", "0.1");
    midi(show, 0xB0, 1, 99);
    assert_near(base(show, "/deck/1/opacity"), 0.1f, 0);
    free_show(show);
}

TEST(scale_follows_the_hand_without_a_jump_and_meets_it_at_the_end) {
    Show *show = mapped("controls: [{cc: 1, to: /deck/1/opacity}]");
    set(show, "/deck/1/opacity", "0.75");
    midi(show, 0xB0, 1, 27);
    assert_near(base(show, "/deck/1/opacity"), 0.75, 0);
    midi(show, 0xB0, 1, 47);
    assert_near(base(show, "/deck/1/opacity"), 0.8, 1e-5);
    midi(show, 0xB0, 1, 0);
    assert_near(base(show, "/deck/1/opacity"), 0, 0);
    free_show(show);
}

TEST(takeover_is_rearmed_by_another_deck_and_jump_needs_none) {
    Show *show = mapped("controls: [{cc: 1, to: /deck/selected/macro/1, takeover: pickup},"
                        "{cc: 2, to: /deck/1/macro/2, takeover: jump}]");
    midi(show, 0xB0, 1, 0);
    midi(show, 0xB0, 1, 100);
    set(show, "/deck/2/select", "");
    midi(show, 0xB0, 1, 101);
    assert_near(base(show, "/deck/1/macro/1"), 100 / 127.0, 1e-6);
    assert_near(base(show, "/deck/2/macro/1"), 0, 0);
    midi(show, 0xB0, 2, 90);
    assert_near(base(show, "/deck/1/macro/2"), 90 / 127.0, 1e-6);
    free_show(show);
}

TEST(each_encoding_turns_both_ways) {
    static const struct {
        const char *name;
        int three_right;
        int one_left;
    } CASES[] = {{"twos_complement", 3, 127},
                 {"offset", 67, 63},
                 {"sign_minus", 3, 65},
                 {"sign_plus", 67, 1}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        char *text =
            text_format("controls: [{cc: 1, to: [/deck/1/macro/1, /deck/2/scene], encoder: %s}]",
                        CASES[i].name);
        Show *show = mapped(text);
        set(show, "/deck/2/scene", "a");
        midi(show, 0xB0, 1, CASES[i].three_right);
        midi(show, 0xB0, 1, CASES[i].three_right);
        midi(show, 0xB0, 1, CASES[i].one_left);
        assert_near(base(show, "/deck/1/macro/1"), 0.05, 1e-6);
        assert_int_equal(show->mixer.decks[1].place, 1);
        free_show(show);
        free(text);
    }
}

TEST(fine_pairs_ranges_inversion_and_curves_shape_a_knob) {
    Show *show = mapped("controls: [{cc: 1, fine: yes, to: /deck/1/macro/1, takeover: jump},"
                        "{cc: 2, to: /tempo/bpm, range: [100, 140], invert: yes, takeover: jump},"
                        "{cc: 2, to: /deck/1/macro/2, curve: 2, takeover: jump}]");
    midi(show, 0xB0, 1, 64);
    midi(show, 0xB0, 33, 5);
    assert_near(base(show, "/deck/1/macro/1"), 8197 / 16383.0, 1e-6);
    midi(show, 0xB0, 2, 32);
    midi(show, 0xB0, 34, 99); // never guessed to be a fine half
    assert_near(base(show, "/tempo/bpm"), 140 - 40 * 32 / 127.0, 1e-3);
    assert_near(base(show, "/deck/1/macro/2"), pow(32 / 127.0, 2), 1e-6);
    free_show(show);
}

TEST(shift_gives_a_control_a_second_job) {
    Show *show = mapped("controls: [{note: 9, mode: shift}, {cc: 1, to: /deck/1/macro/1},"
                        "{cc: 1, shift: yes, to: /deck/1/macro/2}, {cc: 2, to: /deck/1/macro/3}]");
    midi(show, 0x90, 9, 127);
    midi(show, 0xB0, 1, 127);
    midi(show, 0xB0, 2, 127);
    assert_near(base(show, "/deck/1/macro/1"), 0, 0);
    assert_near(base(show, "/deck/1/macro/2") + base(show, "/deck/1/macro/3"), 2, 0);
    midi(show, 0x80, 9, 0);
    midi(show, 0xB0, 1, 0);
    assert_near(base(show, "/deck/1/macro/2"), 1, 0);
    free_show(show);
}

TEST(buttons_fire_on_the_press_only) {
    Show *show = mapped("controls: [{cc: 1, to: /deck/1/next}, {note: 1, to: /deck/2/opacity},"
                        "{note: 2, to: /deck/1/blend, value: multiply}]");
    midi(show, 0xB0, 1, 127);
    midi(show, 0xB0, 1, 0);
    assert_int_equal(show->mixer.decks[0].place, 1);
    for (int value = 1; value <= 127; value++) { // a knob swept up counts once
        midi(show, 0xB0, 1, value);
    }
    assert_int_equal(show->mixer.decks[0].place, 2);
    set(show, "/deck/2/opacity", "0.25");
    midi(show, 0x90, 1, 50);
    assert_near(base(show, "/deck/2/opacity"), 1, 0);
    midi(show, 0x80, 1, 0);
    assert_near(base(show, "/deck/2/opacity"), 0.25, 0);
    midi(show, 0x90, 2, 50);
    assert_near(base(show, "/deck/1/blend"), 3, 0);
    free_show(show);
}

TEST(a_hold_puts_back_each_value_that_it_took) {
    Show *show = mapped("controls: [{note: 1, to: /deck/selected/layer/*/*/attractor},"
                        "{note: 1, to: /deck/*/opacity, value: 0.1, mode: hold}]");
    set(show, "/deck/1/layer/m/physarum/attractor", "10 20");
    set(show, "/deck/2/opacity", "0.5");
    midi(show, 0x90, 1, 50);
    assert_near(base(show, "/deck/2/opacity"), 0.1f, 0);
    set(show, "/deck/3/select", "");
    midi(show, 0x80, 1, 0);
    assert_near(base(show, "/deck/1/layer/m/physarum/attractor/y"), 20, 0);
    assert_near(base(show, "/deck/1/opacity"), 1, 0);
    assert_near(base(show, "/deck/2/opacity"), 0.5, 0);
    free_show(show);
}

TEST(a_hold_ends_when_its_device_or_mapping_goes) {
    const char *controls = "controls: [{note: 1, to: /master/blackout, mode: hold}]";
    Show *show = mapped(controls);
    midi(show, 0x90, 1, 50);
    assert_near(base(show, "/master/blackout"), 1, 0);
    Event unplugged = {EVENT_UNPLUGGED, .control.name = "Pad MIDI 1"};
    instrument_begin_frame(instrument_of(show),
                           &(FrameInput){.events = &unplugged, .event_count = 1});
    assert_near(base(show, "/master/blackout"), 0, 0);
    midi(show, 0x90, 1, 50);
    load_mapping(show, "m.yaml", MAPPING_NAMED, controls);
    assert_near(base(show, "/master/blackout"), 0, 0);
    free_show(show);
}

TEST(a_plug_leaves_alone_what_is_held_on_other_devices_and_keys) {
    Show *show = mapped("controls: [{note: 1, to: /deck/1/macro/1}, {key: q, to: /deck/1/macro/2},"
                        "{note: 2, mode: shift}, {note: 3, shift: yes, to: /deck/1/macro/3}]");
    midi(show, 0x90, 1, 127);
    midi(show, 0x90, 2, 127);
    key(show, "q", true, false);
    Event events[] = {{EVENT_PLUGGED, .control.name = "Other"},
                      {EVENT_UNPLUGGED, .control.name = "Other"},
                      {EVENT_PLUGGED, .control.name = "Pad MIDI 1"}};
    instrument_begin_frame(instrument_of(show), &(FrameInput){.events = events, .event_count = 2});
    midi(show, 0x90, 3, 127);
    assert_near(base(show, "/deck/1/macro/1") + base(show, "/deck/1/macro/3"), 2, 0);
    instrument_begin_frame(instrument_of(show),
                           &(FrameInput){.events = &events[2], .event_count = 1});
    midi(show, 0x90, 3, 127);
    assert_near(base(show, "/deck/1/macro/1") + base(show, "/deck/1/macro/3"), 0, 0);
    assert_near(base(show, "/deck/1/macro/2"), 1, 0);
    free_show(show);
}

TEST(keys_heed_modifiers_and_only_steps_repeat) {
    Show *show = mapped("controls: [{key: Q, to: /deck/1/macro/1, step: 0.25},"
                        "{key: ctrl+q, to: /app/quit}, {key: b, to: /master/blackout}]");
    key(show, "q", true, false);
    key(show, "q", true, true);
    assert_near(base(show, "/deck/1/macro/1"), 0.5, 0);
    assert_false(instrument_of(show)->requests.counts[REQUEST_QUIT]);
    key(show, "b", true, false);
    key(show, "b", true, true);
    assert_near(base(show, "/master/blackout"), 1, 0);
    key(show, "ctrl+q", true, false);
    assert_true(instrument_of(show)->requests.counts[REQUEST_QUIT]);
    free_show(show);
}

TEST(a_foreign_xy_pad_moves_a_vector) {
    Show *show = mapped("controls: [{osc: /1/xy, to: /deck/1/layer/*/*/attractor}]");
    assert_true(send_foreign(show, &(Message){"/1/xy", {0.25f, 1}, 2}));
    assert_near(base(show, "/deck/1/layer/m/physarum/attractor/x"), -50, 0);
    assert_near(base(show, "/deck/1/layer/m/physarum/attractor/y"), 100, 0);
    free_show(show);
}

TEST(the_closest_mapping_plays_a_device) {
    Show *show = test_show(MOULD, NULL);
    load_mapping(show, "any", MAPPING_SHIPPED,
                 "controls: [{cc: 1, to: /deck/1/macro/1}, {cc: 2, to: /deck/1/macro/2}]");
    load_mapping(show, "nano", MAPPING_SHIPPED,
                 "device: nano\ncontrols: [{cc: 1, to: /deck/1/macro/3}]");
    midi_from(show, "NANOkontrol", 0xB0, 1, 127);
    midi_from(show, "NANOkontrol", 0xB0, 2, 127);
    assert_near(base(show, "/deck/1/macro/3"), 1, 0);
    assert_near(base(show, "/deck/1/macro/1") + base(show, "/deck/1/macro/2"), 0, 0);
    midi_from(show, "Other", 0xB0, 2, 127);
    assert_near(base(show, "/deck/1/macro/2"), 1, 0);

    load_mapping(show, "mine", MAPPING_OF_USER, "controls: [{cc: 1, to: /deck/1/macro/4}]");
    set(show, "/deck/1/macro/3", "0");
    midi_from(show, "NANOkontrol", 0xB0, 1, 127);
    assert_near(base(show, "/deck/1/macro/4"), 1, 0);
    assert_near(base(show, "/deck/1/macro/3"), 0, 0);
    free_show(show);
}

TEST(a_bad_mapping_names_the_place_and_leaves_the_old_one) {
    static const char *const CASES[][2] = {
        {"{cc: 128, to: /tempo/tap}", "m.yaml:2:8: 'cc' needs a whole number from 0 to 127"},
        {"{cc: 1, note: 1, to: /tempo/tap}", "m.yaml:2:3: a control needs exactly one"},
        {"{key: spase, to: /tempo/tap}", "m.yaml:2:9: unknown key 'spase'"},
        {"{cc: 1, to: /tempo/tab}", "m.yaml:2:15: the address /tempo/tab has an unknown 'tab'"},
        {"{cc: 1, to: /deck/1/macro/9}", "unknown '9'"},
        {"{cc: 1, to: /deck/2/layer/x/physarum/decai}", "did you mean 'decay'"},
        {"{key: a, channel: 2, to: /tempo/tap}", "only MIDI controls"},
        {"{cc: 40, fine: yes, to: /tempo/bpm}", "from 0 to 31"},
        {"{cc: 1, range: [0, 1], to: /tempo/bpm}", "range: 0 is outside"},
        {"{cc: 1, light: {on: 200}, to: /tempo/bpm}", "'on' needs a whole number"},
        {"{cc: 1, to: /audio/bass}", "can only be read"},
        {"{cc: 1, to: /deck/1/blend, value: scren}", "m.yaml:2:37: value:"},
        {"{cc: 1, to: /tempo/tap, takeovr: jump}", "did you mean 'takeover'"},
    };
    Show *show = mapped("controls: [{cc: 5, to: /deck/1/macro/1}]");
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Problems problems = {0};
        char *text = text_format("controls:\n- %s\n", CASES[i][0]);
        mappings_load(&instrument_of(show)->mappings, "m.yaml", text_of(text), MAPPING_NAMED,
                      &problems);
        assert_contains(problems.lines.chars, CASES[i][1]);
        problems_free(&problems);
        free(text);
    }
    midi(show, 0xB0, 5, 127);
    assert_near(base(show, "/deck/1/macro/1"), 1, 0);
    free_show(show);
}

static float hit(Show *show) {
    return base(show, "/hit/1/press");
}

TEST(a_hit_ends_with_its_pad_whatever_shift_does_meanwhile) {
    Show *show = mapped("controls: [{note: 9, mode: shift}, {note: 1, to: /hit/1/press},"
                        "{note: 1, shift: yes, to: /hit/2/press}]");
    midi(show, 0x90, 1, 127);
    midi(show, 0x90, 9, 127);
    assert_near(hit(show), 1, 0);
    midi(show, 0x80, 1, 0);
    midi(show, 0x90, 1, 127);
    midi(show, 0x80, 9, 0);
    assert_near(base(show, "/hit/2/press"), 1, 0);
    midi(show, 0x80, 1, 0);
    assert_near(hit(show) + base(show, "/hit/2/press"), 0, 0);
    free_show(show);
}

TEST(holds_of_one_value_last_until_the_last_of_them_ends) {
    Show *show = mapped("controls: [{note: 1, to: [/hit/1/press, /deck/1/macro/1]},"
                        "{key: d, to: [/hit/1/press, /deck/1/macro/1], range: [0, 0.5]}]");
    set(show, "/deck/1/macro/1", "0.25");
    midi(show, 0x90, 1, 127);
    key(show, "d", true, false);
    key(show, "d", false, false);
    assert_near(hit(show), 1, 0);
    key(show, "d", true, false);
    midi(show, 0x80, 1, 0);
    assert_near(hit(show), 0.5, 0);
    key(show, "d", false, false);
    assert_near(hit(show), 0, 0);
    assert_near(base(show, "/deck/1/macro/1"), 0.25, 0);
    free_show(show);
}

TEST(a_pad_does_not_put_back_the_press_of_another_hand) {
    Show *show = mapped("controls: [{note: 1, to: /hit/1/press}]");
    set(show, "/hit/1/press", "1");
    midi(show, 0x90, 1, 127);
    set(show, "/hit/1/press", "0");
    midi(show, 0x80, 1, 0);
    assert_near(hit(show), 0, 0);
    free_show(show);
}

TEST(any_control_holds_a_hit_and_lets_go_when_its_device_or_mapping_goes) {
    const char *controls = "controls: [{note: 1, to: /hit/1/press}, {cc: 1, to: /hit/1/press},"
                           "{note: 2, to: /hit/1/press, value: 1}]";
    static const int PADS[][2] = {{0x90, 1}, {0xB0, 1}, {0x90, 2}};
    for (int i = 0; i < ARRAY_LENGTH(PADS); i++) {
        Show *show = mapped(controls);
        midi(show, PADS[i][0], PADS[i][1], 100);
        assert_near(hit(show), 1, 0);
        send_event(show, (Event){EVENT_UNPLUGGED, .control.name = "Pad MIDI 1"});
        assert_near(hit(show), 0, 0);
        midi(show, PADS[i][0], PADS[i][1], 100);
        load_mapping(show, "m.yaml", MAPPING_NAMED, controls);
        assert_near(hit(show), 0, 0);
        free_show(show);
    }
}

TEST(a_hit_ends_even_if_another_mapping_has_taken_its_pad) {
    Show *show = mapped("controls: [{note: 1, to: /hit/1/press}]");
    midi(show, 0x90, 1, 127);
    load_mapping(show, "pad", MAPPING_NAMED, "device: Pad\ncontrols: [{note: 1, to: /tempo/tap}]");
    midi_from(show, "Other", 0x80, 2, 0);
    assert_near(hit(show), 1, 0);
    midi(show, 0x80, 1, 0);
    assert_near(hit(show), 0, 0);
    free_show(show);
}

TEST(a_hit_ends_with_its_key_after_repeats_under_any_modifier) {
    Show *show = mapped("controls: [{key: d, to: /hit/1/press}]");
    load_mapping(show, "more", MAPPING_NAMED, "controls: [{key: shift+d, to: /hit/2/press}]");
    key(show, "d", true, false);
    key(show, "d", true, true);
    key(show, "shift+d", true, true);
    assert_near(hit(show) - base(show, "/hit/2/press"), 1, 0);
    key(show, "shift+d", false, false);
    assert_near(hit(show) + base(show, "/hit/2/press"), 0, 0);
    free_show(show);
}

static void slide(Show *show, int cc, int from, int to) {
    for (int value = from; value != to; value += to > from ? 1 : -1) {
        midi(show, 0xB0, cc, value);
    }
    midi(show, 0xB0, cc, to);
}

TEST(a_shared_fader_picks_up_each_of_its_values) {
    Show *show = mapped("controls: [{note: 9, mode: shift}, {cc: 1, to: /deck/1/opacity},"
                        "{cc: 1, shift: yes, to: /master/speed, takeover: pickup}]");
    midi(show, 0xB0, 1, 127);
    midi(show, 0x90, 9, 127);
    slide(show, 1, 126, 70);
    assert_near(base(show, "/master/speed"), 1, 0);
    slide(show, 1, 69, 2);
    midi(show, 0x80, 9, 0);
    slide(show, 1, 1, 0); // scaling would cover the whole way in these two steps
    assert_near(base(show, "/deck/1/opacity"), 1, 0);
    slide(show, 1, 1, 127);
    slide(show, 1, 126, 100);
    assert_near(base(show, "/deck/1/opacity"), 100 / 127.0, 1e-6);
    assert_near(base(show, "/master/speed"), 4 / 127.0, 1e-6);

    set(show, "/deck/1/opacity", "0.5"); // from here on it scales again
    slide(show, 1, 99, 90);
    assert_near(base(show, "/deck/1/opacity"), 0.45, 1e-5);
    free_show(show);
}

TEST(a_change_of_bank_ends_holds_and_makes_no_fader_jump) {
    Show *show = mapped("controls: [{note: 1, to: /tempo/tap}, {cc: 1, to: /deck/1/opacity},"
                        "{note: 2, bank: 2, to: /hit/1/press},"
                        "{cc: 2, bank: 2, to: /master/crossfader, takeover: pickup}]");
    midi(show, 0x90, 2, 127);
    assert_near(hit(show), 1, 0);
    midi(show, 0x80, 1, 0); // the same pad, coming up in the other bank
    assert_near(hit(show), 0, 0);

    midi(show, 0xB0, 1, 127);
    slide(show, 2, 126, 0);
    slide(show, 2, 1, 10);
    slide(show, 1, 9, 0);
    assert_near(base(show, "/deck/1/opacity"), 1, 0);
    slide(show, 1, 1, 127);
    midi(show, 0xB0, 2, 126);
    assert_near(base(show, "/master/crossfader"), 10 / 127.0, 1e-6);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_midi_message_moves_its_target),
        cmocka_unit_test(pickup_waits_for_the_knob_even_if_it_skips_the_value),
        cmocka_unit_test(scale_follows_the_hand_without_a_jump_and_meets_it_at_the_end),
        cmocka_unit_test(takeover_is_rearmed_by_another_deck_and_jump_needs_none),
        cmocka_unit_test(each_encoding_turns_both_ways),
        cmocka_unit_test(fine_pairs_ranges_inversion_and_curves_shape_a_knob),
        cmocka_unit_test(shift_gives_a_control_a_second_job),
        cmocka_unit_test(buttons_fire_on_the_press_only),
        cmocka_unit_test(a_hold_puts_back_each_value_that_it_took),
        cmocka_unit_test(a_hold_ends_when_its_device_or_mapping_goes),
        cmocka_unit_test(a_plug_leaves_alone_what_is_held_on_other_devices_and_keys),
        cmocka_unit_test(keys_heed_modifiers_and_only_steps_repeat),
        cmocka_unit_test(a_foreign_xy_pad_moves_a_vector),
        cmocka_unit_test(the_closest_mapping_plays_a_device),
        cmocka_unit_test(a_bad_mapping_names_the_place_and_leaves_the_old_one),
        cmocka_unit_test(a_hit_ends_with_its_pad_whatever_shift_does_meanwhile),
        cmocka_unit_test(holds_of_one_value_last_until_the_last_of_them_ends),
        cmocka_unit_test(a_pad_does_not_put_back_the_press_of_another_hand),
        cmocka_unit_test(any_control_holds_a_hit_and_lets_go_when_its_device_or_mapping_goes),
        cmocka_unit_test(a_hit_ends_even_if_another_mapping_has_taken_its_pad),
        cmocka_unit_test(a_hit_ends_with_its_key_after_repeats_under_any_modifier),
        cmocka_unit_test(a_shared_fader_picks_up_each_of_its_values),
        cmocka_unit_test(a_change_of_bank_ends_holds_and_makes_no_fader_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
