// Frames that are not 16:9.
#include "base/maths.h"
#include "base/text.h"
#include "support/test_node.h"

static const Size USUAL = {96, 54}, STRIP = {288, 54}, PORTRAIT = {54, 96};

typedef struct {
    const char *node;
    const char *settings;
    const char *trigger; // set once it has started
} Subject;

#define BALL                                                                                       \
    "count=2000;size=0.05;emitter=shell;emitter_position=0 0 0;emitter_size=1.3;curl=0;rise=0;"
#define GLOBE "shape=globe;height=0;camera_distance=3;ground_color=#fff;fog=0;"
#define RING "spawn=ring;spawn_size=35;step_size=0.03;backdrop=0;"

static const Subject SUBJECTS[] = {
    {"particles", BALL, ""},
    {"relief", GLOBE, ""},
    {"physarum", RING, ""},
    {"swarm", "count=500;look=spheres;size=0.02;", ""},
    {"aquarium", "count=100;size=0.3;terrain=off;water=off;predators=0;camera_distance=9;", ""},
    {"fluid", "rows=32;jet_layout=ring;jets=8;jet_size=6;", ""},
};

static TestNode *drawn(Subject subject, Size size, const char *more) {
    char *settings = text_format("%s%s", subject.settings, more);
    TestNode *tested = test_node_create(subject.node, size, 1, settings);
    free(settings);
    test_node_set(tested, subject.trigger);
    test_node_step(tested, 3);
    test_node_draw(tested);
    return tested;
}

// What is lit between two shares of the width, in pixels.
typedef struct {
    int area;
    int left, right, bottom, top;
} Patch;

static Patch patch_of(const TestNode *tested, double from, double to) {
    Size size = tested->output.size;
    Patch patch = {.left = size.width, .bottom = size.height};
    for (int y = 0; y < size.height; y++) {
        for (int x = (int)(from * size.width); x < (int)(to * size.width); x++) {
            const float *pixel = tested->pixels[y * size.width + x];
            if (pixel[0] + pixel[1] + pixel[2] > 0.01f) {
                patch = (Patch){patch.area + 1, x < patch.left ? x : patch.left,
                                x >= patch.right ? x + 1 : patch.right,
                                y < patch.bottom ? y : patch.bottom, y + 1};
            }
        }
    }
    return patch;
}

static Patch whole_patch(Subject subject, Size size, const char *more) {
    TestNode *tested = drawn(subject, size, more);
    Patch patch = patch_of(tested, 0, 1);
    test_node_destroy(tested);
    return patch;
}

TEST(each_third_of_a_strip_is_about_as_full_as_a_usual_frame) {
    for (int i = 0; i < ARRAY_LENGTH(SUBJECTS); i++) {
        print_message("%s\n", SUBJECTS[i].node);
        double usual = whole_patch(SUBJECTS[i], USUAL, "").area;
        TestNode *strip = drawn(SUBJECTS[i], STRIP, "");
        for (int third = 0; third < 3; third++) {
            assert_between(patch_of(strip, third / 3.0, (third + 1) / 3.0).area / usual, 0.5, 2);
        }
        test_node_destroy(strip);
    }
}

TEST(a_subject_stands_alone_at_21_9_and_without_repeat) {
    for (int i = 0; i < ARRAY_LENGTH(SUBJECTS); i++) {
        print_message("%s\n", SUBJECTS[i].node);
        Patch usual = whole_patch(SUBJECTS[i], USUAL, "");
        Patch wider = whole_patch(SUBJECTS[i], (Size){126, 54}, "");
        Patch alone = whole_patch(SUBJECTS[i], STRIP, "repeat=off");
        assert_near(wider.right - wider.left, usual.right - usual.left, 6);
        assert_near(alone.right - alone.left, usual.right - usual.left, 6);
    }
}

TEST(a_subject_is_whole_in_portrait_and_not_tiny) {
    for (int i = 0; i < ARRAY_LENGTH(SUBJECTS); i++) {
        print_message("%s\n", SUBJECTS[i].node);
        Patch patch = whole_patch(SUBJECTS[i], PORTRAIT, "");
        assert_between(patch.left, 1, PORTRAIT.width / 3.0);
        assert_between(PORTRAIT.width - patch.right, 1, PORTRAIT.width / 3.0);
    }
}

