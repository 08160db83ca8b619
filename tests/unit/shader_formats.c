#include "base/recorded_reads.h"
#include "nodes/formats/format.h"
#include "nodes/registry.h"
#include "support/testing.h"

TEST(a_shader_and_its_sibling_are_told_by_their_names) {
    assert_true(format_is_shader("gig/a.fs"));
    assert_false(format_is_shader("gig/a.vs"));
    assert_true(format_owns_file("gig/a.vs", ""));
    assert_false(format_owns_file("gig/a.yaml", ""));

    TextList siblings = {0};
    format_list_siblings("gig/a.yaml", &siblings);
    format_list_siblings("gig/a.fs", &siblings);
    assert_int_equal(siblings.count, 1);
    assert_string_equal(siblings.items[0], "gig/a.vs");
    text_list_free(&siblings);
}

TEST(a_saved_sibling_has_its_shader_read_from_the_disk) {
    Problems problems = {0};
    NodeClass *class = format_load_saved(NULL, "tests/shaders/vertex.vs", "no header", &problems);
    assert_non_null(class);
    assert_string_equal(class->spec.path, "tests/shaders/vertex.fs");
    assert_ptr_equal(class->format, format_of_shader(class->spec.path));
    format_destroy(class);

    assert_null(format_load_saved(NULL, "tests/shaders/vertex.fs", "no header", &problems));
    assert_null(format_load_saved(NULL, "x", "", &problems));
    assert_int_equal(problems.count, 2);
    problems_free(&problems);
}

TEST(a_folder_whose_name_only_starts_as_the_users_does_is_not_theirs) {
    static const char SHADER[] = "/*{}*/\nvoid main() { gl_FragColor = vec4(1.0); }\n";
    static char FOLDER[] = "/nowhere/shaders";
    RecordedReads *reads = recorded_reads_create();
    recorded_reads_pin(reads, &(RecordedRead){READ_OF_USER, "shaders", {FOLDER, strlen(FOLDER)}});
    Registry *registry = registry_create(reads);
    const char *paths[] = {"/nowhere/shaders/inside.fs", "/nowhere/shaders-old/outside.fs"};
    for (int i = 0; i < ARRAY_LENGTH(paths); i++) {
        Problems problems = {0};
        NodeClass *shader = format_load_saved(reads, paths[i], SHADER, &problems);
        assert_false(problems_report(&problems));
        registry_adopt(registry, shader);
    }
    assert_non_null(node_spec_find(registry_specs(registry), "inside"));
    assert_null(node_spec_find(registry_specs(registry), "outside"));
    registry_destroy(registry);
    recorded_reads_destroy(reads);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shader_and_its_sibling_are_told_by_their_names),
        cmocka_unit_test(a_saved_sibling_has_its_shader_read_from_the_disk),
        cmocka_unit_test(a_folder_whose_name_only_starts_as_the_users_does_is_not_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
