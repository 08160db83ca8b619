// From a lighting desk's packets to the show.
#include "io/dmx/desks.h"
#include "control/binding_list.h"
#include "control/mapping_file.h"
#include "engine/journal.h"
#include "support/test_show.h"

static Show *show;
static Desks desks;
static double now;

static void follow(void) {
    DeskWish wish;
    desk_wish_read(&wish, &instrument_of(show)->mappings);
    wish.is_learning = learn_is_armed(&instrument_of(show)->learn);
    desks_follow(&desks, &wish);
}

static void begin(const char *mapping) {
    show = test_show(MOULD, MOULD, MOULD, NULL);
    load_mapping(show, "m.yaml", MAPPING_OF_USER, mapping);
    desks = (Desks){.events = queue_create(DMX_CHANNELS, sizeof(Event))};
    follow();
}

static void end(void) {
    queue_destroy(desks.events);
    free_show(show);
}

// By way of a journal. Gives how many there were.
static int play_events(void) {
    int count = 0;
    for (Event event; queue_take(desks.events, &event, 1) > 0; count++) {
        Bytes bytes = {0};
        JournalEntry entry = {
            ENTRY_FRAME, .frame = {{.events = &event, .event_count = 1}, .width = 1, .height = 1}};
        journal_encode(&entry, &bytes);
        Bytes body = {bytes.bytes + ENTRY_HEADER_BYTES, .size = bytes.size - ENTRY_HEADER_BYTES};
        assert_true(journal_decode(JOURNAL_FORMAT, ENTRY_FRAME, body, &entry));
        send_event(show, entry.frame.input.events[0]);
        journal_entry_free(&entry);
        free(bytes.bytes);
    }
    return count;
}

static int hear(DmxPacket packet) {
    desks_hear(&desks, &packet, 1, now);
    return play_events();
}

static DmxPacket sacn(int desk, const uint8_t levels[4]) {
    static uint8_t sequence;
    return (DmxPacket){PACKET_LEVELS,
                       PROTOCOL_SACN,
                       {(uint8_t)desk},
                       .universe = 1,
                       .priority = USUAL_PRIORITY,
                       .sequence = ++sequence,
                       .levels = levels,
                       .count = 4};
}

#define LEVELS(desk, ...) sacn(desk, (uint8_t[4]){__VA_ARGS__})

TEST(only_changes_of_bound_channels_play) {
    begin("controls: [{dmx: 1, to: /master/brightness}, {dmx: 2, fine: yes, to: /deck/1/opacity},"
          "{dmx: 1, universe: 0, to: /master/blackout}]");
    assert_int_equal(hear(LEVELS(1, 0)), 0);
    assert_int_equal(hear(LEVELS(1, 0, 0, 0, 9)), 0);
    assert_near(base(show, "/master/brightness"), 1, 0);
    assert_int_equal(hear(LEVELS(1, 204, 0x12, 0x34)), 2);
    assert_near(base(show, "/master/brightness"), 0.8, 1e-6);
    assert_near(base(show, "/deck/1/opacity"), 0x1234 / 65535.0, 1e-6);
    assert_near(base(show, "/master/blackout"), 0, 0);
    set(show, "/master/brightness", "0.3");
    assert_int_equal(hear(LEVELS(1, 204, 0x12, 0x35)), 1);
    assert_near(base(show, "/master/brightness"), 0.3, 1e-6);
    assert_near(base(show, "/deck/1/opacity"), 0x1235 / 65535.0, 1e-6);
    end();
}

TEST(a_press_is_a_rise_past_half_and_takeover_knows_where_a_fader_stood) {
    begin("controls: [{dmx: 1, to: /master/blackout, mode: toggle},"
          "{dmx: 2, to: /master/brightness, takeover: pickup}]");
    set(show, "/master/brightness", "0.5");
    hear(LEVELS(1, 255, 10));
    hear(LEVELS(1, 200, 10));
    assert_near(base(show, "/master/blackout"), 0, 0);
    hear(LEVELS(1, 127, 204));
    assert_near(base(show, "/master/brightness"), 0.8, 1e-6);
    hear(LEVELS(1, 128, 204));
    hear(LEVELS(1, 255, 204));
    assert_near(base(show, "/master/blackout"), 1, 0);
    end();
}

