#include "nodes/text/lines.h"
#include "base/memory.h"
#include "support/testing.h"

static void check(const char *text, const char *expected, int expected_lines) {
    int lines = 0;
    char *arranged = lines_arrange(text, true, &lines);
    assert_string_equal(arranged, expected);
    assert_int_equal(lines, expected_lines);
    free(arranged);
}

TEST(a_long_line_is_broken_evenly_unless_its_writer_broke_it) {
    check("DJ Zoë", "DJ Zoë", 1);
    check("Greetings to all at the bar", "Greetings to\nall at the bar", 2);
    check("Greetings to all at the\r\nbar\n", "Greetings to all at the\nbar", 2);
    check("Onewordthatgoesonandonandon", "Onewordthatgoesonandonandon", 1);
    check(" \x1b\n", "", 1);
}

TEST(only_the_right_to_left_parts_are_turned_round) {
    check("DJ \u05d0\u05d1", "DJ \u05d1\u05d0", 1);
    check("\u05d0\u05d1 2026", "2026 \u05d1\u05d0", 1);
    check("\u0628\u0628", "\ufe90\ufe91", 1); // and Arabic letters join
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_line_is_broken_evenly_unless_its_writer_broke_it),
        cmocka_unit_test(only_the_right_to_left_parts_are_turned_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
