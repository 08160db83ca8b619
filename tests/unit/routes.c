#include "support/test_show.h"

#define ROUTES(text) MOULD "macros: {a: 0.25, b: 0.5}\nmodulate: [" text "]"
#define KNOB(name) "/deck/1/layer/m/physarum/" name

TEST(a_route_adds_along_the_travel_and_leaves_the_base) {
    Show *show = test_show(ROUTES("{from: audio/bass, to: m/physarum/scale, amount: 0.25}"), NULL);
    run_ticks_hearing(show, 1, FEATURE_BASS, 1);
    assert_near(effective(show, KNOB("scale")), sqrt(5), 1e-4); // a quarter of 0.2..5, in ratios
    assert_near(base(show, KNOB("scale")), 1, 0);
    set(show, KNOB("scale"), "4");
    run_ticks_hearing(show, 60, FEATURE_BASS, 1);
    assert_near(effective(show, KNOB("scale")), 5, 0);
    run_ticks(show, 1);
    assert_near(effective(show, KNOB("scale")), 4, 0);
    free_show(show);
}

TEST(a_knob_glides_and_an_angle_takes_the_short_way) {
    Show *show = test_show(MOULD, NULL);
    set(show, KNOB("hue"), "170");
    run_ticks(show, 1);
    assert_near(effective(show, KNOB("hue")), 170, 0);
    set(show, KNOB("hue"), "-170");
    run_ticks(show, 1);
    assert_between(effective(show, KNOB("hue")), 172, 180);
    run_ticks(show, 30);
    assert_near(effective(show, KNOB("hue")), -170, 0);
    free_show(show);
}

TEST(attack_and_release_are_time_constants) {
    Show *show = test_show(
        ROUTES("{from: audio/mid, to: m/physarum/growth, attack: 0.1, release: 1}"), NULL);
    run_ticks(show, 1);
    run_ticks_hearing(show, 6, FEATURE_MID, 1);
    assert_near(effective(show, KNOB("growth")), 1 - exp(-1), 1e-3);
    run_ticks_hearing(show, 120, FEATURE_MID, 1);
    run_ticks(show, 60);
    assert_near(effective(show, KNOB("growth")), exp(-1), 1e-3);
    free_show(show);
}

TEST(macros_centre_and_scale_a_route) {
    Show *show =
        test_show(ROUTES("{name: r, from: macro/a, center: 0.5, via: macro/2, amount: 0.4, "
                         "to: m/physarum/attractor/y}"),
                  NULL);
    run_ticks(show, 1);
    assert_near(effective(show, KNOB("attractor/y")), 200 * 0.4 * 0.5 * -0.25, 1e-3);
    assert_near(effective(show, KNOB("attractor/x")), 0, 0);
    set(show, "/deck/1/macro/a", "1");
    set(show, "/deck/1/route/r/amount", "0.8");
    run_ticks(show, 60);
    assert_near(effective(show, KNOB("attractor/y")), 200 * 0.8 * 0.5 * 0.5, 1e-3);
    free_show(show);
}

TEST(an_lfo_follows_the_tempo) {
    Show *show = test_show(ROUTES("{from: lfo/sine, beats: 4, to: m/physarum/growth}"), NULL);
    set(show, "/tempo/bpm", "60");
    run_ticks(show, 60);
    assert_near(effective(show, KNOB("growth")), 0.5, 1e-3);
    set(show, "/tempo/bpm", "120");
    run_ticks(show, 30);
    assert_near(effective(show, KNOB("growth")), 1, 1e-3);
    free_show(show);
}

TEST(the_beat_and_the_bar_pulse_ramp_and_fire) {
    Show *show = test_show(
        ROUTES("{from: bar/ramp, to: m/physarum/growth}, {from: beat/pulse, to: m/physarum/burst}"),
        NULL);
    int bursts = 0;
    for (int tick = 0; tick < 165; tick++) { // five and a half beats
        run_ticks(show, 1);
        bursts += effective(show, KNOB("burst")) > 0;
    }
    assert_int_equal(bursts, 5);
    assert_near(effective(show, KNOB("growth")), 1.5 / 4, 1e-4);
    free_show(show);
}

