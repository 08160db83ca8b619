#include "nodes/text/time_words.h"
#include "base/memory.h"
#include "support/testing.h"

static int at(const char *text) {
    int time = 0;
    assert_true(time_of_day_read(text, &time));
    return time;
}

TEST(only_a_time_of_day_is_read) {
    assert_int_equal(at("9:05"), 9 * 3600 + 300);
    assert_int_equal(at("23:30:15"), 84615);
    const char *wrong[] = {"",      "23",  "23:",    "23:5",     "23:60",    "24:01",  "123:00",
                           "-1:00", ":30", "9:30pm", "23:30:60", "1:02:03:", "23:30:", "23.30"};
    for (int i = 0; i < ARRAY_LENGTH(wrong); i++) {
        assert_false(time_of_day_read(wrong[i], &(int){0}));
    }
}

TEST(a_clock_has_24_hours_or_12) {
    const char *cases[][3] = {{"0:05:09", "00:05", "12:05:09 AM"},
                              {"12:00", "12:00", "12:00:00 PM"},
                              {"21:30:59", "21:30", "9:30:59 PM"},
                              {"24:00", "00:00", "12:00:00 AM"}};
    for (int i = 0; i < ARRAY_LENGTH(cases); i++) {
        char text[32];
        clock_put(text, sizeof text, at(cases[i][0]), false, false);
        assert_string_equal(text, cases[i][1]);
        clock_put(text, sizeof text, at(cases[i][0]), true, true);
        assert_string_equal(text, cases[i][2]);
    }
}

TEST(a_countdown_crosses_midnight_and_stays_at_zero) {
    const char *cases[][3] = {{"22:00", "23:30", "1:30:00"}, {"23:50", "0:30:15", "40:15"},
                              {"23:59:59", "24:00", "0:01"}, {"23:30", "23:30", "0:00"},
                              {"23:30:01", "23:30", "0:00"}, {"5:29:59", "23:30", "0:00"},
                              {"5:30", "23:30", "18:00:00"}};
    for (int i = 0; i < ARRAY_LENGTH(cases); i++) {
        char text[32];
        countdown_put(text, sizeof text, at(cases[i][0]), at(cases[i][1]));
        assert_string_equal(text, cases[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_time_of_day_is_read),
        cmocka_unit_test(a_clock_has_24_hours_or_12),
        cmocka_unit_test(a_countdown_crosses_midnight_and_stays_at_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
