#include "base/hash.h"
#include "support/flash_counter.h"
#include "support/run.h"

enum { FRAMES = 240 };
static const double QUARTER = 0.25;

typedef struct {
    Frame *frames;
    Film film;
    float most_limiting;
} Take;

typedef void (*Hand)(Show *show, int frame);

static Take shoot_at(const char *settings, bool is_limited, Hand hand, int ticks) {
    char *scene =
        text_format("layers: {a: {chain: {f: {node: tests/shaders/flasher.fs, %s}}}}", settings);
    Show *show = test_show(scene, NULL);
    set(show, "/master/effect/bloom/amount", "0");
    set(show, "/master/flash_limit", is_limited ? "on" : "off");
    Run run = start(show);
    int count = FRAMES / ticks;
    Take take = {.frames = memory_zeroed((size_t)count, sizeof(Frame))};
    for (int i = 0; i < count; i++) {
        if (hand) {
            hand(show, i);
        }
        take.frames[i] = play(&run, ticks);
        take.most_limiting =
            fmaxf(take.most_limiting, renderer_status(run.engine.renderer).limiting);
    }
    take.film = (Film){take.frames[0].bytes, WIDTH * HEIGHT, count, 60 / ticks};
    stop(&run);
    free(scene);
    return take;
}

static void expect_tamed(const char *settings, double (*area_of)(Film), Hand hand, int ticks) {
    Take raw = shoot_at(settings, false, hand, ticks);
    Take tamed = shoot_at(settings, true, hand, ticks);
    double unlimited = area_of(raw.film);
    double left[] = {general_flash_area(tamed.film), red_hue_flash_area(tamed.film),
                     red_excess_flash_area(tamed.film)};
    print_message("%s: %.2f of the picture; limited, %.2f general, %.2f and %.2f red\n", settings,
                  unlimited, left[0], left[1], left[2]);
    assert_between(unlimited, QUARTER + 0.04, 1);
    for (int i = 0; i < ARRAY_LENGTH(left); i++) {
        assert_between(left[i], 0, QUARTER);
    }
    assert_between(tamed.most_limiting, 0.05, 1);
    double brightest = 0;
    for (int i = tamed.film.frames / 2; i < tamed.film.frames; i++) {
        brightest = fmax(brightest, light(&tamed.frames[i]));
    }
    assert_between(brightest, 15, 255); // a black picture would pass too
    free(raw.frames);
    free(tamed.frames);
}

TEST(strobes_fail_the_count_without_the_limiter_and_pass_with_it) {
    static const char *const STROBES[] = {
        "hertz: 10",
        "area: 0.5",
        "area: 0.3",
        "hertz: 3.5",
        "hertz: 30",
        "hertz: 6, duty: 0.1",
        "hertz: 6, duty: 0.85",
        "hertz: 5, soft: on",
        "stripes: 2",
        "stripes: 80",
        "lit: '#ddd', unlit: '#999'",
    };
    for (int i = 0; i < ARRAY_LENGTH(STROBES); i++) {
        expect_tamed(STROBES[i], general_flash_area, NULL, 1);
    }
    expect_tamed("hertz: 7.5", general_flash_area, NULL, 4);
}

TEST(so_do_red_ones_even_with_no_change_of_luminance) {
    expect_tamed("lit: '#f00'", red_hue_flash_area, NULL, 1);
    expect_tamed("lit: '#800'", red_hue_flash_area, NULL, 1);
    expect_tamed("lit: '#f00', unlit: '#008c8c'", red_hue_flash_area, NULL, 1);
    expect_tamed("lit: '#f00', unlit: '#00f', hertz: 4, area: 0.5", red_hue_flash_area, NULL, 1);
}

TEST(so_do_reds_that_keep_their_hue_or_nearly) {
    expect_tamed("lit: '#f00', unlit: '#400000'", red_excess_flash_area, NULL, 1);
    expect_tamed("lit: '#f00', unlit: '#f90'", red_excess_flash_area, NULL, 1);
    expect_tamed("lit: '#f00', unlit: '#800'", red_excess_flash_area, NULL, 2);
    expect_tamed("lit: '#a00', unlit: '#800', hertz: 5, soft: on", red_excess_flash_area, NULL, 2);
}

static void drum_on_blackout(Show *show, int frame) {
    set(show, "/master/blackout", hash_mix((uint32_t)frame / 3) % 2 ? "on" : "off");
}

static void drum_on_test_card(Show *show, int frame) {
    set(show, "/projector/test_card", frame / 4 % 2 ? "on" : "off");
}

TEST(so_do_buttons) {
    expect_tamed("hertz: 0", general_flash_area, drum_on_blackout, 1);
    expect_tamed("hertz: 0", general_flash_area, drum_on_test_card, 1);
}

TEST(what_is_within_the_limit_comes_through_byte_for_byte) {
    static const char *const PULSES[] = {
        "hertz: 2",
        "hertz: 2, lit: '#f00'",
        "hertz: 2.9",
        "hertz: 2, soft: on",
        "area: 0.2",
        "lit: '#444'",
        "lit: '#800', unlit: '#7c0000'",
        "lit: '#c70', unlit: '#b70'",
    };
    for (int i = 0; i < ARRAY_LENGTH(PULSES); i++) {
        Take raw = shoot_at(PULSES[i], false, NULL, 1);
        Take kept = shoot_at(PULSES[i], true, NULL, 1);
        if (memcmp(raw.frames, kept.frames, FRAMES * sizeof(Frame)) != 0) {
            fail_msg("'%s' was changed", PULSES[i]);
        }
        assert_near(kept.most_limiting, 0, 0);
        free(raw.frames);
        free(kept.frames);
    }
}

TEST(a_flash_on_each_beat_over_a_busy_scene_is_left_alone) {
    Show *show =
        test_show("layers: {m: {chain: {physarum: {step_size: 0.5, exposure: 1.5}}}}", NULL);
    set(show, "/tempo/bpm", "150");
    set(show, "/master/effect/strobe/mode", "flash");
    set(show, "/master/effect/strobe/amount", "1");
    Run run = start(show);
    for (int i = 0; i < FRAMES; i++) {
        play(&run, 1);
        assert_near(renderer_status(run.engine.renderer).limiting, 0, 0);
    }
    stop(&run);
}

static void black_out_late(Show *show, int frame) {
    set(show, "/master/blackout", frame >= 121 && frame < 130 ? "on" : "off");
    set(show, "/deck/1/layer/a/f/hertz", frame < 130 ? "10" : "0");
    set(show, "/deck/1/layer/a/f/duty", frame < 130 ? "0.5" : "1");
}

TEST(a_blackout_is_dark_at_once_and_the_picture_recovers) {
    Take take = shoot_at("hertz: 10", true, black_out_late, 1);
    assert_between(light(&take.frames[120]), 15, 255);
    assert_near(light(&take.frames[121]), 0, 0);
    assert_between(light(&take.frames[FRAMES - 1]), 0.9 * light(&take.frames[0]), 255);
    free(take.frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(strobes_fail_the_count_without_the_limiter_and_pass_with_it),
        gl_test(so_do_red_ones_even_with_no_change_of_luminance),
        gl_test(so_do_reds_that_keep_their_hue_or_nearly),
        gl_test(so_do_buttons),
        gl_test(what_is_within_the_limit_comes_through_byte_for_byte),
        gl_test(a_flash_on_each_beat_over_a_busy_scene_is_left_alone),
        gl_test(a_blackout_is_dark_at_once_and_the_picture_recovers),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
