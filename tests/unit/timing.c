#include "app/pacer.h"
#include "base/hash.h"
#include "show/tempo.h"
#include "support/testing.h"

static double jitter(uint32_t frame, double most) {
    return (hash_to_unit(hash_mix(frame)) * 2 - 1) * most;
}

TEST(every_display_runs_sixty_ticks_a_second) {
    const double rates[] = {24, 30, 50, 59.94, 60, 75, 120, 144, 240};
    for (int i = 0; i < ARRAY_LENGTH(rates); i++) {
        Pacer pacer = {.most_ticks = 4};
        int frames = (int)(600 * rates[i]);
        long ticks = 0;
        for (int frame = 1; frame <= frames; frame++) {
            ticks += pacer_advance(&pacer, frame / rates[i] + jitter(frame, 0.001));
            assert_between(pacer_ticks_behind(&pacer), 0, 1);
        }
        assert_near(ticks, frames / rates[i] * 60, 1.5);
    }
}

TEST(jitter_at_sixty_hertz_does_not_stutter) {
    Pacer pacer = {.most_ticks = 4};
    for (int frame = 1; frame < 10000; frame++) {
        assert_int_equal(pacer_advance(&pacer, frame / 60.0 + jitter(frame, 0.001)), 1);
    }
}

TEST(a_stall_is_dropped_and_not_caught_up) {
    Pacer pacer = {.most_ticks = 4};
    assert_int_equal(pacer_advance(&pacer, 5), 4);
    assert_int_equal(pacer_advance(&pacer, 5 + 1 / 60.0), 1);
}

TEST(taps_set_the_tempo_and_the_phase_without_going_back) {
    const double first = 3.3;
    const double gap = 60.0 / 128;
    Tempo tempo;
    tempo_init(&tempo);
    tempo_tap(&tempo, 0); // long before the run
    int taps = 0;
    for (int tick = 1; tick <= 600; tick++) {
        if (taps < 10 && tick / 60.0 >= first + taps * gap) {
            tempo_tap(&tempo, first + taps * gap + jitter(taps, 0.005));
            tempo_tap(&tempo, first + taps++ * gap + 0.02); // the button bounces
        }
        double before = tempo.beat;
        tempo_advance(&tempo, tick / 60.0);
        assert_true(tempo.beat > before);
    }
    assert_near(knobs_base(&tempo.knobs, TEMPO_BPM), 128, 0.5);
    assert_near(remainder(tempo.beat - (10 - first) / gap, 1), 0, 0.04);
    knobs_free(&tempo.knobs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_runs_sixty_ticks_a_second),
        cmocka_unit_test(jitter_at_sixty_hertz_does_not_stutter),
        cmocka_unit_test(a_stall_is_dropped_and_not_caught_up),
        cmocka_unit_test(taps_set_the_tempo_and_the_phase_without_going_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
