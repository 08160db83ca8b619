// A float that holds a day's seconds moves in steps of 8 ms, which shows as a stutter.
#include "support/run.h"

enum { FRAMES = 40 };
static const double DAY = 24 * 3600;

static void shoot(const char *scene, double clock, Frame *frames) {
    Show *show = test_show(scene, NULL);
    set(show, "/master/flash_limit", "off");
    Run run = start(show);
    run.time = clock;
    for (int i = 0; i < FRAMES; i++) {
        frames[i] = play(&run, 1);
    }
    stop(&run);
}

// At 120 BPM a day is a whole number of bars.
TEST(a_show_at_24_hours_draws_the_frames_that_it_draws_at_the_start) {
    static const char SCENE[] =
        "layers: {a: {chain: {physarum: {count: 20000}, transform: , strobe: {amount: 0.3}}}}\n"
        "modulate: [{from: lfo/sine, to: a/transform/zoom, amount: 0.3},\n"
        "           {from: beat/ramp, to: a/opacity, amount: -0.5}]";
    Frame *early = memory_zeroed(FRAMES, sizeof(Frame));
    Frame *late = memory_zeroed(FRAMES, sizeof(Frame));
    shoot(SCENE, 0, early);
    shoot(SCENE, DAY, late);
    for (int i = 1; i < FRAMES; i++) {
        assert_between(difference(&early[i], &early[i - 1]), 1, 255);
        assert_between(difference(&early[i], &late[i]), 0, 0.02);
    }
    free(early);
    free(late);
}

TEST(a_shader_that_has_played_for_24_hours_still_gets_even_steps_of_time) {
    Problems problems = {0};
    NodeSpecs nodes = test_nodes();
    TestNode *tested =
        test_node_of(nodes.find(nodes.context, "tests/shaders/flasher.fs", "", &problems),
                     (Size){4, 4}, "hertz=1;soft=on");
    test_node_step(tested, (int)(DAY * 60));
    for (int tick = 1; tick <= 60; tick++) {
        test_node_step(tested, 1);
        test_node_draw(tested);
        double srgb = 0.5 + 0.5 * sin(2 * M_PI * (tick / 60.0 + 0.001));
        double light = srgb < 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
        assert_near(tested->pixels[0][0], light, 0.004);
    }
    test_node_destroy(tested);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_show_at_24_hours_draws_the_frames_that_it_draws_at_the_start),
        gl_test(a_shader_that_has_played_for_24_hours_still_gets_even_steps_of_time),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
