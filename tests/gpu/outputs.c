#include "param/value_text.h"
#include "support/stage_run.h"

enum { RED, GREEN, BLUE };

#define PLACES "{node: tests/shaders/places.fs}"
#define GREY(color) "{node: solid, color: '" color "'}"

static Frame first_output(const char *node, const char *settings) {
    Run run = start_with_stage(node, settings);
    Frame frame = play(&run, 1);
    stop(&run);
    return frame;
}

// Of places.fs: which quarter of the canvas is seen there.
static const char *quarter_at(const Frame *frame, double x, double y) {
    static const char *const NAMES[2][2] = {{"bottom left", "bottom right"},
                                            {"top left", "top right"}};
    return byte_at(frame, x, y, BLUE) < 100
               ? "black"
               : NAMES[byte_at(frame, x, y, GREEN) > 100][byte_at(frame, x, y, RED) > 100];
}

TEST(an_output_shows_its_region) {
    Frame frame = first_output(PLACES, "outputs: {a: {region: [0.4, 0.25, 0.9, 0.55]}}");
    assert_string_equal(quarter_at(&frame, 0.18, 0.81), "bottom left");
    assert_string_equal(quarter_at(&frame, 0.22, 0.81), "bottom right");
    assert_string_equal(quarter_at(&frame, 0.18, 0.86), "top left");
}

TEST(it_turns_by_quarters) {
    static const char *const TOP_RIGHT[][2] = {
        {"clockwise", "top left"}, {"half", "bottom left"}, {"anticlockwise", "bottom right"}};
    for (int i = 0; i < ARRAY_LENGTH(TOP_RIGHT); i++) {
        char *settings = text_format("projector: {turn: %s}", TOP_RIGHT[i][0]);
        Frame frame = first_output(PLACES, settings);
        assert_string_equal(quarter_at(&frame, 0.9, 0.9), TOP_RIGHT[i][1]);
        free(settings);
    }
}

TEST(later_outputs_lie_over_earlier_ones_on_one_display) {
    Run run = start_with_stage(PLACES, "outputs:\n"
                                       "  wall: {mask_left: 0.1}\n"
                                       "  inset: {region: [0, 0.6, 0.4, 1], top_left: [0.8, 0.2]}\n"
                                       "  elsewhere: {display: DP-9, region: [0.6, 0.6, 1, 1]}\n");
    play(&run, 1);
    Frame frame = draw_display(&run, 0);
    assert_string_equal(quarter_at(&frame, 0.05, 0.5), "black");
    assert_string_equal(quarter_at(&frame, 0.79, 0.1), "bottom right");
    assert_string_equal(quarter_at(&frame, 0.9, 0.22), "bottom right");
    assert_string_equal(quarter_at(&frame, 0.81, 0.18), "top left");
    frame = draw_display(&run, 2);
    assert_string_equal(quarter_at(&frame, 0.1, 0.1), "top right");
    stop(&run);
}

TEST(a_slice_of_an_led_wall_is_exact_to_the_pixel) {
    Frame whole = first_output("{node: physarum, count: 20000}", "{}");
    Frame slice =
        first_output("{node: physarum, count: 20000}",
                     "outputs: {a: {region: [0.5, 0.5, 0.75, 0.7], top_right: [0.25, 0.2]}}");
    assert_between(light(&whole), 5, 250);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < 3 * WIDTH; x++) {
            bool is_inside = x < 3 * WIDTH / 4 && y < HEIGHT / 5;
            int from = 3 * WIDTH * (y + HEIGHT / 2) + x + 3 * WIDTH / 2;
            assert_near(slice.bytes[3 * WIDTH * y + x], is_inside ? whole.bytes[from] : 0,
                        is_inside);
        }
    }
}

TEST(a_mesh_passes_through_its_points_and_curves_between_them) {
    Frame plain = first_output(PLACES, "{}");
    Frame even = first_output(PLACES, "projector: {mesh: 5x4}");
    assert_between(difference(&plain, &even), 0, 0.05);
    Frame bent =
        first_output(PLACES, "projector: {mesh: ['0 1, 0.3 0.6, 1 1', '0 0, 0.3 0, 1 0']}");
    assert_string_equal(quarter_at(&bent, 0.28, 0.57), "top left");
    assert_string_equal(quarter_at(&bent, 0.32, 0.57), "top right");
    assert_string_equal(quarter_at(&bent, 0.32, 0.28), "bottom right");
    assert_string_equal(quarter_at(&bent, 0.3, 0.63), "black");
    // On the parabolas, three quarters of the way along the top is at 0.6 0.7. A straight edge
    // would be at a height of 0.77 there.
    assert_string_equal(quarter_at(&bent, 0.6, 0.68), "top right");
    assert_string_equal(quarter_at(&bent, 0.6, 0.73), "black");
}

