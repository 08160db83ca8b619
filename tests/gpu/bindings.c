// The check that every other test relies on: a pass with anything unbound or stale is reported.
#include "support/test_node.h"

static const ProgramSpec SPEC = {.compute = "all.comp"};
static char source[] = "layout(local_size_x = 1) in;\n"
                       "layout(binding = 2) uniform sampler2D picture;\n"
                       "layout(binding = 3, r32ui) uniform uimage2D images[2];\n"
                       "layout(std140, binding = 1) uniform Values { int which; };\n"
                       "layout(std140, binding = 2) uniform Unused { int nothing; };\n"
                       "layout(std430, binding = 4) buffer Results { float result; };\n"
                       "void main() {\n"
                       "    result = texelFetch(picture, ivec2(0), 0).r +\n"
                       "             float(imageLoad(images[which], ivec2(0)).r);\n"
                       "}\n";

enum { SAMPLER = 1, FIRST_IMAGE = 2, SECOND_IMAGE = 4, UNIFORMS = 8, STORAGE = 16, ALL = 31 };

static struct {
    ShaderSources sources;
    Programs programs;
    const Program *program;
    Scope scope;
    Texture floats, integers;
    GLuint values, results;
} bench;

static int set_up(void **state) {
    static ShaderFile file = {"all.comp", "all.comp", source};
    Problems problems = {0};
    open_gl(state);
    bench.sources = (ShaderSources){&file, 1};
    bench.programs = (Programs){.sources = &bench.sources};
    bench.program = programs_add(&bench.programs, &SPEC, "", &problems);
    bench.floats = scope_texture(&bench.scope, GL_RGBA16F, (Size){1, 1});
    bench.integers = scope_texture(&bench.scope, GL_R32UI, (Size){1, 1});
    bench.values = scope_buffer(&bench.scope, sizeof(int[4]), (int[4]){0});
    bench.results = scope_buffer(&bench.scope, sizeof(float[4]), NULL);
    return problems_report(&problems);
}

static int tear_down(void **state) {
    scope_free(&bench.scope);
    programs_free(&bench.programs);
    return close_gl(state);
}

static Pass begin_with(int bound) {
    Pass pass = pass_begin(bench.program);
    if (bound & SAMPLER) {
        bind_sampler(2, &bench.floats);
    }
    for (int i = 0; i < 2; i++) {
        if (bound & FIRST_IMAGE << i) {
            bind_image(3 + i, &bench.integers, GL_READ_ONLY);
        }
    }
    if (bound & UNIFORMS) {
        bind_uniforms(1, bench.values);
    }
    if (bound & STORAGE) {
        bind_storage(4, bench.results);
    }
    return pass;
}

// With no groups, since a driver may crash on what is wrong here.
static int errors_of(Pass pass) {
    glMemoryBarrier(GL_ALL_BARRIER_BITS); // for what is stale
    pass_dispatch(pass, (Size){0, 0});
    return expect_no_gl_errors(NULL);
}

TEST(what_an_earlier_pass_left_bound_does_not_count) {
    for (int missing = 1; missing < ALL; missing *= 2) {
        assert_int_equal(errors_of(begin_with(ALL)), 0);
        assert_int_equal(errors_of(begin_with(ALL - missing)), 1);
    }
}

TEST(nor_does_nothing_or_another_type) {
    Pass pass = begin_with(ALL);
    bind_sampler(2, &(Texture){0});
    assert_int_equal(errors_of(pass), 1);
    bind_sampler(2, &bench.integers);
    assert_int_equal(errors_of(pass), 1);
    bind_sampler_or_black(2, NULL);
    assert_int_equal(errors_of(pass), 0);
}

TEST(nor_what_has_been_deleted) {
    Scope scope = {0};
    Texture doomed = scope_texture(&scope, GL_RGBA16F, (Size){1, 1});
    Pass pass = begin_with(ALL);
    bind_sampler(2, &doomed);
    scope_free(&scope);
    assert_true(errors_of(pass) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(what_an_earlier_pass_left_bound_does_not_count),
        gl_test(nor_does_nothing_or_another_type),
        gl_test(nor_what_has_been_deleted),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
