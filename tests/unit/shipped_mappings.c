#include "control/feedback.h"
#include "control/mapping_file.h"
#include "engine/gather.h"
#include "support/test_show.h"

enum { NONE, A, B };

// The status byte and number of a button or a fader.
typedef struct {
    int status;
    int number;
    bool needs_shift;
} Place;

// A button, and the bytes that light it while it is on.
typedef struct {
    Place place;
    uint32_t light;
} Button;

typedef struct {
    const char *device;
    Place shift;
    Place crossfader, speed;
    Button sides[3], normal_speed, hold, next_section, previous_section;
    Button hits[4];
} Layout;

// clang-format off
static const Layout LAYOUTS[] = {
    {"nanoKONTROL2 MIDI 1", {0xB0, 52, false}, {0xB0, 4, true}, {0xB0, 5, true},
     .sides = {{{0xB0, 37, true}, 0xBF257F}, {{0xB0, 36, true}, 0xBF247F}, {{0xB0, 38, true}, 0xBF267F}},
     .normal_speed = {{0xB0, 53, true}, 0xBF357F}, .hold = {{0xB0, 55, true}, 0xBF377F},
     .next_section = {{0xB0, 44, true}, 0xBF2C7F}, .previous_section = {{0xB0, 43, true}, 0xBF2B7F},
     .hits = {{{0xB0, 64, true}, 0xBF407F}, {{0xB0, 65, true}, 0xBF417F},
              {{0xB0, 66, true}, 0xBF427F}, {{0xB0, 67, true}, 0xBF437F}}},
    {"APC MINI MIDI 1", {0x90, 98, false}, {0xB0, 51, true}, {0xB0, 50, true},
     .sides = {{{0x90, 33, true}, 0x902105}, {{0x90, 32, true}, 0x902001}, {{0x90, 34, true}, 0x902201}},
     .normal_speed = {{0x90, 10, true}, 0x900A01}, .hold = {{0x90, 8, true}, 0x900803},
     .next_section = {{0x90, 69, true}, 0x904501}, .previous_section = {{0x90, 68, true}, 0x904401},
     .hits = {{{0x90, 0, true}, 0x900001}, {{0x90, 1, true}, 0x900101},
              {{0x90, 2, true}, 0x900201}, {{0x90, 3, true}, 0x900301}}},
    {"APC mini mk2 Control", {0x90, 122, false}, {0xB0, 51, true}, {0xB0, 50, true},
     .sides = {{{0x90, 33, true}, 0x96210D}, {{0x90, 32, true}, 0x962015}, {{0x90, 34, true}, 0x962215}},
     .normal_speed = {{0x90, 10, true}, 0x960A15}, .hold = {{0x90, 8, true}, 0x960805},
     .next_section = {{0x90, 105, true}, 0x906901}, .previous_section = {{0x90, 104, true}, 0x906801},
     .hits = {{{0x90, 0, true}, 0x960003}, {{0x90, 1, true}, 0x960103},
              {{0x90, 2, true}, 0x960203}, {{0x90, 3, true}, 0x960303}}},
    {"MIDI Mix MIDI 1", {0x90, 27, false}, {0xB0, 49, true}, {0xB0, 53, true},
     .sides = {{{0x90, 5, true}, 0x900501}, {{0x90, 2, true}, 0x900201}, {{0x90, 8, true}, 0x900801}},
     .normal_speed = {{0x90, 17, true}, 0x901101}, .hold = {{0x90, 11, true}, 0x900B01},
     .next_section = {{0x90, 26, true}, 0x901A01}, .previous_section = {{0x90, 25, true}, 0x901901},
     .hits = {{{0x90, 3, true}, 0x900301}, {{0x90, 6, true}, 0x900601},
              {{0x90, 9, true}, 0x900901}, {{0x90, 12, true}, 0x900C01}}},
    {"Launch Control XL", {0x98, 105, false}, {0xB8, 81, true}, {0xB8, 82, true},
     .sides = {{{0x98, 74, true}, 0x984A3C}, {{0x98, 73, true}, 0x98493C}, {{0x98, 75, true}, 0x984B3C}},
     .normal_speed = {{0x98, 90, true}, 0x985A3C}, .hold = {{0x98, 106, false}, 0x986A3F},
     .next_section = {{0xB8, 107, true}, 0xB86B0F}, .previous_section = {{0xB8, 106, true}, 0xB86A0F},
     .hits = {{{0x98, 107, false}, 0x986B3F}, {{0x98, 108, false}, 0x986C3F},
              {{0x98, 43, true}, 0x982B3C}, {{0x98, 44, true}, 0x982C3C}}},
    {"X-TOUCH MINI MIDI 1", {0}, {0xBA, 10, false}, {0xBA, 11, false},
     .sides = {{{0x9A, 41, false}, 0x900901}, {{0x9A, 40, false}, 0x900801}, {{0x9A, 42, false}, 0x900A01}},
     .normal_speed = {{0x9A, 24, false}, 0xBA0B40}, .hold = {{0x9A, 43, false}, 0x900B01},
     .next_section = {{0x9A, 45, false}, 0x900D01}, .previous_section = {{0x9A, 44, false}, 0x900C01},
     .hits = {{{0x9A, 32, false}, 0x900001}, {{0x9A, 33, false}, 0x900101},
              {{0x9A, 34, false}, 0x900201}, {{0x9A, 35, false}, 0x900301}}},
};
// clang-format on