TEST(round_things_stay_round) {
    for (int i = 0; i < 3; i++) {
        TestNode *strip = drawn(SUBJECTS[i], STRIP, "");
        Patch patches[] = {patch_of(strip, 0, 1 / 3.0), whole_patch(SUBJECTS[i], PORTRAIT, "")};
        test_node_destroy(strip);
        for (const Patch *patch = patches; patch < patches + 2; patch++) {
            assert_near(patch->right - patch->left, patch->top - patch->bottom, 2);
        }
    }
}

static bool near_the_right_end(double x, double y) {
    return fabs(x - 0.9) < 0.02 && fabs(y - 0.5) < 0.1;
}

TEST(spheres_are_born_over_their_nursery_alone) {
    const Size sizes[] = {STRIP, PORTRAIT};
    for (int i = 0; i < ARRAY_LENGTH(sizes); i++) {
        TestNode *sparks =
            test_node_create("particles", sizes[i], 1, BALL "life=0.2;size=0.02;strand_width=0");
        test_node_wire(sparks, "nursery", near_the_right_end);
        test_node_step(sparks, 30);
        test_node_draw(sparks);
        Patch patch = patch_of(sparks, 0, 1);
        assert_near((double)patch.left / sizes[i].width, 0.88, 0.04);
        assert_near((double)patch.right / sizes[i].width, 0.92, 0.04);
        test_node_destroy(sparks);
    }
}

// Routes from the pointer count on this.
TEST(a_position_keeps_its_share_of_the_width) {
    const Subject placed[] = {
        {"physarum", RING "spawn_size=5;repeat=off;attractor=44.44 0", ""},
        {"fluid", "rows=32;jets=0;repeat=off;burst_force=0;burst_position=44.44 0", "burst=on"},
        {"solid", "color=#fff;size=10 10;position=44.44 0", ""},
    };
    const Size sizes[] = {USUAL, STRIP, PORTRAIT};
    for (int i = 0; i < ARRAY_LENGTH(placed); i++) {
        for (int shape = 0; shape < ARRAY_LENGTH(sizes); shape++) {
            Patch patch = whole_patch(placed[i], sizes[shape], "");
            assert_near((patch.left + patch.right) / 2.0 / sizes[shape].width, 0.75, 0.02);
        }
    }
}

TEST(a_fire_stays_on_the_floor_in_portrait) {
    Subject fire = {"particles", BALL "emitter_size=0.1;emitter_position=0 -1.4 0;camera_pitch=0",
                    ""};
    assert_near((double)whole_patch(fire, PORTRAIT, "").top / PORTRAIT.height,
                (double)whole_patch(fire, USUAL, "").top / USUAL.height, 0.05);
}

TEST(a_grid_has_square_cells_and_a_bounded_length_in_any_frame) {
    const Size frames[] = {{1920, 360}, {1080, 1920}, {3840, 128}, {128, 1920}, {16384, 64}};
    for (int i = 0; i < ARRAY_LENGTH(frames); i++) {
        for (int cells = 216; cells <= 1080; cells *= 5) {
            Size grid = size_with_short_side(frames[i], cells);
            assert_near(size_aspect(grid) / size_aspect(frames[i]), 1, 0.01);
            assert_between(fmax(grid.width, grid.height), cells, 4320);
        }
    }
}

TEST(every_subject_plays_on_a_ribbon) {
    for (int i = 0; i < ARRAY_LENGTH(SUBJECTS); i++) {
        print_message("%s\n", SUBJECTS[i].node);
        Patch wide = whole_patch(SUBJECTS[i], (Size){960, 32}, "");
        assert_between(wide.right - wide.left, 0.85 * 960, 960);
        Patch tall = whole_patch(SUBJECTS[i], (Size){32, 480}, "");
        assert_between(tall.right - tall.left, 10, 32);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(each_third_of_a_strip_is_about_as_full_as_a_usual_frame),
        gl_test(a_subject_stands_alone_at_21_9_and_without_repeat),
        gl_test(a_subject_is_whole_in_portrait_and_not_tiny),
        gl_test(round_things_stay_round),
        gl_test(spheres_are_born_over_their_nursery_alone),
        gl_test(a_position_keeps_its_share_of_the_width),
        gl_test(a_fire_stays_on_the_floor_in_portrait),
        gl_test(a_grid_has_square_cells_and_a_bounded_length_in_any_frame),
        gl_test(every_subject_plays_on_a_ribbon),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
