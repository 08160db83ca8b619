// Parameters of four parts and texts of 4 KiB, through each way in and out.
#include "engine/journal.h"
#include "param/value_text.h"
#include "scene/knobs_draft.h"
#include "scene/knobs_file.h"
#include "support/test_show.h"

static const Param ROWS[] = {
    {"region", PARAM_VEC4, "0 0 1 1", .help = ""},
    {"tint", PARAM_RGBA, "#fff", .help = ""},
};
static Knobs knobs;

static Show *wide_show(void) {
    Show *show = test_show("layers: {t: {chain: {text: }}}", NULL);
    addresses_add(&show->addresses, (Group){"wide", &knobs}, (ParamTable)PARAM_TABLE(ROWS));
    return show;
}

static const char *long_text(size_t length) {
    static char text[2 * PARAM_TEXT_SIZE];
    memset(text, 'x', length);
    text[length] = '\0';
    return text;
}

TEST(a_colour_that_is_sent_no_alpha_is_opaque) {
    Show *show = wide_show();
    assert_true(deliver(show, &(Message){"/wide/tint", {1, 0, 0, 0.5f}, 4}, &(Reason){0}));
    assert_near(base(show, "/wide/tint/a"), 0.5, 0);
    assert_true(deliver(show, &(Message){"/wide/tint", {0, 1, 0}, 3}, &(Reason){0}));
    assert_near(base(show, "/wide/tint/g"), 1, 0);
    assert_near(base(show, "/wide/tint/a"), 1, 0);
    free_show(show);
}

TEST(four_parts_come_by_text_message_and_control) {
    Show *show = wide_show();
    set(show, "/wide/region", "0.1, 0.2, 0.3, 0.4");
    assert_near(base(show, "/wide/region/w"), 0.4, 1e-6);
    assert_contains(refusal(show, "/wide/region", "0 0 1"), "needs 4 numbers");
    assert_true(deliver(show, &(Message){"/wide/region/norm", {0, 0, 1, 0.75f}, 4}, &(Reason){0}));
    assert_near(base(show, "/wide/region/w"), 0.75, 0);

    load_mapping(
        show, "m.yaml", MAPPING_OF_USER,
        "controls: [{osc: /pad, to: /wide/tint}, {cc: 1, to: /wide/region, takeover: jump}]");
    assert_true(send_foreign(show, &(Message){"/pad", {1, 1, 1, 0.25f}, 4}));
    assert_near(base(show, "/wide/tint/a"), 0.25, 0);
    midi(show, 0xB0, 1, 127);
    assert_near(base(show, "/wide/region/w"), 1, 0);
    free_show(show);
}

TEST(a_colour_may_have_alpha_only_where_its_row_does) {
    static const struct {
        const char *text;
        double green;
        double alpha;
    } CASES[] = {{"#f80", 0x88, 255},
                 {"#f804", 0x88, 0x44},
                 {"#ff8100", 0x81, 255},
                 {"#ff810041", 0x81, 0x41},
                 {"1 0.2 0 0.4", 51, 102}};
    Show *show = wide_show();
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        set(show, "/wide/tint", CASES[i].text);
        assert_near(base(show, "/wide/tint/r"), 1, 0);
        assert_near(base(show, "/wide/tint/g"), CASES[i].green / 255, 1e-6);
        assert_near(base(show, "/wide/tint/a"), CASES[i].alpha / 255, 1e-6);
    }
    assert_contains(refusal(show, "/wide/tint", "#ff810"), "not a colour");
    assert_contains(refusal(show, "/deck/1/layer/t/text/color", "#ff810041"), "not a colour");
    free_show(show);
}

TEST(four_parts_are_written_and_read_again) {
    Show *show = wide_show();
    set(show, "/wide/tint", "#12345678");
    set(show, "/wide/region/w", "0.3");
    Item map = {0};
    knobs_write(&map, &knobs, ARRAY_LENGTH(ROWS));
    Knobs again;
    Problems problems = {0};
    knobs_init(&again, knobs.table);
    knobs_read(&again, &map, (const char *[]){NULL}, &problems);
    assert_false(problems_report(&problems));
    for (int row = 0; row < ARRAY_LENGTH(ROWS); row++) {
        assert_true(param_values_equal(&again.knob[row].base, &knobs.knob[row].base));
    }
    knobs_free(&again);
    item_free_contents(&map);
    free_show(show);
}

