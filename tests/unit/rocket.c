// Rocket's keys, its bytes and its file. tests/system/rocket.sh has a whole conversation.
#include "io/rocket/protocol.h"
#include "scene/rocket_file.h"
#include "show/rocket_names.h"
#include "support/timed_show.h"

static const char DISTANCE[] =
    "/deck/1/layer/m/physarum/sensor_distance"; // its knob is logarithmic

static void hear(Show *show, int kind, const char *address, RocketKey key) {
    Event event = {EVENT_ROCKET, .rocket = {kind, .key = key}};
    text_put(event.rocket.address, ADDRESS_SIZE, "%s", address);
    send_event(show, event);
}

static Show *edited_show(const char *text) {
    Show *show = timed_show(text);
    run_ticks(show, 1);
    hear(show, ROCKET_CAME, "", (RocketKey){0});
    hear(show, ROCKET_PAUSE, "", (RocketKey){0});
    return show;
}

static float at_row(Show *show, int row, const char *address) {
    hear(show, ROCKET_SET_ROW, "", (RocketKey){.row = row});
    run_ticks(show, 3);
    return effective(show, address);
}

TEST(a_key_says_how_it_is_left_in_real_units) {
    Show *show = edited_show(TIMED);
    static const RocketKey KEYS[] = {{40, 2, ROCKET_RAMP},
                                     {8, 1, ROCKET_LINEAR},
                                     {48, 10, ROCKET_STEP},
                                     {24, 6, ROCKET_SMOOTH},
                                     {16, 9, ROCKET_STEP}};
    for (int i = 0; i < ARRAY_LENGTH(KEYS); i++) {
        hear(show, ROCKET_SET_KEY, DISTANCE, KEYS[i]);
    }
    static const float ROWS_AND_VALUES[][2] = {{100, 10}, {0, 1},       {10, 3}, {16, 9}, {23, 9},
                                               {24, 6},   {28, 5.375f}, {44, 4}, {12, 5}};
    for (int i = 0; i < ARRAY_LENGTH(ROWS_AND_VALUES); i++) {
        assert_near(at_row(show, (int)ROWS_AND_VALUES[i][0], DISTANCE), ROWS_AND_VALUES[i][1],
                    1e-3);
    }
    hear(show, ROCKET_SET_KEY, DISTANCE, (RocketKey){16, 3, ROCKET_STEP});
    run_ticks(show, 1);
    assert_near(effective(show, DISTANCE), 2, 1e-3);
    hear(show, ROCKET_DELETE_KEY, DISTANCE, (RocketKey){.row = 16});
    hear(show, ROCKET_DELETE_KEY, DISTANCE, (RocketKey){.row = 17});
    assert_near(at_row(show, 16, DISTANCE), 3.5, 1e-3);
    free_show(show);
}

TEST(a_track_with_keys_takes_the_place_of_a_written_one) {
    Show *show = edited_show(TIMED "rocket: {rows_per_beat: 4}\n"
                                   "timeline: [{to: /master/brightness, keys: {0: 0, 8: 1}},\n"
                                   "           {to: /deck/1/scene, keys: {0: a, 2: b}}]");
    assert_near(at_row(show, 8, "/master/brightness"), 0.25, 1e-4);
    hear(show, ROCKET_SET_KEY, "/master/brightness", (RocketKey){0, 0.7f, ROCKET_STEP});
    hear(show, ROCKET_SET_KEY, "/deck/1/scene", (RocketKey){4, 3, ROCKET_LINEAR});
    assert_near(at_row(show, 28, "/master/brightness"), 0.7, 1e-4);
    assert_string_equal(words(show, "/deck/1/scene"), "c");
    hear(show, ROCKET_DELETE_KEY, "/master/brightness", (RocketKey){0});
    hear(show, ROCKET_DELETE_KEY, "/deck/1/scene", (RocketKey){.row = 4});
    assert_near(at_row(show, 28, "/master/brightness"), 0.875, 1e-4);
    assert_string_equal(words(show, "/deck/1/scene"), "b");
    free_show(show);
}

TEST(the_editor_is_asked_for_what_the_file_lists_or_else_for_the_scenes_numbers) {
    static const char *const FILES[] = {TIMED, TIMED "rocket: {tracks: [/deck/2/opacity]}"};
    for (int i = 0; i < ARRAY_LENGTH(FILES); i++) {
        Show *show = timed_show(FILES[i]);
        TextList names = rocket_names_list(sequencer_file(&show->sequencer), &show->addresses);
        assert_true(text_list_has(&names, "/deck/1/scene") &&
                    text_list_has(&names, "/deck/1/macro/8"));
        assert_int_equal(text_list_has(&names, "/deck/2/opacity"), i == 1);
        assert_int_equal(text_list_has(&names, "/deck/1/layer/m/physarum/attractor/y"), i == 0);
        assert_false(text_list_has(&names, "/deck/1/layer/m/physarum/food"));
        text_list_free(&names);
        free_show(show);
    }
}

