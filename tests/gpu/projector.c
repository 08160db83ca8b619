#include "support/stage_run.h"

enum { RED, GREEN, BLUE };

// `assignments` is addresses below /projector and their values in turn, and ends in NULL.
static Frame projected(const char *const *assignments) {
    Show *show = test_show("layers: {a: {chain: {p: {node: tests/shaders/places.fs}}}}", NULL);
    set(show, "/master/effect/bloom/amount", "0");
    for (; *assignments; assignments += 2) {
        char address[ADDRESS_SIZE];
        text_put(address, sizeof address, "/projector/%s", assignments[0]);
        set(show, address, assignments[1]);
    }
    Run run = start(show);
    Frame frame = play(&run, 1);
    stop(&run);
    return frame;
}
#define PROJECTED(...) projected((const char *[]){__VA_ARGS__, NULL})

// These diagonals cross at a height of 1 / 1.4. Without perspective the middle would be at 0.5.
TEST(the_middle_lands_where_the_diagonals_cross) {
    Frame frame = PROJECTED("top_left", "0.3 1", "top_right", "0.7 1");
    assert_near(byte_at(&frame, 0.45, 1 / 1.4 - 0.02, GREEN), 0, 0);
    assert_near(byte_at(&frame, 0.45, 1 / 1.4 + 0.02, GREEN), 191, 1);
    assert_near(byte_at(&frame, 0.48, 0.5, RED), 0, 0);
    assert_near(byte_at(&frame, 0.52, 0.5, RED), 191, 1);
    assert_near(byte_at(&frame, 0.13, 0.5, BLUE), 0, 0);
    assert_near(byte_at(&frame, 0.17, 0.5, BLUE), 128, 1);
}

TEST(corners_that_would_fold_the_picture_are_refused) {
    Show *show = test_show(MOULD, NULL);
    assert_contains(refusal(show, "/projector/top_left", "0.9 0.1"), "fold");
    assert_near(base(show, "/projector/top_left"), 0, 0);
    free_show(show);
}

TEST(it_flips) {
    Frame behind = PROJECTED("flip", "horizontal");
    Frame hung = PROJECTED("flip", "both");
    assert_near(byte_at(&behind, 0.2, 0.8, RED), 191, 1);
    assert_near(byte_at(&behind, 0.2, 0.8, GREEN), 191, 1);
    assert_near(byte_at(&hung, 0.2, 0.2, RED), 191, 1);
    assert_near(byte_at(&hung, 0.2, 0.2, GREEN), 191, 1);
    assert_near(byte_at(&hung, 0.8, 0.8, RED) + byte_at(&hung, 0.8, 0.8, GREEN), 0, 0);
}

TEST(masks_are_black_and_may_be_soft) {
    Frame hard = PROJECTED("mask_left", "0.2", "mask_top", "0.1", "black_level", "0.1");
    Frame soft = PROJECTED("mask_left", "0.2", "softness", "0.3");
    assert_near(byte_at(&hard, 0.18, 0.5, BLUE) + byte_at(&hard, 0.5, 0.92, BLUE), 0, 0);
    assert_near(byte_at(&hard, 0.22, 0.88, BLUE), 129, 2);
    assert_between(byte_at(&soft, 0.28, 0.5, BLUE), 30, 100);
    assert_near(byte_at(&soft, 0.5, 0.5, BLUE), 128, 1);
}

TEST(gamma_and_black_level_change_the_tones) {
    Frame lifted = PROJECTED("gamma", "2");
    Frame raised = PROJECTED("black_level", "0.1");
    assert_near(byte_at(&lifted, 0.2, 0.2, BLUE), 255 * (1.055 * pow(sqrt(0.214), 1 / 2.4) - 0.055),
                1.5);
    assert_near(byte_at(&lifted, 0.2, 0.2, RED), 0, 0);
    assert_near(byte_at(&raised, 0.2, 0.2, RED), 25.5, 1.5);
}

TEST(the_test_card_replaces_the_decks) {
    Frame plain = PROJECTED("test_card", "off");
    Frame card = PROJECTED("test_card", "on");
    assert_between(difference(&plain, &card), 40, 255);
    assert_between(light(&card), 10, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(the_middle_lands_where_the_diagonals_cross),
        gl_test(corners_that_would_fold_the_picture_are_refused),
        gl_test(it_flips),
        gl_test(masks_are_black_and_may_be_soft),
        gl_test(gamma_and_black_level_change_the_tones),
        gl_test(the_test_card_replaces_the_decks),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