TEST(a_polygon_hides_either_side) {
#define NOTCHED "polygon: [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.5, 0.3], [0.1, 0.9]]"
    Frame kept = first_output(PLACES, "projector: {" NOTCHED "}");
    Frame cut = first_output(PLACES, "projector: {polygon_hides: inside, " NOTCHED "}");
    static const double SPOTS[][3] = {{0.2, 0.6, 1}, {0.8, 0.6, 1},  {0.5, 0.2, 1},
                                      {0.5, 0.4, 0}, {0.05, 0.5, 0}, {0.5, 0.05, 0}};
    for (int i = 0; i < ARRAY_LENGTH(SPOTS); i++) {
        assert_near(byte_at(&kept, SPOTS[i][0], SPOTS[i][1], BLUE), 128 * SPOTS[i][2], 1);
        assert_near(byte_at(&cut, SPOTS[i][0], SPOTS[i][1], BLUE), 128 * (1 - SPOTS[i][2]), 1);
    }
}

// What a projector with that gamma and black throws, averaged over a few rows against the dither.
static double thrown(const Frame *frame, int x, int y, double gamma, double black) {
    double sum = 0;
    for (int row = y - 4; row <= y + 4; row++) {
        sum += pow(frame->bytes[3L * (WIDTH * row + x)] / 255.0, gamma);
    }
    return black + (1 - black) * sum / 9;
}

// Four projectors, which overlap by 40 pixels across and 30 up. Gives how far the light on the wall
// strays, as a share of the least.
static double unevenness(const char *node, double gamma, double black, const char *rows) {
    enum { STEP_ACROSS = WIDTH - 40, STEP_UP = HEIGHT - 30 };
    Frame frames[4];
    for (int i = 0; i < 4; i++) {
        char *settings = text_format("projector: {overlap_%s: 0.25, overlap_%s: 0.333333, %s}",
                                     i % 2 ? "left" : "right", i / 2 ? "bottom" : "top", rows);
        frames[i] = first_output(node, settings);
        free(settings);
    }
    double least = INFINITY;
    double most = 0;
    static const int HEIGHTS[] = {20, STEP_UP + 5, STEP_UP + 15, STEP_UP + 24, HEIGHT + 20};
    for (const int *y = HEIGHTS; y < HEIGHTS + ARRAY_LENGTH(HEIGHTS); y++) {
        for (int x = 0; x < STEP_ACROSS + WIDTH; x++) {
            double sum = 0;
            for (int i = 0; i < 4; i++) {
                int own[2] = {x - i % 2 * STEP_ACROSS, *y - i / 2 * STEP_UP};
                bool reaches = own[0] >= 0 && own[0] < WIDTH && own[1] >= 0 && own[1] < HEIGHT;
                sum += reaches ? thrown(&frames[i], own[0], own[1], gamma, black) : 0;
            }
            least = fmin(least, sum);
            most = fmax(most, sum);
        }
    }
    print_message("%s, %s: the light strays by %.1f%%\n", node, rows, 100 * (most / least - 1));
    return most / least - 1;
}

TEST(overlaps_add_up_to_even_light) {
    assert_between(unevenness(GREY("#ddd"), 2.2, 0, ""), 0, 0.03);
    assert_between(unevenness(GREY("#666"), 2.2, 0, ""), 0, 0.03);
    assert_between(unevenness(GREY("#aaa"), 2.6, 0, "blend_gamma: 2.6"), 0, 0.03);
    assert_between(unevenness(GREY("#aaa"), 2.6, 0, ""), 0.1, 1);
}

TEST(so_does_black_once_it_is_matched) {
    double black = pow(0.15, 2.2);
    assert_between(unevenness(GREY("#000"), 2.2, black, ""), 2.9, 3.1);
    assert_between(unevenness(GREY("#000"), 2.2, black, "black_match: 0.15"), 0, 0.03);
    assert_between(unevenness(GREY("#555"), 2.2, black, "black_match: 0.15"), 0, 0.03);
}

TEST(a_blackout_is_black_on_every_output) {
    Run run = start_with_stage(PLACES, "outputs: {a: {black_level: 0.1}, b: {overlap_left: 0.2, "
                                       "black_match: 0.1, test_card: on, top_left: [0.6, 0.4]}}");
    set(run.show, "/master/blackout", "on");
    play(&run, 1);
    Frame frame = draw_display(&run, 0);
    assert_near(light(&frame), 0, 0);
    stop(&run);
}