typedef struct {
    Show *show;
    const Layout *layout;
    double time;
    uint8_t lights[256][128]; // the last value sent, by status and number
} Desk;

static void send_midi(void *context, const char *device, MidiBytes bytes) {
    (void)device;
    if (bytes.count == 3) {
        ((Desk *)context)->lights[bytes.bytes[0]][bytes.bytes[1]] = bytes.bytes[2];
    }
}

static Show *shipped_show(void) {
    Show *show = test_show(MOULD, MOULD, NULL);
    FileText night =
        text_of("sections: [{name: Early, scenes: [a, b]}, {name: Late, scenes: [b]}]");
    SetFile *file = sets_read(&show->sets, "night.yaml", night, NULL, &(Problems){0});
    assert_non_null(file);
    sets_switch(&show->sets, file);
    Instrument *instrument = instrument_of(show);
    gather_mappings(&instrument->mappings, &instrument->learn, &(TextList){0}, &(Problems){0});
    assert_int_equal(instrument->mappings.broken.count, 0);
    return show;
}

static void for_each_controller(void (*play)(Desk *desk, const Layout *layout)) {
    for (int i = 0; i < ARRAY_LENGTH(LAYOUTS); i++) {
        Desk desk = {shipped_show(), .layout = &LAYOUTS[i]};
        desk.show->outlets = (Outlets){.context = &desk, .send_midi = send_midi};
        Event plugged = {.kind = EVENT_PLUGGED};
        text_put(plugged.control.name, sizeof plugged.control.name, "%s", LAYOUTS[i].device);
        send_event(desk.show, plugged);
        play(&desk, &LAYOUTS[i]);
        free_show(desk.show);
    }
}

static void send_value(Desk *desk, Place place, int value) {
    midi_from(desk->show, desk->layout->device, place.status, place.number, value);
    run_ticks(desk->show, 2);
    feedback_send(&instrument_of(desk->show)->feedback, ++desk->time);
}

static void set_shift(Desk *desk, bool is_down) {
    if (desk->layout->shift.status) {
        send_value(desk, desk->layout->shift, is_down ? 127 : 0);
    }
}

// Shift stays as the control needs it.
static void move(Desk *desk, Place place, int value) {
    set_shift(desk, place.needs_shift);
    send_value(desk, place, value);
}

static void tap(Desk *desk, Button button) {
    move(desk, button.place, 127);
    move(desk, button.place, 0);
}

static void slide(Desk *desk, Place fader, int from, int to) {
    for (int value = from; value <= to; value++) {
        move(desk, fader, value);
    }
}

static bool is_lit(const Desk *desk, Button button) {
    return desk->lights[button.light >> 16][button.light >> 8 & 0x7F] == (button.light & 0x7F);
}

static void play_crossfader(Desk *desk, const Layout *layout) {
    slide(desk, layout->crossfader, 0, 127);
    run_ticks(desk->show, 60);
    assert_near(base(desk->show, "/master/crossfader"), 1, 0);
    for (int side = B; side >= NONE; side--) {
        assert_true(side == NONE || !is_lit(desk, layout->sides[side]));
        tap(desk, layout->sides[side]);
        assert_near(base(desk->show, "/deck/1/side"), side, 0);
        assert_near(desk->show->mixer.decks[0].gain, side == A ? 0 : 1, 1e-3);
        assert_true(is_lit(desk, layout->sides[side]));
    }
}

TEST(each_controller_puts_a_deck_on_a_side_and_fades_it) {
    for_each_controller(play_crossfader);
}