TEST(a_desk_that_goes_lets_go_and_leaves_the_values) {
    for (int says_so = 0; says_so < 2; says_so++) {
        begin("controls: [{dmx: 1, to: /master/brightness}, {dmx: 2, to: /hit/1/press}]");
        hear(LEVELS(1, 0));
        hear(LEVELS(1, 51, 255));
        desks_forget_silent(&desks, now += 2);
        assert_int_equal(play_events(), 0);
        assert_near(base(show, "/hit/1/press"), 1, 0);
        if (says_so) {
            DmxPacket last = LEVELS(1, 0);
            last.kind = PACKET_END;
            hear(last);
        } else {
            desks_forget_silent(&desks, now += 1);
            play_events();
        }
        assert_near(base(show, "/hit/1/press"), 0, 0);
        assert_int_equal(hear(LEVELS(1, 0)), 0);
        assert_near(base(show, "/master/brightness"), 0.2, 1e-6);
        end();
    }
}

TEST(desks_merge_by_priority_and_then_by_level) {
    begin("controls: [{dmx: 1, to: /master/brightness}]");
    hear(LEVELS(1, 0));
    hear(LEVELS(1, 102));
    assert_int_equal(hear(LEVELS(2, 0)), 0);
    hear(LEVELS(2, 204));
    assert_int_equal(hear(LEVELS(1, 153)), 0);
    assert_near(base(show, "/master/brightness"), 0.8, 1e-6);
    DmxPacket higher = LEVELS(3, 51);
    higher.priority++;
    hear(higher);
    assert_int_equal(hear(LEVELS(1, 255)), 0);
    assert_near(base(show, "/master/brightness"), 0.2, 1e-6);
    higher.kind = PACKET_END;
    hear(higher);
    assert_near(base(show, "/master/brightness"), 1, 0);
    end();
}

TEST(a_late_packet_is_dropped) {
    static const int SEQUENCES[] = {254, 255, 2, 1, 250, 3, 200};
    static const int EVENTS[] = {0, 1, 1, 0, 0, 1, 1};
    for (int protocol = PROTOCOL_ARTNET; protocol < PROTOCOL_COUNT; protocol++) {
        begin("controls: [{dmx: 1, to: /master/brightness}]");
        for (int i = 0; i < ARRAY_LENGTH(SEQUENCES); i++) {
            DmxPacket packet = LEVELS(1, (uint8_t)i);
            packet.protocol = protocol;
            packet.sequence = (uint8_t)SEQUENCES[i];
            assert_int_equal(hear(packet), EVENTS[i]);
        }
        end();
    }
}

TEST(only_a_desks_whole_and_live_packets_are_wanted) {
    static const struct {
        DmxProtocol protocol;
        int sender;       // the byte that tells myxo from a desk
        int faults[8][2]; // a byte and its value; they end in 0
    } CASES[] = {
        {PROTOCOL_ARTNET, 13, {{1, 'R'}, {9, 0x52}, {11, 13}, {14, 2}, {15, 0x80}, {17, 6}}},
        {PROTOCOL_SACN,
         44,
         {{21, 8}, {43, 1}, {108, 201}, {112, 0x80}, {124, 0}, {124, 6}, {125, 0xdd}}},
    };
    begin("controls: [{dmx: 1, to: /master/brightness}]");
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        uint8_t bytes[LARGEST_DMX_PACKET];
        DmxPacket packet = LEVELS(1, 1, 2, 3, 4);
        DmxProtocol protocol = packet.protocol = CASES[i].protocol;
        size_t size = dmx_packet_write(&packet, bytes);
        packet = dmx_packet_read(protocol, bytes, size);
        assert_false(desks_want(&desks, &packet));
        bytes[CASES[i].sender] = 0;
        packet = dmx_packet_read(protocol, bytes, size);
        assert_true(desks_want(&desks, &packet));
        assert_int_equal(packet.count, 4);
        assert_memory_equal(packet.levels, "\1\2\3\4", 4);
        for (size_t part = 0; part < size; part++) {
            assert_int_equal(dmx_packet_read(protocol, bytes, part).kind, PACKET_OTHER);
        }
        for (const int(*fault)[2] = CASES[i].faults; (*fault)[0]; fault++) {
            uint8_t damaged[LARGEST_DMX_PACKET];
            memcpy(damaged, bytes, size);
            damaged[(*fault)[0]] = (uint8_t)(*fault)[1];
            packet = dmx_packet_read(protocol, damaged, size);
            assert_false(desks_want(&desks, &packet));
        }
    }
    end();
}

