// The effects that draw in ink on paper: threshold, contour and halftone.
#include "base/maths.h"
#include "support/test_node.h"

// The second is above the 540 rows at which they read a picture.
static const Size SIZES[] = {{150, 150}, {600, 600}};
enum { ALPHA = 3 };

typedef double Tone(double radius); // in frame heights from the centre

static double radius_of(Size size, int pixel) {
    int row = pixel / size.width;
    return hypot(pixel % size.width + 0.5 - size.width / 2.0, row + 0.5 - size.height / 2.0) /
           size.height;
}

// Of a green picture, on clear paper, so that alpha is how much ink there is.
static TestNode *printed(const char *effect, Size size, const char *settings, Tone *tone) {
    TestNode *tested = test_node_create(effect, size, 1, "backdrop=0");
    test_node_set(tested, settings);
    for (int i = 0; i < tested->pixel_count; i++) {
        float light = (float)pow(tone(radius_of(size, i)), 2);
        memcpy(tested->pixels[i], (float[]){0, light, 0, 1}, sizeof(float[4]));
    }
    texture_write(&tested->input, GL_FLOAT, tested->pixels);
    test_node_step(tested, 1);
    test_node_draw(tested);
    return tested;
}

// Between two radii, in square frame heights.
static double inked_area(const TestNode *tested, double inner, double outer) {
    double sum = 0;
    for (int i = 0; i < tested->pixel_count; i++) {
        double radius = radius_of(tested->output.size, i);
        sum += radius >= inner && radius < outer ? tested->pixels[i][ALPHA] : 0;
    }
    return sum / pow(tested->output.size.height, 2);
}

static double cone(double radius) {
    return fmax(1 - 2 * radius, 0);
}

TEST(a_threshold_cuts_at_its_level_with_an_edge_one_pixel_wide) {
    for (int i = 0; i < ARRAY_LENGTH(SIZES); i++) {
        TestNode *tested = printed("threshold", SIZES[i], "level=0.4", cone);
        for (int pixel = 0; pixel < tested->pixel_count; pixel++) {
            double inside = (0.3 - radius_of(SIZES[i], pixel)) * SIZES[i].height;
            assert_near(tested->pixels[pixel][ALPHA], clamp((float)inside + 0.5f, 0, 1), 0.2);
        }
        test_node_destroy(tested);
    }
}

TEST(ink_lies_on_paper_in_its_own_colour_or_the_pictures) {
    const struct {
        const char *settings;
        float middle[3], corner[3];
    } CASES[] = {
        {"ink=#f00;paper=#00f;backdrop=1;brightness=2", {2, 0, 0}, {0, 0, 2}},
        {"ink=#f00;paper=#00f;tint=1", {0, 1, 0}, {0, 0, 0}},
        {"ink=#f00;paper=#00f;backdrop=1;amount=0.5", {0.5f, 0.48f, 0}, {0, 0, 0.5f}},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        TestNode *tested = printed("threshold", SIZES[0], CASES[i].settings, cone);
        for (int channel = 0; channel < 3; channel++) {
            assert_near(tested->pixels[75 * 150 + 75][channel], CASES[i].middle[channel], 0.02);
            assert_near(tested->pixels[0][channel], CASES[i].corner[channel], 0.02);
        }
        test_node_destroy(tested);
    }
}

static double bowl(double radius) {
    return 4 * radius * radius;
}

TEST(contours_are_as_wide_on_a_steep_slope_as_on_a_gentle_one) {
    for (int i = 0; i < ARRAY_LENGTH(SIZES); i++) {
        TestNode *tested = printed("contour", SIZES[i], "levels=4;width=1;smoothing=0.3", bowl);
        for (int level = 0; level < 4; level++) {
            double radius = sqrt((level + 0.5) / 4) / 2;
            double area = inked_area(tested, radius - 0.015, radius + 0.015);
            assert_near(area / (TAU * radius), 0.01, 0.0005);
        }
        assert_near(inked_area(tested, 0.2, 0.29), 0, 0);
        test_node_destroy(tested);
    }
}

static double flat_tone;

static double flat(double radius) {
    (void)radius;
    return flat_tone;
}

TEST(halftone_marks_cover_as_much_as_there_is_light) {
    const char *MARKS[] = {"marks=dots", "marks=squares", "marks=crosses", "marks=lines",
                           "marks=rings"};
    const double LIGHTS[] = {0, 0.1, 0.5, 0.9, 1};
    for (int i = 0; i < ARRAY_LENGTH(MARKS) * ARRAY_LENGTH(LIGHTS); i++) {
        double light = LIGHTS[i % ARRAY_LENGTH(LIGHTS)];
        flat_tone = sqrt(light);
        char settings[64];
        snprintf(settings, sizeof settings, "%s;size=8;angle=30", MARKS[i / ARRAY_LENGTH(LIGHTS)]);
        TestNode *tested = printed("halftone", SIZES[0], settings, flat);
        assert_near(inked_area(tested, 0, 1), light, 0.03);
        test_node_destroy(tested);
    }
}

TEST(halftone_dots_are_sized_by_the_frame_and_turn_grey_when_too_fine) {
    flat_tone = 0.5;
    for (int i = 0; i < ARRAY_LENGTH(SIZES); i++) {
        TestNode *tested = printed("halftone", SIZES[i], "size=10", flat);
        double dot_radius = 0.1 * sqrt(0.25 / M_PI);
        for (int pixel = 0; pixel < tested->pixel_count; pixel++) {
            double radius = radius_of(SIZES[i], pixel);
            float inside = (float)((dot_radius - radius) * SIZES[i].height);
            if (radius < 0.05) {
                assert_near(tested->pixels[pixel][ALPHA], clamp(inside + 0.5f, 0, 1), 0.05);
            }
        }
        test_node_destroy(tested);
    }
    TestNode *fine = printed("halftone", SIZES[0], "size=1.2", flat);
    for (int pixel = 0; pixel < fine->pixel_count; pixel++) {
        assert_near(fine->pixels[pixel][ALPHA], 0.25, 0.01);
    }
    test_node_destroy(fine);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_threshold_cuts_at_its_level_with_an_edge_one_pixel_wide),
        gl_test(ink_lies_on_paper_in_its_own_colour_or_the_pictures),
        gl_test(contours_are_as_wide_on_a_steep_slope_as_on_a_gentle_one),
        gl_test(halftone_marks_cover_as_much_as_there_is_light),
        gl_test(halftone_dots_are_sized_by_the_frame_and_turn_grey_when_too_fine),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
