#include "base/hash.h"
#include "support/test_node.h"
#include "support/test_show.h"

static const Size FRAME = {48, 27};

// Spheres must be large to show in so small a frame.
static const char *settings_for(const NodeSpec *spec) {
    if (text_same(spec->name, "reaction") || text_same(spec->name, "fluid")) {
        return "rows=48";
    }
    if (text_same(spec->name, "aquarium")) {
        return "count=100;coral=0.02";
    }
    return text_same(spec->name, "particles") ? "count=1000;size=0.1"
           : text_same(spec->name, "swarm")   ? "count=400;samples=64;rate=60"
                                              : "";
}

static TestNode *create(const NodeSpec *spec, Size size) {
    TestNode *tested = test_node_of(spec, size, settings_for(spec));
    tested->progress = 0.3f;
    target_bind(&tested->input);
    glClearBufferfv(GL_COLOR, 0, (float[]){900, 0.5f, 0, 1});
    glEnable(GL_SCISSOR_TEST); // an edge, for the effects that look for one
    glScissor(0, 0, size.width / 3, size.height / 3);
    glClearBufferfv(GL_COLOR, 0, (float[]){0, 0.1f, 0.2f, 0.5f});
    glDisable(GL_SCISSOR_TEST);
    return tested;
}

static TestNode *wire_all(TestNode *tested) {
    for (int row = 0; row < tested->knobs.table.count; row++) {
        tested->instance->node.inputs[row].texture = tested->input;
    }
    return tested;
}

static void turn(TestNode *tested, int index, float travel) {
    float number = param_from_travel(&tested->knobs.table.rows[index], travel);
    knobs_set(&tested->knobs, index, &(ParamValue){.part = {number, number, number}});
}

// Gives the picture's total light.
static double check_finite(TestNode *tested, const char *what) {
    test_node_step(tested, 3);
    test_node_draw(tested);
    double light = 0;
    for (int i = 0; i < tested->pixel_count; i++) {
        const float *pixel = tested->pixels[i];
        light += pixel[0] + pixel[1] + pixel[2];
        if (!isfinite(light) || fminf(pixel[0], fminf(pixel[1], pixel[2])) < 0 ||
            !(pixel[3] >= 0 && pixel[3] <= 1)) {
            fail_msg("%s gives the pixel %g %g %g %g", what, pixel[0], pixel[1], pixel[2],
                     pixel[3]);
        }
    }
    return light;
}

TEST(every_parameter_at_both_ends_gives_a_finite_picture) {
    NodeSpecs nodes = test_nodes();
    for (int node = 0; node_spec_at(nodes, node); node++) {
        ParamTable table = node_spec_at(nodes, node)->params;
        for (int row = 0; row < table.count; row++) {
            TestNode *tested = create(node_spec_at(nodes, node), FRAME);
            for (int end = 0; end <= 1; end++) {
                turn(tested, row, (float)end);
                if (table.rows[row].flags & PARAM_REALLOCATES) {
                    test_node_rebuild(tested);
                }
                check_finite(wire_all(tested), table.rows[row].name);
            }
            test_node_destroy(tested);
        }
    }
}

TEST(no_mix_of_ends_leaves_a_node_dead) {
    NodeSpecs nodes = test_nodes();
    for (int node = 0; node_spec_at(nodes, node); node++) {
        TestNode *tested = create(node_spec_at(nodes, node), FRAME);
        test_node_step(tested, 300);
        double healthy = check_finite(tested, "the defaults");
        for (uint32_t trial = 0; trial < 150; trial++) {
            for (int row = 0; row < tested->knobs.table.count; row++) {
                turn(tested, row, (float)(hash_pair(trial, row) & 1));
            }
            check_finite(tested, node_spec_at(nodes, node)->name);
        }
        knobs_restore(&tested->knobs);
        test_node_set(tested, settings_for(node_spec_at(nodes, node)));
        test_node_step(tested, 900);
        assert_between(check_finite(tested, "the defaults again"), 0.2 * healthy, 5 * healthy);
        test_node_destroy(tested);
    }
}

TEST(the_thinnest_frames_work) {
    NodeSpecs nodes = test_nodes();
    const Size sizes[] = {{1, 1}, {2000, 1}, {1, 2000}};
    for (int i = 0; node_spec_at(nodes, i / 3); i++) {
        TestNode *tested = create(node_spec_at(nodes, i / 3), sizes[i % 3]);
        check_finite(tested, "a thin frame");
        test_node_destroy(tested);
    }
}

TEST(what_the_gpu_cannot_hold_is_refused) {
    Scope scope = {0};
    scope_texture(&scope, GL_RGBA16F, (Size){1 << 20, 4});
    assert_true(scope.failed);
    assert_contains(scope.reason.text, "cannot hold");
    scope_free(&scope);
}

// Without this, the check for OpenGL errors in every test could be deaf.
TEST(a_misuse_of_opengl_is_noticed) {
    glBindTexture(GL_TEXTURE_2D, 987654);
    assert_int_equal(expect_no_gl_errors(state), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(every_parameter_at_both_ends_gives_a_finite_picture),
        gl_test(no_mix_of_ends_leaves_a_node_dead),
        gl_test(the_thinnest_frames_work),
        gl_test(what_the_gpu_cannot_hold_is_refused),
        gl_test(a_misuse_of_opengl_is_noticed),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