TEST(mistakes_and_what_osc_may_not_set_are_refused) {
    static const char *const CASES[][2] = {
        {"dmx: 1, to: /master/flash_limit", "/master/flash_limit is not open to DMX"},
        {"dmx: 1, to: '/master/flash_*'", "/master/flash_limit is not open to DMX"},
        {"dmx: 1, to: /projector/overlap_left", "/projector/overlap_left is not open to DMX"},
        {"dmx: 1, to: /app/quit", "/app/quit is not open to DMX"},
        {"dmx: 0, to: /tempo/tap", "1 to 512"},
        {"dmx: 1, universe: 64000, to: /tempo/tap", "0 to 63999"},
        {"dmx: 512, fine: yes, to: /tempo/bpm", "'fine' needs a 'dmx' from 1 to 511"},
        {"dmx: 1, channel: 1, to: /tempo/tap", "only MIDI controls have a channel"},
        {"cc: 1, universe: 1, to: /tempo/tap", "only DMX controls have a universe"},
        {"dmx: 1, light: yes, to: /tempo/tap", "a DMX control has no light"},
    };
    begin("controls: [{dmx: 1, to: /light/bar/cap}]");
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Problems problems = {0};
        char *text = text_format("controls: [{%s}]", CASES[i][0]);
        mappings_load(&instrument_of(show)->mappings, "bad.yaml", text_of(text), MAPPING_NAMED,
                      &problems);
        assert_contains(problems.lines.chars, CASES[i][1]);
        problems_free(&problems);
        free(text);
    }
    settings_load(&show->settings, "s.yaml", text_of("lights: {bar: {cap: 0.5}}"), &(Problems){0});
    hear(LEVELS(1, 0));
    assert_int_equal(hear(LEVELS(1, 255)), 1);
    assert_near(base(show, "/light/bar/cap"), 0.5, 0);
    end();
}

static void keep(void *saved, const Save *file) {
    text_append(saved, "%s|%s", file->path, file->after.bytes);
}

TEST(a_channel_is_learned_and_listed) {
    begin("controls: [{dmx: 1, to: /master/brightness}]");
    TextBuilder saved = {0};
    show->outlets = (Outlets){&saved, .save = keep};
    instrument_of(show)->learn.folder = text_copy("maps");
    hear(LEVELS(1, 0));
    set(show, "/learn/arm", "/deck/1/opacity");
    follow();
    hear(LEVELS(1, 0, 3, 3));
    assert_null(saved.chars);
    hear(LEVELS(1, 0, 3, 40));
    assert_contains(saved.chars, "maps/learned-dmx.yaml|format: 1\ncontrols:\n  - {dmx: 3, "
                                 "universe: 1, to: '/deck/1/opacity'}");
    assert_contains(words(show, "/learn/status"), "to dmx 1/3");
    follow();
    assert_int_equal(hear(LEVELS(1, 0, 9, 51)), 1);
    assert_near(base(show, "/deck/1/opacity"), 0.2, 1e-6);
    json_t *list = binding_list_describe(&instrument_of(show)->mappings);
    const json_t *learned = json_array_get(list, 1);
    assert_string_equal(json_string_value(json_object_get(learned, "control")), "dmx 1/3");
    assert_string_equal(json_string_value(json_object_get(learned, "standing")), "in force");
    json_decref(list);
    set(show, "/binding/remove",
        "{file: maps/learned-dmx.yaml, control: dmx 1/3, to: /deck/1/opacity}");
    follow();
    assert_int_equal(hear(LEVELS(1, 0, 9, 99)), 0);
    free(saved.chars);
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_changes_of_bound_channels_play),
        cmocka_unit_test(a_press_is_a_rise_past_half_and_takeover_knows_where_a_fader_stood),
        cmocka_unit_test(a_desk_that_goes_lets_go_and_leaves_the_values),
        cmocka_unit_test(desks_merge_by_priority_and_then_by_level),
        cmocka_unit_test(a_late_packet_is_dropped),
        cmocka_unit_test(only_a_desks_whole_and_live_packets_are_wanted),
        cmocka_unit_test(mistakes_and_what_osc_may_not_set_are_refused),
        cmocka_unit_test(a_channel_is_learned_and_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
