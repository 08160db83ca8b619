// A tree written again keeps its meaning and its comments.
#include "base/memory.h"
#include "document/change.h"
#include "document/comments.h"
#include "document/write.h"
#include "support/stage.h"

static Item *parse(FileText text) {
    Problems problems = {0};
    Item *root = document_parse_commented("x", text, &problems);
    assert_false(problems_report(&problems));
    return root;
}

static void check(const char *text, const char *expected) {
    Item *root = parse(text_of(text));
    FileText written = document_write(root);
    assert_string_equal(written.bytes, expected);
    free(written.bytes);
    document_free(root);
}

TEST(comments_blank_lines_and_brackets_stay) {
    const char *tidy = "# head\n\nlayers:  # bottom first\n  # the mould\n  m:\n    chain: {a: , "
                       "b: [1, -2]}  # beside\n"
                       "    recipe: |  # header\n      1 * (2) # not a comment\n      3 * "
                       "(4)\nlist:\n  - {to: \"#f00\"}  # red\n# foot\n";
    check(tidy, tidy);
    check("\xEF\xBB\xBFtitle: 'Zoë # 1'   # é\r\nb:\r\n    c: x#y\r\n",
          "title: \"Zoë # 1\"  # é\nb:\n  c: \"x#y\"\n");
    check("a: [1, # one\n  2]\nb: [3,\n  # three\n  4]\n",
          "a: [1, 2]  # one\nb:\n  - 3\n  # three\n  - 4\n");
    check("a:\n- b: 1 # one\n  c: 2 # two\n", "a:\n  -  # one\n    b: 1\n    c: 2  # two\n");
}

TEST(any_text_comes_back_as_it_went_in) {
    const char *texts[] = {"null",     "a: b", "- x", "[x]", "it's \"so\" \\",
                           "one\ntwo", "#1",   "*",   "-",   "tab\there",
                           "~",        "!x",   "%",   "a, b"};
    for (int i = 0; i < ARRAY_LENGTH(texts); i++) {
        Item *root = parse(text_of("flow: {}"));
        item_set_text(item_at(item_at(root, "flow"), texts[i]), texts[i]);
        item_set_text(item_at(root, "block"), texts[i]);
        FileText written = document_write(root);
        Item *again = parse(written);
        assert_string_equal(item_get(item_get(again, "flow"), texts[i])->text, texts[i]);
        assert_string_equal(item_get(again, "block")->text, texts[i]);
        free(written.bytes);
        document_free(again);
        document_free(root);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_blank_lines_and_brackets_stay),
        cmocka_unit_test(any_text_comes_back_as_it_went_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
