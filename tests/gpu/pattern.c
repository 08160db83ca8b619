#include "base/maths.h"
#include "support/test_node.h"

static const Size SMALL = {160, 90};
enum { ALPHA = 3, TICKS_A_BEAT = 30 };

static TestNode *pattern_at(Size size, const char *settings) {
    TestNode *tested = test_node_create("pattern", size, 1, settings);
    tested->signals.bpm = 120;
    return tested;
}

static void play(TestNode *tested, int ticks) {
    for (int i = 0; i < ticks; i++) {
        tested->signals.beat = (double)tested->signals.tick / TICKS_A_BEAT;
        test_node_step(tested, 1);
    }
    test_node_draw(tested);
}

static double cover_at(const TestNode *tested, int x, int y) {
    return tested->pixels[y * tested->output.size.width + x][ALPHA];
}

// Over the columns from `left` up to `right`.
static double mean_cover(const TestNode *tested, int left, int right) {
    double sum = 0;
    for (int y = 0; y < tested->output.size.height; y++) {
        for (int x = left; x < right; x++) {
            sum += cover_at(tested, x, y);
        }
    }
    return sum / (right - left) / tested->output.size.height;
}

// Where upright bars that are `period` pixels apart stand, in periods to the right of the centre.
static double phase_of(const TestNode *tested, int left, int period) {
    double sum[2] = {0};
    for (int x = left; x < left + period; x++) {
        double angle = TAU * (x + 0.5 - tested->output.size.width / 2.0) / period;
        sum[0] += cover_at(tested, x, 0) * cos(angle);
        sum[1] += cover_at(tested, x, 0) * sin(angle);
    }
    return atan2(sum[1], sum[0]) / TAU;
}

// The shapes, as plain statements about a point in short sides from the centre.
static bool on_line(double across, double spacing) {
    return fabs(across / spacing - round(across / spacing)) < 0.15;
}

static bool on_bars(double x, double y) {
    return on_line(x * cos(TAU / 18) + y * sin(TAU / 18), 0.2);
}

static bool on_grid(double x, double y) {
    return on_bars(x, y) || on_bars(y, -x);
}

static bool on_rings(double x, double y) {
    return on_line(hypot(x, y), 0.2);
}

static bool on_cut_rings(double x, double y) {
    return on_rings(x, y) && fabs(fraction(atan2(x, y) / TAU * 8) - 0.5) < 0.4;
}

static bool on_square_tunnel(double x, double y) {
    return on_line(0.25 / fmax(fabs(x), fabs(y)), 0.4);
}

static bool on_rays(double x, double y) {
    return on_line(atan2(x, y) / 2, 0.2);
}

static bool on_scan(double x, double y) {
    return on_bars(y, -x);
}

static double supersampled(bool (*is_on)(double, double), Size size, int x, int y) {
    enum { SAMPLES = 12 };
    double side = size_short_side(size);
    int count = 0;
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            count += is_on((x + (column + 0.5) / SAMPLES - size.width / 2.0) / side,
                           (y + (row + 0.5) / SAMPLES - size.height / 2.0) / side);
        }
    }
    return (double)count / (SAMPLES * SAMPLES);
}

TEST(edges_match_a_supersampled_picture_at_any_size) {
    const struct {
        const char *settings;
        bool (*is_on)(double, double);
    } SHAPES[] = {
        {"rotation=20", on_bars},
        {"shape=grid;rotation=20", on_grid},
        {"shape=rings", on_rings},
        {"shape=rings;segments=8", on_cut_rings},
        {"shape=tunnel;corners=1;spacing=40", on_square_tunnel},
        {"shape=rays", on_rays},
        {"shape=scan;rotation=20", on_scan},
    };
    const Size SIZES[] = {SMALL, {180, 250}};
    for (int i = 0; i < 2 * ARRAY_LENGTH(SHAPES); i++) {
        Size size = SIZES[i % 2];
        TestNode *tested = pattern_at(size, "spacing=20;width=0.3");
        test_node_set(tested, SHAPES[i / 2].settings);
        test_node_draw(tested);
        double worst = 0;
        double sum = 0;
        int edges = 0;
        for (int pixel = 0; pixel < tested->pixel_count; pixel++) {
            int x = pixel % size.width;
            int y = pixel / size.width;
            // Nearer the centre, a tunnel's lines and the rays are too fine to have edges.
            if (hypot(x - size.width / 2.0, y - size.height / 2.0) > 0.35 * size_short_side(size)) {
                double exact = supersampled(SHAPES[i / 2].is_on, size, x, y);
                double error = fabs(cover_at(tested, x, y) - exact);
                worst = fmax(worst, error);
                sum += error;
                edges += exact > 0 && exact < 1;
            }
        }
        assert_between(sum / edges, 0, 0.025);
        assert_between(worst, 0, 0.3); // at a corner
        test_node_destroy(tested);
    }
}

