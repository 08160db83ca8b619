// A change that meets another program's.
#include "document/merge.h"
#include "support/test_show.h"

static void expect_merge(const char *before, const char *after, const char *now,
                         const char *merged) {
    for (int round = 0; round < 2; round++) {
        Problems problems = {0};
        FileText text = document_merge("f.yaml", text_of(before), text_of(after),
                                       text_of(round ? merged : now), &problems);
        assert_false(problems_report(&problems));
        assert_string_equal(text.bytes, merged);
        free(text.bytes);
    }
}

TEST(both_changes_stay_with_the_comments_and_line_ends) {
    expect_merge("p: {gamma: 1.5}\n", "p: {gamma: 1.5, left: [0.1, 0.9]}\n",
                 "# venue\r\ndisplay: HDMI\r\nP:\r\n  gamma: 1.2 # dim\r\n",
                 "# venue\r\ndisplay: HDMI\r\nP:\r\n  gamma: 1.2 # dim\r\n  left: [0.1, 0.9]\r\n");
    expect_merge("left: [0, 1]\n", "left: [0.1, 1]\n", "left:\n  - 0 # x\n  - 1 # y\n",
                 "left:\n  - 0.1 # x\n  - 1 # y\n");
    expect_merge("format: 1\n", "format: 1\naudio:\n  trim: 3\n", "# mine\n",
                 "audio:\n  trim: 3\n# mine\n");
}

TEST(the_other_program_wins_a_value_that_both_changed) {
    expect_merge("a: 1\nb: 1\n", "a: 2\nb: 2\n", "a: 3\nb: 1\n", "a: 3\nb: 2\n");
}

TEST(entries_come_and_go_singly) {
    expect_merge(
        "c:\n  - {cc: 1, to: /a}\n", "c:\n  - {cc: 1, to: /b}\n",
        "c:\n  - {cc: 2, to: /x}\n  - {to: /a, cc: 1}\n",
        "c:\n  - {cc: 1, to: \"/b\"}\n  - {cc: 2, to: /x}\n# replaced:   - {to: /a, cc: 1}\n");
}

TEST(a_file_that_cannot_take_it_says_why) {
    static const char *const CASES[][2] = {{"p: {a: 1\n", "f.yaml:"},
                                           {"p: 7\n", "f.yaml:1:"},
                                           {"format: 9\n", "newer"},
                                           {"- 1\n", "f.yaml:1:"}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Problems problems = {0};
        assert_null(document_merge("f.yaml", text_of("p: {a: 1}"), text_of("p: {a: 2}"),
                                   text_of(CASES[i][0]), &problems)
                        .bytes);
        assert_contains(problems.lines.chars, CASES[i][1]);
        problems_free(&problems);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_changes_stay_with_the_comments_and_line_ends),
        cmocka_unit_test(the_other_program_wins_a_value_that_both_changed),
        cmocka_unit_test(entries_come_and_go_singly),
        cmocka_unit_test(a_file_that_cannot_take_it_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
