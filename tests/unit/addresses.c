#include "scene/address.h"
#include "scene/address_pattern.h"
#include "show/message.h"
#include "support/test_show.h"

#define KNOB(name) "/deck/1/layer/m/physarum/" name

TEST(patterns_match_as_osc_defines_them) {
    const char *matching[] = {"dec*",         "*",     "d?cay",    "[c-e]ecay", "[!a-c]*y",
                              "{step,DEC}ay", "*c*a*", "decay{,s}"};
    const char *other[] = {"dec", "?decay", "[a-c]ecay", "[!d]*", "{a,b}*", "[decay", "{decay", ""};
    for (int i = 0; i < ARRAY_LENGTH(matching); i++) {
        assert_true(pattern_matches(matching[i], "decay"));
        assert_false(pattern_matches(other[i], "decay"));
    }
}

TEST(a_pattern_built_to_backtrack_ends) {
    char pattern[201] = {0};
    char name[64] = {0};
    for (int i = 0; i < 200; i++) {
        pattern[i] = "*a"[i % 2];
    }
    memset(name, 'a', 63);
    assert_false(pattern_matches(pattern, name));
}

TEST(a_wildcard_stays_in_its_segment_and_hits_each_target_once) {
    Show *show = test_show(MOULD "macros: {energy: 0}", NULL);
    assert_int_equal(address_walk(&show->addresses, "/deck/*/opacity", NULL, NULL), 4);
    assert_int_equal(address_walk(&show->addresses, "/deck/1/macro/*", NULL, NULL), 8);
    assert_int_equal(address_walk(&show->addresses, "/*/opacity", NULL, NULL),
                     2); // the hold's and the overlay's
    assert_int_equal(address_walk(&show->addresses, "/audio/band/1?", NULL, NULL), 7);
    set(show, "/deck/[23]/opacity", "0.5");
    assert_near(base(show, "/deck/1/opacity") + base(show, "/deck/4/opacity"), 2, 0);
    assert_near(base(show, "/deck/2/opacity") + base(show, "/deck/3/opacity"), 1, 0);
    free_show(show);
}

TEST(values_come_in_units_or_travel_whole_or_by_part) {
    Show *show = test_show(MOULD, NULL);
    set(show, "/DECK/1/Layer/M/physarum/scale/norm", "0.5");
    assert_near(base(show, KNOB("scale")), 1, 1e-5);
    set(show, KNOB("scale"), "1e30");
    assert_near(base(show, KNOB("scale")), 5, 0);
    set(show, KNOB("attractor"), "10,20");
    set(show, KNOB("attractor/x/norm"), "0.25");
    assert_near(base(show, KNOB("attractor/x")), -50, 0);
    assert_near(base(show, KNOB("attractor/y")), 20, 0);
    set(show, "/deck/3/select", "");
    set(show, "/deck/selected/blend", "difference");
    assert_near(base(show, "/deck/3/blend"), 5, 0);
    free_show(show);
}

TEST(bad_messages_change_nothing_and_say_why) {
    Show *show = test_show(MOULD, NULL);
    assert_contains(refusal(show, "/master/brightnes", "0"), "did you mean 'brightness'");
    assert_contains(refusal(show, "/deck/5/opacity", "0"), "unknown '5'");
    assert_contains(refusal(show, "/deck/1", "0"), "stops short");
    assert_contains(refusal(show, "/master/brightness", "dim"), "not a number");
    assert_contains(refusal(show, "/master/brightness", ""), "takes 1 value");
    assert_contains(refusal(show, "/audio/bass", "1"), "only be read");
    Reason reason;
    assert_false(deliver(show, &(Message){"/master/brightness", {NAN}, 1}, &reason));
    assert_false(deliver(show, &(Message){KNOB("drift"), {1, INFINITY}, 2}, &reason));
    assert_false(deliver(show, &(Message){"/app/quit", .is_remote = true}, &reason));
    assert_false(instrument_of(show)->requests.counts[REQUEST_QUIT]);
    assert_near(base(show, "/master/brightness"), 1, 0);
    assert_near(base(show, KNOB("drift/x")), 0, 0);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_match_as_osc_defines_them),
        cmocka_unit_test(a_pattern_built_to_backtrack_ends),
        cmocka_unit_test(a_wildcard_stays_in_its_segment_and_hits_each_target_once),
        cmocka_unit_test(values_come_in_units_or_travel_whole_or_by_part),
        cmocka_unit_test(bad_messages_change_nothing_and_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
