// A tenth of the canvas flashes. That is too little for the limiter, until it is all that an output
// or a light shows.
#include "support/flash_counter.h"
#include "support/stage_run.h"

enum { FRAMES = 120, STRIP_PIXELS = 20 };
static const double QUARTER = 0.25;

#define CORNER_STROBE "{node: tests/shaders/flasher.fs, area: 0.1, unlit: '#444'}"

typedef struct {
    double flashing; // the share of it
    double dimmest;  // of its frames' top right corners
} Seen;

static Seen watch_output(const char *settings, int output) {
    Run run = start_with_stage(CORNER_STROBE, settings);
    Frame *frames = memory_zeroed(FRAMES, sizeof(Frame));
    Seen seen = {.dimmest = 255};
    for (int i = 0; i < FRAMES; i++) {
        play(&run, 1);
        frames[i] = draw_display(&run, output);
        seen.dimmest = fmin(seen.dimmest, byte_at(&frames[i], 0.95, 0.95, 0));
    }
    seen.flashing = general_flash_area((Film){frames[0].bytes, WIDTH * HEIGHT, FRAMES, 60});
    free(frames);
    stop(&run);
    return seen;
}

#define WALL_AND_SIDE "outputs: {wall: {}, side: {display: B, region: [0, 0, 0.2, 1]}}\n"

TEST(a_small_region_is_limited_as_a_whole_wall_and_the_rest_plays_on) {
    assert_near(watch_output(WALL_AND_SIDE "master: {flash_limit: off}", 1).flashing, 0.5, 0.03);
    assert_between(watch_output(WALL_AND_SIDE, 1).flashing, 0, QUARTER);
    Seen wall = watch_output(WALL_AND_SIDE, 0);
    assert_near(wall.flashing, 0.1, 0.01);
    assert_near(wall.dimmest, 0x44, 1);
}

TEST(so_is_what_masks_leave) {
    assert_between(watch_output("projector: {polygon: [0 0, 0.2 0, 0.2 1, 0 1]}", 0).flashing, 0,
                   0.01);
    assert_between(watch_output("projector: {region: [0, 0, 0.5, 1], mask_right: 0.5}", 0).flashing,
                   0, 0.01);
    assert_between(
        watch_output("projector: {polygon: [0.2 0, 1 0, 1 1, 0.2 1], polygon_hides: inside}", 0)
            .flashing,
        0, 0.01);
}

TEST(outputs_that_form_one_wall_dim_together) {
    static const char THREE[] = "outputs:\n"
                                "  far: {display: C, region: [0.6, 0, 1, 1]}\n"
                                "  near: {display: A, region: [0, 0, 0.25, 1]}\n"
                                "  between: {display: B, region: [0.2, 0, 0.6, 1]}\n";
    Seen near = watch_output(THREE, 1);
    assert_between(near.dimmest, 5, 0x44 - 20);
    assert_near(watch_output(THREE, 0).dimmest, near.dimmest, 1);
}

TEST(a_recording_is_limited_behind_the_test_card) {
    Run run = start_with_stage("{node: tests/shaders/flasher.fs}", "projector: {test_card: on}");
    Texture clean = scope_texture(&run.scope, GL_RGBA8, (Size){16, 9});
    uint8_t film[FRAMES][16 * 9 * 3];
    for (int i = 0; i < FRAMES; i++) {
        play(&run, 1);
        engine_draw_all(&run.engine, &(Targets){.clean = &clean});
        texture_read(&clean, GL_RGB, GL_UNSIGNED_BYTE, film[i]);
    }
    assert_between(film[0][0], 200, 255); // the scene, and not the card
    assert_between(general_flash_area((Film){film[0], 16 * 9, FRAMES, 60}), 0, QUARTER);
    stop(&run);
}

static double strip_flashing(const char *node, const char *settings, bool drums_on_fader) {
    Run run = start_with_stage(node, settings);
    uint8_t film[FRAMES][STRIP_PIXELS][3];
    for (int i = 0; i < FRAMES; i++) {
        if (drums_on_fader) {
            set(run.show, "/light/bar/brightness", i / 6 % 2 ? "0" : "1");
        }
        const LightLevels *levels = play_lights(&run);
        for (int pixel = 0; pixel < STRIP_PIXELS; pixel++) {
            memcpy(film[i][pixel], levels[pixel], 3);
        }
    }
    stop(&run);
    return general_flash_area((Film){film[0][0], STRIP_PIXELS, FRAMES, 60});
}

// With a gamma of 1, its levels are sRGB.
#define STRIP "lights: {bar: {pixels: 20, line: [0, 0.5, 0.2, 0.5], gamma: 1}}\n"
#define WHITE "{node: solid, color: '#fff'}"

TEST(a_strip_is_limited_and_so_is_its_fader) {
    assert_near(strip_flashing(CORNER_STROBE, STRIP "master: {flash_limit: off}", false), 0.5,
                0.06);
    assert_between(strip_flashing(CORNER_STROBE, STRIP, false), 0, QUARTER);
    assert_near(strip_flashing(WHITE, STRIP "master: {flash_limit: off}", true), 1, 0);
    assert_between(strip_flashing(WHITE, STRIP, true), 0, QUARTER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_small_region_is_limited_as_a_whole_wall_and_the_rest_plays_on),
        gl_test(so_is_what_masks_leave),
        gl_test(outputs_that_form_one_wall_dim_together),
        gl_test(a_recording_is_limited_behind_the_test_card),
        gl_test(a_strip_is_limited_and_so_is_its_fader),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
