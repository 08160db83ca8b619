// What only Linux's files have: modes, symbolic links, and any letter in a name.
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_replace.h"
#include "support/scratch.h"
#include "support/test_show.h"

static ReplaceResult replace(const char *path, const char *expected, const char *text) {
    return file_replace_expected(path, expected ? text_of(expected) : (FileText){0}, text_of(text),
                                 &(uint32_t){0}, &(Reason){0});
}

TEST(a_replaced_file_keeps_its_mode_and_links) {
    char *folder = scratch_create();
    assert_int_equal(chdir(folder), 0);
    assert_int_equal(replace("a", NULL, "one"), REPLACE_DONE);
    assert_true(chmod("a", 0640) == 0 && symlink("a", "soft") == 0 &&
                symlink("gone", "dangling") == 0);
    assert_int_equal(replace("dangling", NULL, "two"), REPLACE_OVERTAKEN);
    assert_int_equal(replace("soft", "one", "longer"), REPLACE_DONE);
    assert_int_equal(link("a", "hard"), 0);
    assert_int_equal(replace("soft", "longer", "short"), REPLACE_DONE);
    assert_int_equal(replace("hard", "short", "same"), REPLACE_DONE);
    struct stat status;
    assert_int_equal(stat("a", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    scratch_remove(folder);
}

TEST(a_backslash_is_a_letter_where_a_file_has_it_in_its_name) {
    char *folder = scratch_create();
    assert_int_equal(chdir(folder), 0);
    assert_int_equal(replace("ac\\dc.png", NULL, "one"), REPLACE_DONE);
    char path[PATH_SIZE];
    path_put_beside(path, sizeof path, "scene.yaml", "ac\\dc.png");
    assert_string_equal(path, "ac\\dc.png");
    char *typed = path_expand("new\\one.png");
    assert_string_equal(typed, "new\\one.png");
    free(typed);
    scratch_remove(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_file_keeps_its_mode_and_links),
        cmocka_unit_test(a_backslash_is_a_letter_where_a_file_has_it_in_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
