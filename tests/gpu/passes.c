// What follows from a pass's bindings: its barriers, and the count of its bytes.
#include "gpu/profiler.h"
#include "support/barrier_audit.h"
#include "support/test_node.h"

enum { STORE, LOAD, SAMPLE, SPEC_COUNT };
static const ProgramSpec SPECS[] = {
    [STORE] = {.compute = "store.comp"},
    [LOAD] = {.compute = "load.comp"},
    [SAMPLE] = {.vertex = "cover.vert", .fragment = "sample.frag"},
};
static ShaderFile files[] = {
    {"store.comp", "store.comp",
     "layout(local_size_x = 8) in;\n"
     "layout(binding = 0, rgba16f) uniform writeonly image2D image;\n"
     "layout(std430, binding = 0) readonly buffer Given { vec4 given; };\n"
     "void main() { imageStore(image, ivec2(gl_GlobalInvocationID.xy), given); }\n"},
    {"load.comp", "load.comp",
     "layout(local_size_x = 1) in;\n"
     "layout(binding = 0, rgba16f) uniform readonly image2D image;\n"
     "layout(std430, binding = 0) writeonly buffer Found { vec4 found; };\n"
     "void main() { found = imageLoad(image, ivec2(0)); }\n"},
    {"cover.vert", "cover.vert",
     "void main() { gl_Position = vec4(4 * (gl_VertexID & 1) - 1, 4 * (gl_VertexID >> 1) - 1, 0, "
     "1); }\n"},
    {"sample.frag", "sample.frag",
     "layout(binding = 0) uniform sampler2D picture;\n"
     "out vec4 color;\n"
     "void main() { color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }\n"},
};

static const Size SIZE = {32, 16};
enum { PICTURE_BYTES = 32 * 16 * 8, BUFFER_BYTES = 16 };

static ShaderSources sources = {files, ARRAY_LENGTH(files)};
static Programs programs = {.sources = &sources};
static Scope scope;
static Texture first, second, target;
static GLuint given, found;

static int set_up(void **state) {
    Problems problems = {0};
    open_gl(state);
    for (int i = 0; i < SPEC_COUNT; i++) {
        programs_add(&programs, &SPECS[i], "", &problems);
    }
    first = scope_texture(&scope, GL_RGBA16F, SIZE);
    second = scope_texture(&scope, GL_RGBA16F, SIZE);
    target = scope_texture(&scope, GL_RGBA8, SIZE);
    given = scope_buffer(&scope, BUFFER_BYTES, (float[4]){0});
    found = scope_buffer(&scope, BUFFER_BYTES, NULL);
    return problems_report(&problems);
}

static int tear_down(void **state) {
    scope_free(&scope);
    programs_free(&programs);
    return close_gl(state);
}

// Each gives the bits of the barrier that it waited at.
static GLbitfield store(const Texture *image) {
    Pass pass = pass_begin(programs.programs[STORE]);
    bind_image(0, image, GL_WRITE_ONLY);
    bind_storage(0, given);
    pass_dispatch(pass, SIZE);
    return barrier_audit_take_bits();
}

static GLbitfield load(const Texture *image) {
    Pass pass = pass_begin(programs.programs[LOAD]);
    bind_image(0, image, GL_READ_ONLY);
    bind_storage(0, found);
    pass_dispatch(pass, (Size){1, 1});
    return barrier_audit_take_bits();
}

static GLbitfield sample(const Texture *picture) {
    pass_begin(programs.programs[SAMPLE]);
    bind_sampler(0, picture);
    cover(&target);
    return barrier_audit_take_bits();
}

TEST(a_pass_waits_only_for_what_it_needs) {
    store(&first);
    assert_int_equal(store(&second), 0);
    assert_int_equal(sample(&first), GL_TEXTURE_FETCH_BARRIER_BIT);
    assert_int_equal(sample(&second), 0); // the same barrier has served it
    assert_int_equal(load(&first),        // which stores into its buffer too
                     GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    buffer_read(found, BUFFER_BYTES, (float[4]){0});
    assert_int_equal(barrier_audit_take_bits(), GL_BUFFER_UPDATE_BARRIER_BIT);
}

TEST(a_store_waits_for_what_still_reads) {
    store(&first);
    load(&first);
    sample(&first);
    assert_int_equal(store(&first), GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

TEST(the_audit_misses_no_bit) {
    const GLbitfield bits[] = {GL_TEXTURE_FETCH_BARRIER_BIT,  GL_SHADER_IMAGE_ACCESS_BARRIER_BIT,
                               GL_SHADER_STORAGE_BARRIER_BIT, GL_BUFFER_UPDATE_BARRIER_BIT,
                               GL_FRAMEBUFFER_BARRIER_BIT,    GL_TEXTURE_UPDATE_BARRIER_BIT};
    for (int i = 0; i < ARRAY_LENGTH(bits); i++) {
        barrier_audit_ignore(bits[i]);
        store(&first);
        sample(&first);
        load(&first);
        load(&first);
        buffer_clear(found);
        texture_clear(&first);
        texture_copy(&first, &second);
        assert_true(expect_no_gl_errors(NULL) > 0);
        barrier_audit_ignore(0);
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
    }
}

static void assert_traffic(const Profiler *profiler, const char *name, int read, int written) {
    const PassCost *pass = profiler->passes;
    while (!text_same(pass->name, name)) {
        assert_true(++pass < profiler->passes + profiler->pass_count);
    }
    assert_int_equal(pass->traffic.read, read);
    assert_int_equal(pass->traffic.written, written);
}

TEST(bytes_follow_from_the_resources) {
    Profiler profiler = {.counts_bytes = true};
    profiler_begin_frame(&profiler);
    texture_clear(&first);
    store(&first);
    sample(&first);
    glEnable(GL_BLEND);
    sample(&first);
    glDisable(GL_BLEND);
    profiler_end_frame(&profiler);
    assert_traffic(&profiler, "set-up", 0, PICTURE_BYTES);
    assert_traffic(&profiler, "store.comp", BUFFER_BYTES, PICTURE_BYTES);
    // The target has half the bytes, and blending reads it too.
    assert_traffic(&profiler, "sample.frag", 2 * PICTURE_BYTES + PICTURE_BYTES / 2, PICTURE_BYTES);
    profiler_free(&profiler);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_pass_waits_only_for_what_it_needs),
        gl_test(a_store_waits_for_what_still_reads),
        gl_test(the_audit_misses_no_bit),
        gl_test(bytes_follow_from_the_resources),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