static void play_speed(Desk *desk, const Layout *layout) {
    slide(desk, layout->speed, 64, 127);
    assert_near(base(desk->show, "/master/speed"), 2, 0);
    assert_false(is_lit(desk, layout->normal_speed));
    tap(desk, layout->normal_speed);
    assert_near(base(desk->show, "/master/speed"), 1, 0);
    assert_true(is_lit(desk, layout->normal_speed));
}

TEST(each_controller_changes_the_speed_and_comes_back_to_exactly_1) {
    for_each_controller(play_speed);
}

static void play_hold(Desk *desk, const Layout *layout) {
    for (int is_on = 1; is_on >= 0; is_on--) {
        tap(desk, layout->hold);
        assert_near(base(desk->show, "/master/hold"), is_on, 0);
        assert_int_equal(is_lit(desk, layout->hold), is_on);
    }
}

TEST(each_controller_switches_the_hold) {
    for_each_controller(play_hold);
}

static void play_sections(Desk *desk, const Layout *layout) {
    tap(desk, layout->next_section);
    assert_string_equal(words(desk->show, "/set/section"), "Late");
    assert_true(is_lit(desk, layout->previous_section) && !is_lit(desk, layout->next_section));
    tap(desk, layout->previous_section);
    assert_string_equal(words(desk->show, "/set/section"), "Early");
    assert_true(!is_lit(desk, layout->previous_section) && is_lit(desk, layout->next_section));
}

TEST(each_controller_walks_the_sections) {
    for_each_controller(play_sections);
}

static void play_hits(Desk *desk, const Layout *layout) {
    const Hit *hits = desk->show->mixer.hits;
    for (int i = 0; i < ARRAY_LENGTH(layout->hits); i++) {
        Button pad = layout->hits[i];
        move(desk, pad.place, 127);
        assert_near(hits[i].strength, 1, 0);
        assert_true(is_lit(desk, pad));
        set_shift(desk, !pad.place.needs_shift);
        send_value(desk, pad.place, 0);
        assert_near(hits[i].strength, 0, 0);
        set_shift(desk, pad.place.needs_shift);
        assert_false(is_lit(desk, pad));
    }
    assert_int_equal(desk->show->mixer.decks[0].place, 0); // most of them are scenes' pads too
}

TEST(each_controller_plays_four_hits) {
    for_each_controller(play_hits);
}

static void key(Show *show, const char *name, bool is_down) {
    Control control = {CONTROL_KEY, .position = {is_down}, .position_count = 1};
    assert_true(key_parse(name, &control.key));
    assert_true(play_control(show, &control));
}

static float after_key(Show *show, const char *name, const char *address) {
    key(show, name, true);
    key(show, name, false);
    return base(show, address);
}

TEST(the_keyboard_plays_the_mixer) {
    Show *show = shipped_show();
    assert_near(after_key(show, "f5", "/deck/1/side"), A, 0);
    assert_near(after_key(show, "f7", "/deck/1/side"), B, 0);
    assert_near(after_key(show, "f6", "/deck/1/side"), NONE, 0);
    assert_near(after_key(show, "shift+right", "/master/crossfader"), 0.05, 1e-6);
    assert_near(after_key(show, "shift+left", "/master/crossfader"), 0, 1e-6);
    assert_near(after_key(show, "o", "/master/speed"), 1.05, 1e-6);
    assert_near(after_key(show, "p", "/master/speed"), 1, 0);
    assert_near(after_key(show, "shift+o", "/master/speed"), 0.95, 1e-6);
    assert_near(after_key(show, "home", "/master/hold"), 1, 0);
    assert_near(after_key(show, "v", "/overlay/opacity"), 0, 0);
    assert_near(after_key(show, "v", "/overlay/opacity"), 1, 0);
    after_key(show, "n", "/cue/deck");
    after_key(show, "shift+return", "/cue/deck");
    assert_string_equal(words(show, "/deck/1/scene"), "b");
    key(show, "ctrl+right", true);
    assert_string_equal(words(show, "/set/section"), "Late");
    key(show, "ctrl+left", true);
    assert_string_equal(words(show, "/set/section"), "Early");

    static const char *const HITS[HIT_COUNT] = {"d",       "f",       "j",       "k",
                                                "shift+d", "shift+f", "shift+j", "shift+k"};
    for (int i = 0; i < HIT_COUNT; i++) {
        key(show, HITS[i], true);
        run_ticks(show, 1);
        assert_near(show->mixer.hits[i].strength, 1, 0);
        key(show, HITS[i % 4], false); // Shift may come up first
        run_ticks(show, 1);
        assert_near(show->mixer.hits[i].strength, 0, 0);
    }
    free_show(show);
}

