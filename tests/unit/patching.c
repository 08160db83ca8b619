// From the settings' lights to the packets that go out.
#include "io/dmx/nodes.h"
#include "io/dmx/sender.h"
#include "os/clock.h"
#include "support/test_show.h"

static const double PATIENCE = 30;

static Problems load(Show *show, const char *lights) {
    Problems problems = {0};
    char *text = text_format("lights:\n%s", lights);
    settings_load(&show->settings, "s.yaml", text_of(text), &problems);
    free(text);
    return problems;
}

static Show *lit(const char *lights) {
    Show *show = empty_show();
    Problems problems = load(show, lights);
    assert_string_equal(problems.count ? problems.lines.chars : "", "");
    return show;
}

// Pixel N has the red N, the green 250 and the blue 240.
static Universes pack(const char *lights) {
    static uint8_t levels[MOST_FIXTURE_PIXELS][4];
    for (int i = 0; i < MOST_FIXTURE_PIXELS; i++) {
        memcpy(levels[i], (uint8_t[]){(uint8_t)i, 250, 240, 99}, sizeof levels[i]);
    }
    Show *show = lit(lights);
    Universes universes = {0};
    universes_pack(&universes, show->stage.fixtures, show->stage.fixture_count, (uint8_t *)levels);
    free_show(show);
    return universes;
}

#define assert_channels(universe, first, ...)                                                      \
    assert_memory_equal(&(universe).channels[(first)-1], ((uint8_t[]){__VA_ARGS__}),               \
                        sizeof((uint8_t[]){__VA_ARGS__}))

TEST(lights_share_a_universe_in_any_order) {
    Universes universes = pack("  a: {to: 'artnet://n', pixels: 2, order: grb}\n"
                               "  b: {to: 'artnet://N:6454', channel: 7, order: wrgb}\n"
                               "  c: {to: 'artnet://n', channel: 12, order: [255, bgr, 7]}\n"
                               "  nowhere: {}\n"
                               "  d: {to: 'artnet://other'}\n");
    assert_int_equal(universes.count, 2);
    assert_channels(universes.items[0], 1, 250, 0, 240, 250, 1, 240, 2, 0, 248, 238, 0, 255, 240,
                    250, 3, 7, 0);
    assert_channels(universes.items[1], 1, 5, 250, 240, 0);
    free(universes.items);
}

TEST(no_pixel_straddles_two_universes) {
    Universes universes = pack(
        "  a: {to: sacn, pixels: 171}\n"
        "  b: {to: sacn, universe: 2, channel: 506, pixels: 130, order: rgbw, priority: 150}\n");
    assert_int_equal(universes.count, 4);
    assert_int_equal(universes.items[0].number, 1);
    assert_int_equal(universes.items[0].priority, 100);
    assert_int_equal(universes.items[1].priority, 150);
    assert_channels(universes.items[0], 508, 169, 250, 240, 0, 0);
    assert_channels(universes.items[1], 1, 170, 250, 240, 0);
    assert_channels(universes.items[1], 506, 0, 79, 69, 171, 0, 0, 0);
    assert_channels(universes.items[2], 1, 0, 78, 68, 172);
    assert_channels(universes.items[2], 509, 0, 207, 197, 43);
    assert_channels(universes.items[3], 1, 0, 206, 196, 44, 0);
    free(universes.items);
}

TEST(a_grid_follows_its_wire) {
    static const struct {
        const char *keys;
        uint8_t cells[6]; // the bottom row is 0, 1, 2
    } CASES[] = {
        {"", {3, 4, 5, 0, 1, 2}},
        {"zigzag: yes", {3, 4, 5, 2, 1, 0}},
        {"first: bottom_left", {0, 1, 2, 3, 4, 5}},
        {"first: top_right, along: columns", {5, 2, 4, 1, 3, 0}},
        {"first: bottom_right, along: columns, zigzag: yes", {2, 5, 4, 1, 0, 3}},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        char *lights = text_format("  g: {to: sacn, pixels: 3x2, %s}\n", CASES[i].keys);
        Universes universes = pack(lights);
        for (size_t pixel = 0; pixel < sizeof CASES[i].cells; pixel++) {
            assert_int_equal(universes.items[0].channels[3 * pixel], CASES[i].cells[pixel]);
        }
        free(universes.items);
        free(lights);
    }
}