static RocketReading decode(const char *bytes, size_t size, RocketMessage *message) {
    TextList tracks = {(char *[]){"/a", "/b"}, 2};
    size_t length = 0;
    return rocket_decode((const uint8_t *)bytes, size, &tracks, message, &length);
}

TEST(a_command_is_read_only_once_it_is_whole_and_sound) {
    static const char KEY[] = "\0"
                              "\0\0\0\1"
                              "\0\0\1\2"
                              "\x3f\xc0\0\0"
                              "\3";
    RocketMessage message;
    for (size_t size = 0; size < sizeof KEY - 1; size++) {
        assert_int_equal(decode(KEY, size, &message), ROCKET_NEEDS_MORE);
    }
    assert_int_equal(decode(KEY, sizeof KEY - 1, &message), ROCKET_GAVE_MESSAGE);
    assert_string_equal(message.address, "/b");
    assert_memory_equal(&message.key, (&(RocketKey){258, 1.5f, ROCKET_RAMP}), sizeof message.key);
    assert_int_equal(decode("\1"
                            "\0\0\0\2"
                            "\0\0\0\0",
                            9, &message),
                     ROCKET_MADE_NO_SENSE);
    assert_int_equal(decode("\3"
                            "\xff\0\0\0",
                            5, &message),
                     ROCKET_MADE_NO_SENSE);
    assert_int_equal(decode("\2", 1, &message), ROCKET_MADE_NO_SENSE);
    assert_int_equal(decode("HTTP", 4, &message), ROCKET_MADE_NO_SENSE);
}

static char *reread(const char *text) {
    Timeline tracks = {0};
    Problems problems = {0};
    rocket_file_read(&tracks, "x.rocket", text_of(text), &problems);
    char *result =
        problems.count ? text_copy(problems.lines.chars) : rocket_file_write(&tracks).bytes;
    problems_free(&problems);
    timeline_free(&tracks);
    return result;
}

TEST(a_file_is_read_however_its_tracks_are_grouped_and_comes_back_the_same) {
    char *written = reread(
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<rootElement><tracks rows='99'><group name='g'>"
        "<track name='/x&amp;&quot;'><key row='200' value='1e-1' interpolation='3'/>"
        "<key value='-2' row='4' interpolation='0'/></track></group>"
        "<track name='camera:x'><key row='0' value='1' interpolation='0'/></track>"
        "<track name='/empty'/><bookmark row='8'/></tracks></rootElement>");
    assert_contains(written, "<sync rows=\"201\">\n\t<tracks>\n\t\t<track name=\"/x&#38;&#34;\">\n"
                             "\t\t\t<key row=\"4\" value=\"-2\" interpolation=\"0\"/>\n"
                             "\t\t\t<key row=\"200\" value=\"0.1\" interpolation=\"3\"/>\n"
                             "\t\t</track>\n\t</tracks>");
    char *again = reread(written);
    assert_string_equal(again, written);
    free(again);
    free(written);
}

TEST(a_broken_file_says_where) {
    static const char *const CASES[][2] = {
        {"<sync>\n<track name='/a'>\n <key row='1' value='0,5'/></track></sync>",
         "x.rocket:3:2: a key needs a value"},
        {"<sync><track name='/a'><key row='-1' value='0'/></track></sync>", "a row from 0"},
        {"<sync><track name='/a'><key row='1' value='0' interpolation='4'/></track></sync>",
         "0 to 3"},
        {"<sync>\n<tracks>", "x.rocket:2:9: is not a Rocket editor's file"}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        char *problem = reread(CASES[i][0]);
        assert_contains(problem, CASES[i][1]);
        free(problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_says_how_it_is_left_in_real_units),
        cmocka_unit_test(a_track_with_keys_takes_the_place_of_a_written_one),
        cmocka_unit_test(
            the_editor_is_asked_for_what_the_file_lists_or_else_for_the_scenes_numbers),
        cmocka_unit_test(a_command_is_read_only_once_it_is_whole_and_sound),
        cmocka_unit_test(a_file_is_read_however_its_tracks_are_grouped_and_comes_back_the_same),
        cmocka_unit_test(a_broken_file_says_where),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
