// Paths and files, alike on every system.
#include <errno.h>

#include "base/file_replace.h"
#include "os/file_lock.h"
#include "os/folder.h"
#include "os/folder_lock.h"
#include "support/scratch.h"
#include "support/test_show.h"

static ReplaceResult replace(const char *path, const char *expected, const char *text) {
    uint32_t stamp = 0;
    ReplaceResult result = file_replace_expected(path, expected ? text_of(expected) : (FileText){0},
                                                 text_of(text), &stamp, &(Reason){0});
    assert_true(result != REPLACE_DONE || stamp == file_stamp(path));
    return result;
}

static void expect_file(const char *path, const char *text) {
    FileText read = file_read(path, &(Problems){0});
    assert_string_equal(read.bytes, text);
    free(read.bytes);
}

// Frees it.
static void expect_path(char *path, const char *expected) {
    assert_string_equal(path, expected);
    free(path);
}

static int enter_scratch(void **folder) {
    *folder = scratch_create();
    return !folder_enter(*folder);
}

static int leave_scratch(void **folder) {
    bool has_left = folder_enter("..");
    scratch_remove(*folder);
    return !has_left;
}

TEST(a_path_from_either_system_names_the_same_file) {
    expect_path(path_beside("gig/set.yaml", "media\\logo.png"), "gig/media/logo.png");
    expect_path(path_beside("gig/set.yaml", "..\\media/logo.png"), "gig/../media/logo.png");
    expect_path(path_beside("gig/set.yaml", "D:\\logo.png"), "D:/logo.png");
    expect_path(path_beside("gig/set.yaml", "\\\\nas\\vj\\logo.png"), "//nas/vj/logo.png");
    expect_path(path_beside("C:/gig/set.yaml", "/media/logo.png"), "/media/logo.png");
    expect_path(path_beside("gig/set.yaml", "a:b.png"), "gig/a:b.png");
    expect_path(path_tidy("C:/gig/sets", "../../../a/./b"), "C:/a/b");
    expect_path(path_tidy("/gig", "D:/a/../b"), "D:/b");
    char *home = path_expand("~/a/b");
    expect_path(path_beside("gig/set.yaml", "~\\a\\b"), home);
    assert_null(strchr(home, '\\'));
    free(home);
}

TEST(a_file_is_replaced_only_if_it_is_as_expected) {
    assert_int_equal(replace("a", NULL, "one"), REPLACE_DONE);
    assert_int_equal(replace("a", NULL, "two"), REPLACE_OVERTAKEN);
    assert_int_equal(replace("a", "stale", "two"), REPLACE_OVERTAKEN);
    expect_file("a", "one");
    uint32_t stamp = file_stamp("a");
    assert_int_equal(replace("a", "one", "1\n\r"), REPLACE_DONE);
    expect_file("a", "1\n\r");
    assert_int_not_equal(file_stamp("a"), stamp);

    FolderLock lock;
    assert_true(folder_lock_try(&lock, "."));
    assert_int_equal(replace("a", "1\n\r", "locked out"), REPLACE_FAILED);
    folder_lock_release(&lock);
    assert_int_equal(replace("a", "1\n\r", "free"), REPLACE_DONE);
}

TEST(names_are_utf8_and_come_in_a_file_managers_order) {
    static const char *const PATHS[] = {"Zoë's/音/a9", "Zoë's/音/A10", "Zoë's/音/b🎵"};
    for (int i = ARRAY_LENGTH(PATHS) - 1; i >= 0; i--) {
        assert_int_equal(replace(PATHS[i], NULL, "x"), REPLACE_DONE);
    }
    assert_int_equal(replace("Zoë's/音/.hidden", NULL, "x"), REPLACE_DONE);
    TextList paths = {0};
    folder_list("Zoë's/音", &paths);
    assert_int_equal(paths.count, ARRAY_LENGTH(PATHS));
    for (int i = 0; i < ARRAY_LENGTH(PATHS); i++) {
        assert_string_equal(paths.items[i], PATHS[i]);
    }
    text_list_free(&paths);
    char *absolute = path_absolute(PATHS[2]);
    assert_true(path_is_absolute(absolute));
    expect_path(path_canonical("Zoë's/../Zoë's/音/b🎵"), absolute);
    free(absolute);
}

TEST(a_file_is_claimed_cut_and_added_to) {
    expect_path(file_claim("night.mkv", &(Reason){0}), "night.mkv");
    expect_path(file_claim("night.mkv", &(Reason){0}), "night-2.mkv");
    assert_true(file_write("night.mkv", "abcdef", 6, &(Reason){0}));
    assert_true(file_truncate("night.mkv", 2));
    FILE *stream = file_open("night.mkv", "ab");
    assert_true(fputs("X", stream) >= 0 && fflush(stream) == 0 && file_sync(stream));
    assert_int_equal(file_status_of_stream(stream).size, 3);
    assert_int_equal(file_status_of_stream(stream).identity, file_status("night.mkv").identity);
    assert_int_not_equal(file_status("night-2.mkv").identity, file_status("night.mkv").identity);
    fclose(stream);
    expect_file("night.mkv", "abX");
    assert_null(file_open("missing/a", "rb"));
    assert_int_equal(errno, ENOENT);
    uint64_t room = 0;
    assert_true(file_is_writable(".") && folder_free_bytes("night.mkv", &room) && room > 0);
}

TEST(a_lock_has_one_holder_and_hinders_nothing_else) {
    FILE *stream = file_open("lock", "wbx");
    FileLock *lock = file_lock_try("lock");
    assert_non_null(lock);
    assert_true(fputs("draft", stream) >= 0 && fclose(stream) == 0);
    expect_file("lock", "draft");
    assert_null(file_lock_try("lock"));
    assert_int_equal(errno, EWOULDBLOCK);
    file_lock_release(lock);
    lock = file_lock_try("lock");
    assert_non_null(lock);
    file_delete("lock");
    file_lock_release(lock);
    assert_false(file_exists("lock"));
}

#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_from_either_system_names_the_same_file),
        IN_SCRATCH(a_file_is_replaced_only_if_it_is_as_expected),
        IN_SCRATCH(names_are_utf8_and_come_in_a_file_managers_order),
        IN_SCRATCH(a_file_is_claimed_cut_and_added_to),
        IN_SCRATCH(a_lock_has_one_holder_and_hinders_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