TEST(lines_finer_than_pixels_are_an_even_grey) {
    const struct {
        const char *settings;
        double grey;
    } CASES[] = {
        {"spacing=2.1", 0.3},
        {"spacing=1.15;rotation=7", 0.3},
        {"shape=rings;spacing=0.6", 0.3},
        {"shape=scan;spacing=1.2", 0.3},
        {"shape=grid;spacing=1.3", 1 - 0.7 * 0.7},
        {"lit=random;share=0.4;variety=1", 0.3 * 0.4 * 0.5},
        {"lit=chase;group=6;share=0.5;segments=200", 0.3 * 0.8 / 3},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        TestNode *tested = pattern_at(SMALL, "spacing=1;width=0.3");
        test_node_set(tested, CASES[i].settings);
        test_node_draw(tested);
        for (int pixel = 0; pixel < tested->pixel_count; pixel++) {
            assert_near(tested->pixels[pixel][ALPHA], CASES[i].grey, 0.01);
        }
        // It is the grey that the same lines come to when they can be seen.
        TestNode *large = pattern_at((Size){1000, 400}, "spacing=1;width=0.3");
        test_node_set(large, CASES[i].settings);
        test_node_draw(large);
        assert_near(mean_cover(large, 0, 1000) / CASES[i].grey, 1, 0.15);
        test_node_destroy(large);
        test_node_destroy(tested);
    }
}

// 18 pixels apart.
#define BARS "spacing=20;width=0.4;stride=0.1;"

TEST(it_steps_on_its_division_and_for_a_hand) {
    const struct {
        const char *settings;
        int ticks;
    } DIVISIONS[] = {
        {BARS "snap=1", 30}, {BARS "snap=1;every=eighth", 15}, {BARS "snap=1;every=bar", 120}};
    for (int i = 0; i < ARRAY_LENGTH(DIVISIONS); i++) {
        TestNode *tested = pattern_at(SMALL, DIVISIONS[i].settings);
        play(tested, 1);
        for (int step = 0; step < 3; step++) {
            play(tested, DIVISIONS[i].ticks - 1);
            assert_near(phase_of(tested, 0, 18), 0.1 * step, 0.003);
            play(tested, 1);
            assert_near(phase_of(tested, 0, 18), 0.1 * (step + 1), 0.003);
        }
        test_node_set(tested, "every=never");
        play(tested, 130);
        assert_near(phase_of(tested, 0, 18), 0.3, 0.003);
        test_node_set(tested, "step=1");
        play(tested, 5);
        assert_near(phase_of(tested, 0, 18), 0.4, 0.003);
        test_node_destroy(tested);
    }
}

TEST(a_glide_is_even_and_no_knob_or_rebuild_makes_it_jump) {
    TestNode *tested = pattern_at(SMALL, BARS "snap=0");
    play(tested, TICKS_A_BEAT);
    for (int third = 1; third <= 4; third++) {
        play(tested, TICKS_A_BEAT / 3);
        assert_near(phase_of(tested, 0, 18), 0.1 * third / 3, 0.003);
    }
    test_node_set(tested, "stride=0.2;speed=0.3;every=bar");
    test_node_rebuild(tested);
    play(tested, 1);
    assert_near(phase_of(tested, 0, 18), 0.4 / 3 + 0.3 / 60 + 0.2 / 120, 0.003);
    test_node_destroy(tested);
}

TEST(a_frozen_deck_drops_its_steps) {
    TestNode *tested = pattern_at(SMALL, BARS "snap=1");
    play(tested, 20);
    tested->instance->node.speed = 0;
    tested->signals.beat = 1.1;
    tested->signals.tick = 35;
    instance_tick(tested->instance, tested->knobs.effective, 0);
    tested->instance->node.speed = 1;
    play(tested, 5);
    assert_near(phase_of(tested, 0, 18), 0, 0.003);
    test_node_destroy(tested);
}

// A bit for each of 31 bars, which are 5 pixels apart, from the left.
static unsigned lit_bars(const TestNode *tested) {
    unsigned bits = 0;
    for (int bar = 0; bar < 31; bar++) {
        bits |= (unsigned)(cover_at(tested, 5 + 5 * bar, 0) > 0.9) << bar;
    }
    return bits;
}

#define LAMPS "spacing=5.55556;width=0.8;stride=0;snap=1;"

