// JSON that is written without jansson reads as jansson's own would.
#include "base/json.h"
#include "base/memory.h"
#include "support/test_show.h"

TEST(any_text_reads_back_as_jansson_would_have_it) {
    const char *texts[] = {"",         "\"a\" \\ b\n\t\x01\x7F", "Zoë € \U0010FFFF", "caf\xE9",
                           "\xC0\x80", "\xE0\x9F\xBF",           "\xED\xA0\x80",     "é\x80",
                           "\xE2\x82", "\xF4\x90\x80\x80",       "\xF8\x90\x80\x80", "\xA2\x80"};
    for (int i = 0; i < ARRAY_LENGTH(texts); i++) {
        char bytes[64];
        json_put_text(&(JsonWriter){bytes, sizeof bytes, 0}, "", texts[i]);
        json_t *read = json_loads(bytes, JSON_DECODE_ANY, NULL);
        json_t *expected = json_of_text(texts[i]);
        assert_true(json_equal(read, expected));
        json_decref(read);
        json_decref(expected);
    }
}

TEST(what_does_not_fit_is_noticed_and_stays_in_bounds) {
    const char *whole = "[\"a\\nbc\"]";
    for (size_t size = 0; size <= strlen(whole) + 1; size++) {
        char bytes[16] = "...............";
        JsonWriter writer = {bytes, size, 0};
        json_put_text(&writer, "[", "a\nbc");
        json_put(&writer, "]");
        assert_int_equal(writer.length<size, size> strlen(whole));
        assert_int_equal(bytes[size], '.');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_reads_back_as_jansson_would_have_it),
        cmocka_unit_test(what_does_not_fit_is_noticed_and_stays_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