// From the middle, along the row or column beside the cross, to the circle's white.
static int radius(const Frame *frame, int step_x, int step_y) {
    int steps = 8;
    for (const uint8_t *at = NULL; !at || at[RED] < 110 || at[GREEN] < 110 || at[BLUE] < 110;
         steps++) {
        at = &frame->bytes[3L * (WIDTH * (HEIGHT / 2 + 1 + steps * step_y) + WIDTH / 2 + 1 +
                                 steps * step_x)];
    }
    return steps;
}

TEST(the_test_card_is_stretched_as_the_picture_is) {
    Run run = start_with_stage(PLACES, "projector: {test_card: on}");
    Frame round = play(&run, 1);
    assert_near(radius(&round, 1, 0), 0.45 * HEIGHT, 2);
    run.engine.wanted.size = (Size){120, 90};
    Frame stretched = play(&run, 1);
    assert_near(radius(&stretched, 1, 0), 0.45 * HEIGHT * WIDTH / 120, 2);
    stop(&run);
}

TEST(the_test_card_spans_the_canvas_and_names_each_output) {
    Frame left = first_output(PLACES, "outputs: {a: {test_card: on, region: [0, 0, 0.5, 1]}}");
    Frame right = first_output(PLACES, "outputs: {a: {test_card: on, region: [0.5, 0, 1, 1]}}");
    Frame named = first_output(PLACES, "outputs: {b: {test_card: on, region: [0.5, 0, 1, 1]}}");
    assert_near(byte_at(&left, 0.7, 0.65, RED), 191, 1); // the first of the colours
    assert_near(byte_at(&left, 0.7, 0.65, BLUE), 0, 0);
    assert_near(byte_at(&right, 0.3, 0.65, RED), 0, 0); // and the last
    assert_near(byte_at(&right, 0.3, 0.65, BLUE), 191, 1);
    assert_between(difference(&right, &named), 0.1, 2);
}

static void assert_levels(const LightLevels levels, int red, int green, int blue) {
    assert_near(levels[RED], red, 1);
    assert_near(levels[GREEN], green, 1);
    assert_near(levels[BLUE], blue, 1);
}

TEST(lights_take_the_colours_under_them) {
    Run run = start_with_stage(
        PLACES, "lights:\n"
                "  back: {pixels: 300, line: [1, 0.8, 0, 0.8], gamma: 1}\n"
                "  grid: {pixels: 2x2, region: [0.1, 0.1, 0.9, 0.9], gamma: 1, cap: 0.5}\n"
                "  lamp: {point: [0.5, 0.2], size: 0.3, brightness: 0.5}\n");
    const LightLevels *levels = play_lights(&run);
    assert_levels(levels[0], 191, 191, 128);
    assert_levels(levels[145], 191, 191, 128);
    assert_levels(levels[155], 0, 191, 128);
    assert_levels(levels[299], 0, 191, 128);
    assert_near(levels[300][RED] + levels[300][GREEN], 0, 12);
    assert_near(levels[301][RED] - levels[301][GREEN], 95, 12);
    assert_near(levels[302][GREEN] - levels[302][RED], 95, 12);
    assert_near(levels[303][BLUE], 64, 1);
    assert_near(levels[304][RED], 0.5 * 255 * color_to_linear(0.75f) / 2, 3); // half of it is red
    assert_near(levels[304][BLUE], 0.5 * 255 * pow(0.5, 2.2), 1);

    set(run.show, "/projector/test_card", "on");
    levels = play_lights(&run);
    assert_true(levels[0][RED] > 150 && levels[150][GREEN] > 150 && levels[299][BLUE] > 150);
    assert_int_equal(levels[0][GREEN] + levels[150][BLUE] + levels[299][RED], 0);

    set(run.show, "/master/blackout", "on");
    levels = play_lights(&run);
    for (int i = 0; i < 305; i++) {
        assert_int_equal(levels[i][RED] + levels[i][GREEN] + levels[i][BLUE], 0);
    }
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(an_output_shows_its_region),
        gl_test(it_turns_by_quarters),
        gl_test(later_outputs_lie_over_earlier_ones_on_one_display),
        gl_test(a_slice_of_an_led_wall_is_exact_to_the_pixel),
        gl_test(a_mesh_passes_through_its_points_and_curves_between_them),
        gl_test(a_polygon_hides_either_side),
        gl_test(overlaps_add_up_to_even_light),
        gl_test(so_does_black_once_it_is_matched),
        gl_test(a_blackout_is_black_on_every_output),
        gl_test(the_test_card_is_stretched_as_the_picture_is),
        gl_test(the_test_card_spans_the_canvas_and_names_each_output),
        gl_test(lights_take_the_colours_under_them),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