TEST(mistakes_are_refused_by_name_and_line) {
    static const char *const CASES[][2] = {
        {"to: artnet", "to needs"},
        {"to: 'http://n'", "to needs"},
        {"to: 'sacn://'", "to needs"},
        {"to: 'sacn://n:65536'", "to needs"},
        {"to: 'artnet://n/1'", "to needs"},
        {"to: sacn, universe: 0", "universe needs a number from 1 to 63999"},
        {"to: 'artnet://n', universe: 32768", "universe needs a number from 0 to 32767"},
        {"to: 'artnet://n', universe: 32767, pixels: 171", "its pixels run past universe 32767"},
        {"channel: 0", "channel needs"},
        {"channel: 510, order: rgbw", "channel needs a number from 1 to 509"},
        {"pixels: 0", "pixels needs"},
        {"pixels: 32768", "its pixels are over the limit"},
        {"priority: 201", "priority needs"},
        {"order: rg", "order needs"},
        {"order: grbb", "order needs"},
        {"order: rgbx", "order needs"},
        {"order: [256, rgb]", "order needs"},
        {"order: rgbrgbrgbrgbrgbrgbrgbrgbrgbrgbrgb", "order needs"},
        {"first: middle", "first: "},
        {"to: sacn, universe: 2, channel: 3", "it overlaps bar at channel 3 of universe 2"},
    };
    Show *show = empty_show();
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        char *lights = text_format("  bar: {to: sacn, pixels: 171}\n  par: {%s}\n", CASES[i][0]);
        char *expected = text_format("par: %s", CASES[i][1]);
        Problems problems = load(show, lights);
        assert_int_equal(problems.count, 1);
        assert_contains(problems.lines.chars, "s.yaml:3:");
        assert_contains(problems.lines.chars, expected);
        assert_int_equal(show->stage.fixture_count, 0);
        problems_free(&problems);
        free(expected);
        free(lights);
    }
    free_show(show);
}

TEST(packets_are_laid_out_as_specified) {
    uint8_t bytes[LARGEST_DMX_PACKET];
    DmxPacket packet = {PACKET_LEVELS,
                        PROTOCOL_ARTNET,
                        "0123456789abcdef",
                        .universe = 0x1234,
                        .priority = 150,
                        .sequence = 7,
                        .levels = (const uint8_t *)"ab",
                        .count = 2};
    assert_int_equal(dmx_packet_write(&packet, bytes), 20);
    assert_memory_equal(bytes, "Art-Net\0\0\x50\0\x0e\7\xed\x34\x12\0\2ab", 20);
    packet.protocol = PROTOCOL_SACN;
    assert_int_equal(dmx_packet_write(&packet, bytes), 128);
    assert_memory_equal(
        bytes, "\0\x10\0\0ASC-E1.17\0\0\0\x70\x70\0\0\0\0040123456789abcdef\x70\x5a\0\0\0\2myxo",
        49);
    assert_memory_equal(bytes + 108, "\x96\0\0\7\0\x12\x34\x70\x0d\2\xa1\0\0\0\1\0\3\0ab", 20);
}

static DmxStreams streams;

// Gives what would go out.
static DmxPacket play_round(const Universe *universe, UdpAddress to, double now) {
    static uint8_t bytes[LARGEST_DMX_PACKET];
    DmxStream *stream = dmx_streams_feed(&streams, universe, to);
    size_t size = dmx_stream_write(&streams, stream, now, bytes);
    if (size > 0) {
        dmx_stream_note_sent(stream, now);
    }
    dmx_streams_end_round(&streams);
    return dmx_packet_read(universe->to.protocol, bytes, size);
}

TEST(a_still_universe_is_sent_thrice_and_then_kept_alive) {
    Universe universe = {.to = {.protocol = PROTOCOL_ARTNET}};
    UdpAddress to = {0};
    for (int i = 0; i < 300; i++) {
        universe.channels[0] = (uint8_t)i;
        assert_int_equal(play_round(&universe, to, 0).sequence, i % 255 + 1);
    }
    static const double TIMES[] = {0.02, 0.04, 0.06, 0.8, 1, 1.1};
    static const bool IS_SENT[] = {true, true, false, false, true, false};
    for (int i = 0; i < ARRAY_LENGTH(TIMES); i++) {
        assert_int_equal(play_round(&universe, to, TIMES[i]).kind == PACKET_LEVELS, IS_SENT[i]);
    }
    streams.count = 0;
}

