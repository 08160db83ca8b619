// A tree written again keeps its meaning and its comments.
#include "base/memory.h"
#include "document/change.h"
#include "document/comments.h"
#include "document/write.h"
#include "support/test_show.h"

static Item *parse(FileText text) {
    Problems problems = {0};
    Item *root = document_parse_commented("x", text, &problems);
    assert_false(problems_report(&problems));
    return root;
}

// Frees the tree.
static void check(Item *root, const char *expected) {
    FileText written = document_write(root);
    assert_string_equal(written.bytes, expected);
    free(written.bytes);
    document_free(root);
}

TEST(an_unchanged_tree_gives_the_same_bytes) {
    const char *texts[] = {
        "# head\n\nlayers:  # first\n  # the mould\n  m:\n    chain: {a: , b: [1, -2]}  # by\n",
        "recipe: |  # header\n  1 * (2) # no comment\n\nlist:\n  - {to: \"#f00\"}  # red\n# foot\n",
        "\xEF\xBB\xBFtitle: 'Zoë # 1'   # é\r\nb:\r\n    c: x#y\r\n",
        "a: [1, # one\n  2]\nb: [3,\n  # three\n  4, ]\n",
        "a:\n- b: 1 # one\n  c:   2 # two\n-\n  d: >\n    x\n    y\n-   - e\n    - f",
        "# head\n---\n  a: &name\n     - 'one\u2028     two'\n...\n",
        "{\n\t\"a\": [\n\t\t{ \"b\":1 }\n\t\t, 2\n\t],\n\t\"c\": null\n}\n",
        "# nothing yet\n",
    };
    for (int i = 0; i < ARRAY_LENGTH(texts); i++) {
        check(parse(text_of(texts[i])), texts[i]);
    }
}

TEST(changes_fit_in_with_what_is_there) {
    Item *root = parse(text_of("a:\r\n    b: 1   # one\r\nc: [1, 2, 3]\r\nd: # none\r\n# foot"));
    item_set_text(item_at(item_at(root, "a"), "b"), "2");
    item_set_text(item_at(item_at(root, "a"), "new"), "3");
    item_swap(item_at(root, "c"), 0, 2);
    item_remove(item_at(root, "c"), 2);
    item_set_text(item_append(item_at(root, "d")), "4");
    check(root,
          "a:\r\n    b: 2   # one\r\n    new: 3\r\nc: [3, 2]\r\nd: # none\r\n  - 4\r\n# foot");

    root = parse(text_of("a:\n- b: 1\n  # two\n  c: 2\nd:\n  e: 1\nf: [g: 1]"));
    item_remove(&item_at(root, "a")->children[0], 0);
    item_remove(item_at(root, "d"), 0);
    item_set_text(item_at(&item_at(root, "f")->children[0], "h"), "2");
    item_set_text(item_at(root, "i"), "3");
    check(root, "a:\n- \n  # two\n  c: 2\nd: {}\nf: [{g: 1, h: 2}]\ni: 3\n");
}

TEST(a_replaced_value_leaves_its_comments_above_its_key) {
    static const char *const CASES[][2] = {
        {"a:\n  b:\n    # why\n    1 # one\n", "a:\n  # why\n  b: 2 # one\n"},
        {"a:\r\n  b: # why\r\n    '# no'\r\n", "a:\r\n  # why\r\n  b: 2\r\n"},
        {"a:\n  b: | # why\n    x # no\n", "a:\n  # why\n  b: 2\n"},
        {"a: {b: # why\n  1}", "a: { # why\n    b: 2}"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Item *root = parse(text_of(CASES[i][0]));
        item_set_text(item_at(item_at(root, "a"), "b"), "1.5");
        item_set_text(item_at(item_at(root, "a"), "b"), "2");
        check(root, CASES[i][1]);
    }
}

TEST(the_first_key_of_a_file_goes_below_its_header) {
    static const char *const CASES[][2] = {
        {"# mine\n~\n", "# mine\na: 1\n"},
        {"--- null # mine\n...\n", "--- \na: 1\n # mine\n...\n"},
        {"---\n# my venue\n", "---\n# my venue\na: 1\n"},
        {"%YAML 1.1\n---\n# my venue\n...\n", "%YAML 1.1\n---\n# my venue\na: 1\n...\n"},
        {"\xEF\xBB\xBF--- # mine", "\xEF\xBB\xBF--- # mine\na: 1\n"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Item *root = parse(text_of(CASES[i][0]));
        item_set_text(item_at(root, "a"), "1");
        check(root, CASES[i][1]);
    }
}

TEST(any_text_comes_back_as_it_went_in) {
    const char *texts[] = {"null",     "a: b", "- x", "[x]", "it's \"so\" \\",
                           "one\ntwo", "#1",   "*",   "-",   "tab\there",
                           "~",        "!x",   "%",   "a, b"};
    for (int i = 0; i < ARRAY_LENGTH(texts); i++) {
        Item *root = parse(text_of("flow: {}"));
        item_set_text(item_at(item_at(root, "flow"), texts[i]), texts[i]);
        item_set_text(item_at(root, "block"), texts[i]);
        item_at(root, "block")->is_quoted = true;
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
        cmocka_unit_test(an_unchanged_tree_gives_the_same_bytes),
        cmocka_unit_test(changes_fit_in_with_what_is_there),
        cmocka_unit_test(a_replaced_value_leaves_its_comments_above_its_key),
        cmocka_unit_test(the_first_key_of_a_file_goes_below_its_header),
        cmocka_unit_test(any_text_comes_back_as_it_went_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
