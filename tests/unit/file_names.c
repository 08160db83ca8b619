// Any wish becomes one plain name, or is refused.
#include "base/file_name.h"
#include "base/hash.h"
#include "base/memory.h"
#include "support/testing.h"

static void assert_becomes(const char *wish, const char *expected) {
    char name[FILE_NAME_SIZE];
    Reason reason;
    assert_true(file_name_make_safe(wish, name, &reason));
    assert_string_equal(name, expected);
}

TEST(a_good_name_is_kept) {
    const char *names[] = {"Zoë.png",    "my set 2", "夜 🎉.MOV", "a.b.c",
                           "console.fs", "com10",    "com"};
    for (int i = 0; i < ARRAY_LENGTH(names); i++) {
        assert_becomes(names[i], names[i]);
    }
}

TEST(what_is_unsafe_goes) {
    const char *pairs[][2] = {
        {"../../logo.png", "logo.png"},
        {"/pics/logo.png", "pics-logo.png"},
        {"C:\\pics\\logo.png", "C-pics-logo.png"},
        {"what?.png", "what.png"},
        {"set: <\"one\"|*>", "set one"},
        {"a\tb\x7F!\xC2\x85z\n", "a-b-!-z"},
        {"a\xE2\x80\xAEgnp\xE2\x80\xAC.fs", "a-gnp.fs"},
        {"caf\xE9.png", "caf.png"},
        {" .~-rf. . ", "rf"},
        {"CON", "_CON"},
        {"nul .tar.gz", "_nul .tar.gz"},
        {"Lpt¹.png", "_Lpt¹.png"},
    };
    for (int i = 0; i < ARRAY_LENGTH(pairs); i++) {
        assert_becomes(pairs[i][0], pairs[i][1]);
    }
}

TEST(one_of_which_nothing_is_left_is_refused) {
    const char *wishes[] = {"", ".", "..", " ", "/", "~", "../..", "?*", "\xFF\n"};
    for (int i = 0; i < ARRAY_LENGTH(wishes); i++) {
        char name[FILE_NAME_SIZE];
        Reason reason;
        assert_false(file_name_make_safe(wishes[i], name, &reason));
    }
}

TEST(a_long_one_is_cut_between_letters_and_keeps_its_ending) {
    TextBuilder wish = {0};
    for (int i = 0; i < 200; i++) {
        text_append(&wish, "ë");
    }
    char *expected = text_format("%.94s.jpeg", wish.chars);
    text_append(&wish, ".jpeg");
    assert_becomes(wish.chars, expected);
    free(expected);
    free(wish.chars);
}

TEST(any_name_that_it_gives_is_safe_and_comes_back_unchanged) {
    const char *parts[] = {".",   " ", "/",    "\\", "-",    "~",
                           "con", "ë", "\xC3", "\n", ".png", "夜夜夜夜夜"};
    for (uint32_t seed = 0; seed < 20000; seed++) {
        char wish[1024] = "";
        for (uint32_t i = 0; i < seed % 60; i++) {
            text_put(strchr(wish, '\0'), 16, "%s", parts[hash_pair(seed, i) % ARRAY_LENGTH(parts)]);
        }
        char name[FILE_NAME_SIZE];
        Reason reason;
        if (file_name_make_safe(wish, name, &reason)) {
            assert_true(text_is_utf8(name) && !strpbrk(name, "/\\\n"));
            assert_true(!strchr(".~- ", name[0]) && !strchr(". ", name[strlen(name) - 1]));
            assert_becomes(name, name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_name_is_kept),
        cmocka_unit_test(what_is_unsafe_goes),
        cmocka_unit_test(one_of_which_nothing_is_left_is_refused),
        cmocka_unit_test(a_long_one_is_cut_between_letters_and_keeps_its_ending),
        cmocka_unit_test(any_name_that_it_gives_is_safe_and_comes_back_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