static float after_osc(Show *show, const char *control, float value, const char *address) {
    Message message = {.numbers = {value}, .number_count = 1};
    text_put(message.address, sizeof message.address, "%s", control);
    assert_true(send_foreign(show, &message));
    return base(show, address);
}

TEST(a_touchosc_page_plays_the_mixer) {
    Show *show = shipped_show();
    assert_near(after_osc(show, "/2/fader1", 0.25f, "/master/crossfader"), 0.25, 0);
    assert_near(after_osc(show, "/2/push11", 1, "/deck/1/side"), B, 0);
    assert_near(after_osc(show, "/2/fader2", 0.25f, "/master/speed"), 0.5, 0);
    assert_near(after_osc(show, "/2/push12", 1, "/master/speed"), 1, 0);
    assert_near(after_osc(show, "/2/toggle1", 1, "/master/hold"), 1, 0);
    assert_near(after_osc(show, "/2/push4", 1, "/hit/4/press"), 1, 0);
    assert_near(after_osc(show, "/2/push4", 0, "/hit/4/press"), 0, 0);
    after_osc(show, "/2/push14", 1, "/master/speed");
    assert_string_equal(words(show, "/set/section"), "Late");
    free_show(show);
}

// All that the mapping does with the control of `like`, in that shift layer. The caller frees it.
static char *jobs_of(const Mapping *mapping, const Binding *like) {
    Control control = {like->kind, .channel = like->channel ? like->channel : 1,
                       .number = like->number, .key = like->key, .position = {1}};
    text_put(control.name, sizeof control.name, "%s", like->name);
    TextBuilder text = {0};
    text_append(&text, "'%s' %s:", mapping->device, like->name);
    for (const Binding *job = mapping->bindings; job < mapping->bindings + mapping->count; job++) {
        if (binding_matches(job, &control) && job->needs_shift == like->needs_shift) {
            text_append(&text, " %s=%s step %g, mode %d, takeover %d, encoder %d, channel %d",
                        job->to ? job->to : "", job->value ? job->value : "", job->step, job->mode,
                        job->takeover, job->encoder, job->channel);
            text_append(&text, ", shape %d %d %g", job->has_range, job->is_inverted, job->curve);
        }
    }
    return text.chars;
}

static const Mapping *load_file(Show *show, const char *folder, const char *name) {
    char path[128];
    text_put(path, sizeof path, "%s/%s.yaml", folder, name);
    FileText text = file_read(path, &(Problems){0});
    assert_non_null(text.bytes);
    load_mapping(show, path, MAPPING_SHIPPED, text.bytes);
    free(text.bytes);
    return mappings_find(&instrument_of(show)->mappings, path);
}

TEST(every_binding_of_release_1_keeps_its_meaning) {
    static const char *const NAMES[] = {"apc-mini",     "apc-mini-mk2",      "generic",
                                        "keyboard",     "launch-control-xl", "midi-mix",
                                        "nanokontrol2", "touchosc",          "x-touch-mini"};
    for (int i = 0; i < ARRAY_LENGTH(NAMES); i++) {
        Show *shows[] = {empty_show(), empty_show()};
        const Mapping *then = load_file(shows[0], "tests/surface/mappings-1", NAMES[i]);
        const Mapping *now = load_file(shows[1], "mappings", NAMES[i]);
        assert_true(then->count > 30);
        for (int j = 0; j < then->count; j++) {
            char *promised = jobs_of(then, &then->bindings[j]);
            char *found = jobs_of(now, &then->bindings[j]);
            assert_string_equal(found, promised);
            free(promised);
            free(found);
        }
        free_show(shows[0]);
        free_show(shows[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_controller_puts_a_deck_on_a_side_and_fades_it),
        cmocka_unit_test(each_controller_changes_the_speed_and_comes_back_to_exactly_1),
        cmocka_unit_test(each_controller_switches_the_hold),
        cmocka_unit_test(each_controller_walks_the_sections),
        cmocka_unit_test(each_controller_plays_four_hits),
        cmocka_unit_test(the_keyboard_plays_the_mixer),
        cmocka_unit_test(a_touchosc_page_plays_the_mixer),
        cmocka_unit_test(every_binding_of_release_1_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