TEST(a_long_text_lasts_through_a_snapshot) {
    Show *show = wide_show();
    assert_contains(refusal(show, "/deck/1/layer/t/text/text", long_text(4096)), "limit of 4095");
    set(show, "/deck/1/layer/t/text/text", long_text(4095));
    set(show, "/deck/1/snapshot", "");
    set(show, "/deck/2/scene", "a-2");
    assert_string_equal(words(show, "/deck/2/layer/t/text/text"), long_text(4095));
    set(show, "/deck/2/layer/t/text/text", "short");
    set(show, "/master/reset", "");
    assert_string_equal(words(show, "/deck/2/layer/t/text/text"), long_text(4095));
    free_show(show);
}

static Bytes encode(const Event *events, int count) {
    Bytes bytes = {0};
    journal_encode(
        &(JournalEntry){ENTRY_FRAME, .frame = {{.events = events, .event_count = count}, 16, 9}},
        &bytes);
    return bytes;
}

static JournalEntry decode(int format, Bytes bytes) {
    JournalEntry entry;
    assert_true(journal_decode(
        format, ENTRY_FRAME,
        (Bytes){bytes.bytes + ENTRY_HEADER_BYTES, bytes.size - ENTRY_HEADER_BYTES}, &entry));
    free(bytes.bytes);
    return entry;
}

TEST(a_journal_keeps_both) {
    Event events[] = {{EVENT_MESSAGE, .message = {"/a", .text = long_text(4095)}},
                      {EVENT_MESSAGE, .message = {"/b", {1, 2, 3, 4}, 4}}};
    JournalEntry entry = decode(JOURNAL_FORMAT, encode(events, 2));
    const Event *read = entry.frame.input.events;
    assert_string_equal(read[0].message.text, long_text(4095));
    assert_int_equal(read[1].message.number_count, 4);
    assert_near(read[1].message.numbers[3], 4, 0);
    journal_entry_free(&entry);
}

TEST(four_numbers_in_a_journal_of_format_1_are_still_too_many) {
    static const uint8_t MESSAGE[] = {2, '/', 'b', 0, 1, 4, 0, [7 + 3 * sizeof(float) - 1] = 0};
    Bytes bytes = encode(&(Event){EVENT_MESSAGE}, 1);
    // Format 1 has two features and two counts fewer. They, and all up to the events, are zero.
    size_t later = 2 * sizeof(float) + 2;
    size_t events = sizeof(uint32_t) + 1 + sizeof(double) + 6;
    memmove(bytes.bytes + bytes.size - events - later, bytes.bytes + bytes.size - events, events);
    bytes.size -= later + 6; // and an empty message of today's format
    bytes.bytes = realloc(bytes.bytes, bytes.size + sizeof MESSAGE);
    memcpy(bytes.bytes + bytes.size, MESSAGE, sizeof MESSAGE);
    bytes.size += sizeof MESSAGE;
    JournalEntry entry = decode(1, bytes);
    assert_string_equal(entry.frame.input.events->message.address, "/b");
    assert_true(entry.frame.input.events->message.number_count > PARAM_MOST_PARTS);
    journal_entry_free(&entry);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_colour_that_is_sent_no_alpha_is_opaque),
        cmocka_unit_test(four_parts_come_by_text_message_and_control),
        cmocka_unit_test(a_colour_may_have_alpha_only_where_its_row_does),
        cmocka_unit_test(four_parts_are_written_and_read_again),
        cmocka_unit_test(a_long_text_lasts_through_a_snapshot),
        cmocka_unit_test(a_journal_keeps_both),
        cmocka_unit_test(four_numbers_in_a_journal_of_format_1_are_still_too_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
