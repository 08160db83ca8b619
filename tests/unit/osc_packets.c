#include <lo/lo.h>

#include "base/hash.h"
#include "io/osc_packet.h"
#include "show/message.h"
#include "support/test_show.h"

typedef struct {
    Message last;
    char text[PARAM_TEXT_SIZE];
    int count;
} Inbox;

static void keep(void *context, Message *message, double seconds_ahead) {
    assert_near(seconds_ahead, 0, 0);
    Inbox *inbox = context;
    inbox->last = *message;
    text_put(inbox->text, sizeof inbox->text, "%s", message->text ? message->text : "");
    inbox->last.text = inbox->text;
    inbox->count++;
}

static bool decode(lo_message message, Inbox *inbox) {
    size_t size = 0;
    void *packet = lo_message_serialise(message, "/a/b", NULL, &size);
    Reason reason;
    bool ok = osc_decode(packet, size, keep, inbox, &reason);
    free(packet);
    lo_message_free(message);
    return ok;
}

#define DECODE(inbox, ...)                                                                         \
    __extension__({                                                                                \
        lo_message message = lo_message_new();                                                     \
        lo_message_add(message, __VA_ARGS__);                                                      \
        decode(message, inbox);                                                                    \
    })

TEST(every_numeric_type_counts_as_a_number) {
    Inbox inbox = {0};
    assert_true(DECODE(&inbox, "idh", 3, 0.25, (int64_t)-7));
    assert_string_equal(inbox.last.address, "/a/b");
    assert_memory_equal(inbox.last.numbers, ((float[]){3, 0.25f, -7}), sizeof(float[3]));
    assert_true(DECODE(&inbox, "TFf", 1.5f));
    assert_memory_equal(inbox.last.numbers, ((float[]){1, 0, 1.5f}), sizeof(float[3]));
    assert_true(DECODE(&inbox, "d", 1e300));
    assert_true(isfinite(inbox.last.numbers[0]));
    assert_true(DECODE(&inbox, "ss", "#000", "#fff"));
    assert_string_equal(inbox.last.text, "#000 #fff");
    assert_false(DECODE(&inbox, "t", LO_TT_IMMEDIATE));
    assert_int_equal(inbox.count, 4);
}

#define DECODE_RAW(inbox, bytes) osc_decode(bytes, sizeof(bytes) - 1, keep, inbox, &(Reason){0})

TEST(arguments_must_fill_their_message_exactly) {
    Inbox inbox = {0};
    assert_true(DECODE_RAW(&inbox, "/a\0\0,hs\0\0\0\0\0\0\0\0\7abc\0"));
    assert_string_equal(inbox.last.text, "7 abc");
    assert_false(DECODE_RAW(&inbox, "/a\0\0,hs\0\0\0\0\0\0\0\0\7abcd"));
    assert_false(DECODE_RAW(&inbox, "/a\0\0,h\0\0\0\0\0\7"));
    assert_false(DECODE_RAW(&inbox, "/a\0\0,i\0\0\0\0\0\7\0\0\0\7"));
    assert_false(DECODE_RAW(&inbox, "/a\0\0,TTT"));
    assert_false(DECODE_RAW(&inbox, "/a\0"));
    assert_false(DECODE_RAW(&inbox, ""));
    assert_int_equal(inbox.count, 1);
}

TEST(many_numbers_are_spelled_up_to_the_limit_of_a_text) {
    for (int count = PARAM_TEXT_SIZE / 2; count <= PARAM_TEXT_SIZE / 2 + 1; count++) {
        lo_message message = lo_message_new();
        for (int i = 0; i < count; i++) {
            lo_message_add_int32(message, 7);
        }
        Inbox inbox = {0};
        assert_int_equal(decode(message, &inbox), count == PARAM_TEXT_SIZE / 2);
    }
}

// Each level holds one message and the next level.
static char *nested_bundle(int levels, size_t *size) {
    lo_bundle inner = NULL;
    for (int level = 0; level < levels; level++) {
        lo_bundle bundle = lo_bundle_new(LO_TT_IMMEDIATE);
        lo_message message = lo_message_new();
        lo_message_add(message, "f", 0.5f);
        lo_bundle_add_message(bundle, "/deck/*/opacity", message);
        if (inner) {
            lo_bundle_add_bundle(bundle, inner);
        }
        inner = bundle;
    }
    char *packet = lo_bundle_serialise(inner, NULL, size);
    lo_bundle_free_recursive(inner);
    return packet;
}

TEST(bundles_nest_up_to_the_limit) {
    for (int levels = OSC_MOST_BUNDLE_DEPTH; levels <= OSC_MOST_BUNDLE_DEPTH + 1; levels++) {
        size_t size = 0;
        char *packet = nested_bundle(levels, &size);
        Inbox inbox = {0};
        Reason reason;
        assert_int_equal(osc_decode(packet, size, keep, &inbox, &reason),
                         levels == OSC_MOST_BUNDLE_DEPTH);
        assert_int_equal(inbox.count, OSC_MOST_BUNDLE_DEPTH);
        free(packet);
    }
}

static void play(void *show, Message *message, double seconds_ahead) {
    (void)seconds_ahead;
    Reason reason;
    deliver(show, message, &reason);
}

TEST(damaged_packets_leave_every_value_in_range) {
    Show *show = test_show(MOULD, NULL);
    size_t size = 0;
    char *whole = nested_bundle(3, &size);
    char *packet = memory_zeroed(size, 1);
    int refused = 0;
    for (uint32_t trial = 0; trial < 30000; trial++) {
        memcpy(packet, whole, size);
        for (uint32_t damage = 0; damage <= trial % 3; damage++) {
            uint32_t chance = hash_pair(trial, damage);
            packet[chance % size] = (char)(chance >> 24);
        }
        Reason reason;
        refused +=
            !osc_decode(packet, trial % 4 ? size : hash_mix(trial) % size, play, show, &reason);
        assert_between(base(show, "/deck/1/opacity"), 0, 1);
    }
    assert_between(refused, 5000, 29000);
    free(packet);
    free(whole);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_numeric_type_counts_as_a_number),
        cmocka_unit_test(arguments_must_fill_their_message_exactly),
        cmocka_unit_test(many_numbers_are_spelled_up_to_the_limit_of_a_text),
        cmocka_unit_test(bundles_nest_up_to_the_limit),
        cmocka_unit_test(damaged_packets_leave_every_value_in_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