TEST(random_holds_noise_glides_and_a_loudness_clock_waits_for_sound) {
    Show *show = test_show(ROUTES("{from: lfo/random, beats: 1, to: m/physarum/growth},"
                                  "{from: lfo/noise, beats: 1, to: macro/8},"
                                  "{from: lfo/ramp, clock: loudness, to: macro/7}"),
                           NULL);
    run_ticks(show, 2);
    int jumps = 0;
    double travelled = 0;
    for (int tick = 0; tick < 600; tick++) {
        float held = effective(show, KNOB("growth"));
        float noise = effective(show, "/deck/1/macro/8");
        run_ticks(show, 1);
        jumps += effective(show, KNOB("growth")) != held;
        travelled += fabsf(effective(show, "/deck/1/macro/8") - noise);
        assert_near(effective(show, "/deck/1/macro/8"), noise, 0.051);
    }
    assert_int_equal(jumps, 20);
    assert_between(travelled, 3, 15);
    assert_near(effective(show, "/deck/1/macro/7"), 0, 0);
    run_ticks_hearing(show, 61, FEATURE_LEVEL, 0.5f);
    assert_near(effective(show, "/deck/1/macro/7"), 0.5, 1e-3);
    free_show(show);
}

TEST(a_frequency_range_hears_only_its_bands) {
    Show *show =
        test_show(ROUTES("{from: audio/range, low: 900, high: 1500, to: m/physarum/growth}"), NULL);
    for (int band = 0; band < BAND_COUNT; band++) {
        run_ticks_hearing(show, 1, FEATURE_FIRST_BAND + band, 1);
        assert_near(effective(show, KNOB("growth")), band == 8 || band == 9, 1e-6);
    }
    free_show(show);
}

TEST(a_hit_fires_a_trigger_for_one_tick) {
    Show *show =
        test_show(ROUTES("{from: audio/onset/low, to: m/physarum/burst, amount: 0.7}"), NULL);
    run_ticks(show, 1);
    run_ticks_hearing(show, 1, FEATURE_FIRST_ONSET, 1);
    assert_near(effective(show, KNOB("burst")), 0.7, 1e-6);
    run_ticks_hearing(show, 1, FEATURE_FIRST_ONSET, 1);
    assert_near(effective(show, KNOB("burst")), 0, 0);
    free_show(show);
}

TEST(a_hit_in_a_frame_without_a_tick_is_kept) {
    Show *show = test_show(ROUTES("{from: audio/bass, to: m/physarum/growth}"), NULL);
    instrument_begin_frame(instrument_of(show), &(FrameInput){.audio.value[FEATURE_BASS] = 0.9f});
    instrument_begin_frame(instrument_of(show), &(FrameInput){0});
    run_ticks(show, 1);
    assert_near(effective(show, KNOB("growth")), 0.9, 1e-6);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_adds_along_the_travel_and_leaves_the_base),
        cmocka_unit_test(a_knob_glides_and_an_angle_takes_the_short_way),
        cmocka_unit_test(attack_and_release_are_time_constants),
        cmocka_unit_test(macros_centre_and_scale_a_route),
        cmocka_unit_test(an_lfo_follows_the_tempo),
        cmocka_unit_test(the_beat_and_the_bar_pulse_ramp_and_fire),
        cmocka_unit_test(random_holds_noise_glides_and_a_loudness_clock_waits_for_sound),
        cmocka_unit_test(a_frequency_range_hears_only_its_bands),
        cmocka_unit_test(a_hit_fires_a_trigger_for_one_tick),
        cmocka_unit_test(a_hit_in_a_frame_without_a_tick_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