TEST(a_step_moves_a_chase_on_and_picks_anew) {
    TestNode *tested = pattern_at(SMALL, LAMPS "lit=chase;group=8;share=0");
    play(tested, 1);
    assert_int_equal(lit_bars(tested), 0x00808080);
    play(tested, TICKS_A_BEAT);
    assert_int_equal(lit_bars(tested), 0x01010101);

    test_node_set(tested, "lit=random;share=0.25");
    unsigned before = 0;
    double cover = 0;
    for (int beat = 0; beat < 20; beat++) {
        play(tested, TICKS_A_BEAT / 2);
        unsigned picked = lit_bars(tested);
        assert_int_not_equal(picked, before);
        cover += mean_cover(tested, 0, SMALL.width) / 20;
        before = picked;
        play(tested, TICKS_A_BEAT / 2 - 1);
        assert_int_equal(lit_bars(tested), picked);
        play(tested, 1);
    }
    assert_near(cover, 0.8 * 0.25, 0.04);
    test_node_destroy(tested);
}

TEST(a_spectrum_lights_each_band_as_far_as_it_is_loud) {
    TestNode *tested = pattern_at(SMALL, LAMPS "lit=spectrum;group=15");
    tested->signals.bands[3] = 1;
    play(tested, 1);
    assert_int_equal(lit_bars(tested), 1 << (15 - 3) | 1 << (15 + 3));
    test_node_set(tested, "segments=10;gap=0");
    tested->signals.bands[6] = 0.4f;
    play(tested, 1);
    assert_near(mean_cover(tested, 110, 111), 0.4, 0.02);
    assert_near(cover_at(tested, 110, 45), 1, 0.01);
    test_node_destroy(tested);
}

static bool right_half(double x, double y) {
    (void)y;
    return x > 0.5;
}

static TestNode *fed(const char *input, const char *settings) {
    TestNode *tested = pattern_at(SMALL, settings);
    test_node_wire(tested, input, right_half);
    test_node_draw(tested);
    return tested;
}

TEST(a_layer_bends_thickens_and_lights_the_lines) {
    TestNode *bent = fed("bend", BARS "bend_strength=5");
    assert_near(phase_of(bent, 0, 18), 0, 0.003);
    assert_near(phase_of(bent, 100, 18), 0.25, 0.003);
    test_node_destroy(bent);

    const struct {
        const char *input, *settings;
        double in_dark, in_light;
    } CASES[] = {
        {"thicken", BARS "thicken_strength=0.3", 0.4, 0.7},
        {"thicken", BARS "thicken_strength=-0.3", 0.4, 0.1},
        {"light", BARS "light_strength=0.75", 0.1, 0.4},
        {"light", BARS "light_strength=-1", 0.4, 0},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        TestNode *tested = fed(CASES[i].input, CASES[i].settings);
        assert_near(mean_cover(tested, 0, 72), CASES[i].in_dark, 0.005);
        assert_near(mean_cover(tested, 88, 160), CASES[i].in_light, 0.005);
        test_node_destroy(tested);
    }
}

static bool under_the_middle_line(double x, double y) {
    return x > 0.5 && fabs(y - 0.5) < 0.05;
}

TEST(a_lifted_scan_line_hides_those_behind_it) {
    TestNode *tested = pattern_at(SMALL, "shape=scan;spacing=10;width=0.3;bend_strength=25");
    test_node_wire(tested, "bend", under_the_middle_line);
    test_node_draw(tested);
    // Lines are 9 rows apart, and the one at row 45 is lifted by 22.5.
    for (int row = 36; row <= 72; row += 9) {
        assert_near(cover_at(tested, 40, row), 1, 0.01);
        assert_near(cover_at(tested, 120, row), row == 36 || row == 72, 0.01);
    }
    assert_near(cover_at(tested, 120, 67), 1, 0.01);
    test_node_destroy(tested);
}

TEST(its_ground_is_clear_until_it_has_a_backdrop) {
    TestNode *tested = pattern_at(SMALL, BARS "palette=#0000ff #ff0000");
    for (int backdrop = 0; backdrop < 2; backdrop++) {
        test_node_draw(tested);
        for (int x = 0; x < SMALL.width; x++) {
            const float *pixel = tested->pixels[x];
            assert_near(pixel[2], backdrop * (1 - pixel[0]), 0.002);
            assert_near(pixel[ALPHA], backdrop ? 1 : pixel[0], 0.002);
        }
        test_node_set(tested, "backdrop=1");
    }
    test_node_destroy(tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(edges_match_a_supersampled_picture_at_any_size),
        gl_test(lines_finer_than_pixels_are_an_even_grey),
        gl_test(it_steps_on_its_division_and_for_a_hand),
        gl_test(a_glide_is_even_and_no_knob_or_rebuild_makes_it_jump),
        gl_test(a_frozen_deck_drops_its_steps),
        gl_test(a_step_moves_a_chase_on_and_picks_anew),
        gl_test(a_spectrum_lights_each_band_as_far_as_it_is_loud),
        gl_test(a_layer_bends_thickens_and_lights_the_lines),
        gl_test(a_lifted_scan_line_hides_those_behind_it),
        gl_test(its_ground_is_clear_until_it_has_a_backdrop),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
