#include "render/compositor.h"
#include "render/master.h"
#include "support/test_node.h"
#include "support/test_show.h"

enum { SIDE = 32, PIXELS = SIDE * SIDE };

static Compositor compositor;

static void begin(void) {
    Reason reason;
    compositor = (Compositor){.programs = test_compiled(&COMPOSITOR_SHADERS)->programs};
    assert_true(compositor_resize(&compositor, (Size){SIDE, SIDE}, &reason));
}

static void end(void) {
    compositor_free(&compositor);
}

static const Texture *flat(float light, float alpha) {
    const Texture *picture = compositor_borrow(&compositor);
    target_bind(picture);
    glClearBufferfv(GL_COLOR, 0, (float[]){light, light, light, alpha});
    return picture;
}

static float blend(const char *name, const Texture *below, const Texture *above, float opacity) {
    int mode = 0;
    while (!text_same(BLEND_CHOICES[mode].name, name)) {
        mode++;
    }
    static float pixels[PIXELS][4];
    Stack stack = {0};
    compositor_lay(&compositor, &stack, below, 0, 1);
    compositor_lay(&compositor, &stack, above, mode, opacity);
    const Texture *result = compositor_flatten(&compositor, &stack);
    texture_read(result, GL_RGBA, GL_FLOAT, pixels);
    compositor_return(&compositor, result);
    return pixels[0][0];
}

TEST(each_blend_mode_gives_its_formula) {
    static const struct {
        const char *name;
        float result; // of 0.25 over 0.5
        float bright; // of 3 over 3
    } MODES[] = {
        {"normal", 0.25f, 3},    {"add", 0.75f, 6},    {"screen", 0.625f, 5},
        {"multiply", 0.125f, 9}, {"lighten", 0.5f, 3}, {"difference", 0.25f, 0},
    };
    begin();
    for (int i = 0; i < ARRAY_LENGTH(MODES); i++) {
        const char *name = MODES[i].name;
        assert_near(blend(name, flat(0.5f, 1), flat(0.25f, 1), 1), MODES[i].result, 1e-3);
        assert_near(blend(name, flat(0.5f, 1), flat(0.25f, 1), 0.5f), (0.5 + MODES[i].result) / 2,
                    1e-3);
        assert_near(blend(name, flat(3, 1), flat(3, 1), 1), MODES[i].bright, 1e-2);
        assert_near(blend(name, flat(0.5f, 1), flat(0, 0), 1), 0.5, 1e-3);
        assert_near(blend(name, flat(0, 0), flat(0.25f, 1), 0.5f), 0.125, 1e-3);
        assert_near(blend(name, NULL, flat(0.25f, 1), 0.5f), 0.125, 1e-3);
    }
    end();
}

TEST(a_stack_of_any_height_gives_what_blending_pair_by_pair_does) {
    begin();
    for (int height = 1; height <= 2 * MOST_SHEETS; height++) {
        float pixels[2][PIXELS][4];
        for (int by_pairs = 0; by_pairs < 2; by_pairs++) {
            Stack stack = {0};
            for (int i = 0; i < height; i++) {
                compositor_lay(&compositor, &stack, flat(0.3f + 0.2f * (float)i, 0.8f),
                               (i + height) % 6, 0.9f);
                if (by_pairs) {
                    compositor_flatten(&compositor, &stack);
                }
            }
            const Texture *result = compositor_flatten(&compositor, &stack);
            texture_read(result, GL_RGBA, GL_FLOAT, pixels[by_pairs]);
            compositor_return(&compositor, result);
        }
        assert_between(pixels[0][0][0], 0.01, 10);
        assert_near(pixels[0][0][0], pixels[1][0][0], 0.01);
        assert_near(pixels[0][0][3], pixels[1][0][3], 0.01);
    }
    end();
}

// The mean of the dithered bytes.
static double present(float light, float brightness) {
    Scope scope = {0};
    Texture output = scope_texture(&scope, GL_RGBA8, (Size){SIDE, SIDE});
    Show *show = empty_show();
    Master master;
    assert_true(master_init(&master, test_compiled(&MASTER_SHADERS)->programs));
    const Texture *picture = flat(light, 1);
    master_present(
        &master,
        &(MasterFrame){&show->mixer.master, &show->stage, {picture, .brightness = brightness}, 1},
        0, &(Targets){.displays = {&output}});
    compositor_return(&compositor, picture);
    master_free(&master);
    free_show(show);
    uint8_t bytes[PIXELS];
    texture_read(&output, GL_RED, GL_UNSIGNED_BYTE, bytes);
    scope_free(&scope);
    double sum = 0;
    for (int i = 0; i < PIXELS; i++) {
        sum += bytes[i];
    }
    return sum / PIXELS;
}

static double srgb_byte(double light) {
    return 255 * (1.055 * pow(light, 1 / 2.4) - 0.055);
}

TEST(the_master_keeps_black_black_and_rolls_off_only_above_the_knee) {
    begin();
    assert_near(present(0, 1), 0, 0);
    assert_near(present(5, 0), 0, 0);
    // Between two bytes: only dither can give these means.
    assert_near(present(0.25f, 1), srgb_byte(0.25), 0.1);
    assert_near(present(0.5f, 1), srgb_byte(0.5), 0.1);
    assert_near(present(1.5f, 0.5f), srgb_byte(0.75), 0.1);
    assert_between(present(1, 1), srgb_byte(0.8), present(2, 1) - 1);
    assert_between(present(2, 1), 0, 253);
    end();
}

TEST(bloom_spreads_a_spark_the_same_at_any_size) {
    double glow[2];
    for (int i = 0; i < 2; i++) {
        int side = i ? 800 : 200;
        TestNode *bloom = test_node_create("bloom", (Size){side, side}, 1, "amount=1");
        target_bind(&bloom->input);
        glEnable(GL_SCISSOR_TEST);
        glScissor(side * 49 / 100, side * 49 / 100, side / 50, side / 50);
        glClearBufferfv(GL_COLOR, 0, (float[]){8, 8, 8, 1});
        glDisable(GL_SCISSOR_TEST);
        test_node_draw(bloom);
        glow[i] = bloom->pixels[side / 2 * side + side * 55 / 100][0];
        assert_near(bloom->pixels[0][0], 0, 0);
        test_node_destroy(bloom);
    }
    assert_between(glow[0], 0.005, 1);
    assert_near(glow[1] / glow[0], 1, 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(each_blend_mode_gives_its_formula),
        gl_test(a_stack_of_any_height_gives_what_blending_pair_by_pair_does),
        gl_test(the_master_keeps_black_black_and_rolls_off_only_above_the_knee),
        gl_test(bloom_spreads_a_spark_the_same_at_any_size),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
