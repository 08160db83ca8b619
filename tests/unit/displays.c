#include "live/displays.h"
#include "support/testing.h"

static const Displays DESK = {
    .items = {{"eDP-1"}, {"DP-10 Acer X128"}, {"DP-1 EPSON PJ"}, {"DP-2-1 EPSON"}, {"HDMI-A-1"}},
    .count = 5};

TEST(a_whole_name_or_word_wins_over_a_part) {
    assert_int_equal(displays_find(&DESK, "DP-1"), 2);
    assert_int_equal(displays_find(&DESK, "edp-1"), 0);
    assert_int_equal(displays_find(&DESK, "dp-2-1 epson"), 3);
    assert_int_equal(displays_find(&DESK, "Epson"), 2);
}

TEST(any_part_and_a_number_find_one_too) {
    assert_int_equal(displays_find(&DESK, "hdmi"), 4);
    assert_int_equal(displays_find(&DESK, "X12"), 1);
    assert_int_equal(displays_find(&DESK, "DP-2"), 3);
    assert_int_equal(displays_find(&DESK, "2"), 1);
    assert_int_equal(displays_find(&DESK, "6"), -1);
}

TEST(an_unplugged_connector_is_not_taken_for_another) {
    Displays desk = DESK;
    desk.count = 2;
    assert_int_equal(displays_find(&desk, "DP-1"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_name_or_word_wins_over_a_part),
        cmocka_unit_test(any_part_and_a_number_find_one_too),
        cmocka_unit_test(an_unplugged_connector_is_not_taken_for_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