TEST(a_universe_that_moves_goes_dark_and_ends_before_it_starts_again) {
    UdpSocket *sockets[2];
    UdpAddress addresses[2];
    for (int i = 0; i < 2; i++) {
        sockets[i] = udp_open((UdpAddress){UDP_LOOPBACK, 0});
        addresses[i] = (UdpAddress){UDP_LOOPBACK, (uint32_t)udp_port(sockets[i])};
    }
    Universe universe = {{.protocol = PROTOCOL_SACN}, .number = 1, .channels = {200}};
    DmxPacket first = play_round(&universe, addresses[0], 0);
    for (int i = 0; i < 6; i++) {
        assert_int_equal(play_round(&universe, addresses[1], 0).kind, PACKET_OTHER);
        uint8_t bytes[LARGEST_DMX_PACKET];
        int size = udp_receive(sockets[0], bytes, sizeof bytes, PATIENCE, &(UdpAddress){0});
        assert_int_equal(size, sizeof bytes);
        DmxPacket packet = dmx_packet_read(PROTOCOL_SACN, bytes, sizeof bytes);
        assert_int_equal(packet.kind, i < 3 ? PACKET_LEVELS : PACKET_END);
        assert_int_equal(packet.sequence, first.sequence + 1 + i);
        assert_int_equal(packet.levels[0], 0);
        assert_memory_equal(packet.source, first.source, SOURCE_ID_SIZE);
    }
    assert_int_equal(play_round(&universe, addresses[1], 0).kind, PACKET_LEVELS);
    assert_int_equal(streams.count, 1);
    streams.count = 0;
    udp_close(sockets[0]);
    udp_close(sockets[1]);
}

TEST(one_node_under_two_names_is_not_sent_one_universe_twice) {
    Show *show = lit("  a: {to: 'artnet://127.0.0.1', pixels: 171}\n"
                     "  b: {to: 'artnet://localhost', universe: 1, channel: 100}\n"
                     "  c: {to: 'artnet://127.0.0.2', universe: 1}\n");
    DmxNodes nodes = {0};
    const DmxNode *node = nodes.items;
    for (double end = clock_seconds() + PATIENCE;
         !(node[0].is_found && node[1].is_found && node[2].is_found); clock_sleep(0.01)) {
        assert_true(clock_seconds() < end);
        dmx_nodes_follow(&nodes, show->stage.fixtures, show->stage.fixture_count, 0);
    }
    assert_true(dmx_node_is_ready(&node[0]) && dmx_node_is_ready(&node[2]));
    assert_false(dmx_node_is_ready(&node[1]));
    assert_contains(node[1].trouble.text, "b would fight a");
    dmx_nodes_follow(&nodes, NULL, 0, 0);
    free_show(show);
}

TEST(a_restart_does_not_blink) {
    static DmxStreams streams;
    static const uint8_t LEVELS[4] = {10, 20, 30};
    UdpSocket *node = udp_open((UdpAddress){.host = UDP_LOOPBACK});
    UdpAddress address = {UDP_LOOPBACK, (uint32_t)udp_port(node)};
    dmx_streams_feed(&streams, &(Universe){.to.protocol = PROTOCOL_ARTNET}, address);
    dmx_streams_end_round(&streams); // as the last run left them

    char *lights = text_format("  a: {to: 'artnet://127.0.0.1:%d'}", udp_port(node));
    Show *show = lit(lights);
    DmxSender *sender = dmx_sender_create(&streams);
    dmx_sender_show(sender, &show->stage, LEVELS);
    uint8_t bytes[LARGEST_DMX_PACKET];
    int size = udp_receive(node, bytes, sizeof bytes, PATIENCE, &address);
    assert_true(size > 0);
    assert_memory_equal(dmx_packet_read(PROTOCOL_ARTNET, bytes, (size_t)size).levels, LEVELS, 3);
    dmx_sender_destroy(sender);
    udp_close(node);
    free(lights);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lights_share_a_universe_in_any_order),
        cmocka_unit_test(no_pixel_straddles_two_universes),
        cmocka_unit_test(a_grid_follows_its_wire),
        cmocka_unit_test(mistakes_are_refused_by_name_and_line),
        cmocka_unit_test(packets_are_laid_out_as_specified),
        cmocka_unit_test(a_still_universe_is_sent_thrice_and_then_kept_alive),
        cmocka_unit_test(a_universe_that_moves_goes_dark_and_ends_before_it_starts_again),
        cmocka_unit_test(one_node_under_two_names_is_not_sent_one_universe_twice),
        cmocka_unit_test(a_restart_does_not_blink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
