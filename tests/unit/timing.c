#include "base/hash.h"
#include "base/maths.h"
#include "bench/timing_summary.h"
#include "support/test_show.h"

static double jitter(uint32_t frame, double most) {
    return (hash_to_unit(hash_mix(frame)) * 2 - 1) * most;
}

static void tap(Show *show, double time) {
    send_event(show, (Event){EVENT_MESSAGE, time, .message = {.address = "/tempo/tap"}});
}

TEST(taps_set_the_tempo_and_the_phase_without_going_back) {
    const double first = 3.3;
    const double gap = 60.0 / 128;
    Show *show = empty_show();
    Tempo *tempo = &show->tempo;
    tap(show, 0); // long before the run
    int taps = 0;
    for (int tick = 1; tick <= 600; tick++) {
        if (taps < 10 && tick / 60.0 >= first + taps * gap) {
            tap(show, first + taps * gap + jitter(taps, 0.005));
            tap(show, first + taps++ * gap + 0.02); // the button bounces
        }
        double before = tempo->beat;
        tempo_advance(tempo, tick / 60.0, &(Signals){0});
        assert_true(tempo->beat > before);
    }
    assert_near(knobs_base(&tempo->knobs, TEMPO_BPM), 128, 0.5);
    assert_near(remainder(tempo->beat - (10 - first) / gap, 1), 0, 0.04);
    free_show(show);
}

static void frame_with(Show *show, double time, const Event *event, BeatEstimate heard) {
    FrameInput input = {time, 1, .audio.beat = heard, .events = event,
                        .event_count = event != NULL};
    double before = show->tempo.beat;
    instrument_begin_frame(instrument_of(show), &input);
    show_tick(show, time, &input.audio, 0);
    assert_true(show->tempo.beat > before);
}

TEST(four_hours_of_uneven_frames_lose_no_beat) {
    Show *show = test_show("layers: {m: {chain: {bloom: }}}", NULL);
    set(show, "/tempo/bpm", "128");
    const double end = 4 * 3600 + 0.1;
    long beats = 0;
    uint32_t frame = 0;
    for (double time = 0; time < end;) {
        double before = show->tempo.beat;
        time = fmin(time + 0.04 + jitter(frame++, 0.035), end);
        frame_with(show, time, NULL, (BeatEstimate){0});
        beats += floor(show->tempo.beat) > floor(before);
    }
    assert_int_equal(beats, 30720);
    free_show(show);
}

static void send_clock(Show *show, double time, ClockMessage message) {
    frame_with(show, time, &(Event){EVENT_CLOCK, time, .clock = message}, (BeatEstimate){0});
}

// Gives the time of the next pulse.
static double send_pulses(Show *show, double time, double bpm, int beats) {
    for (int pulse = 0; pulse < beats * PULSES_A_BEAT; pulse++) {
        send_clock(show, time + jitter(pulse, 0.003), (ClockMessage){CLOCK_PULSE});
        time += 60 / bpm / PULSES_A_BEAT;
    }
    return time;
}

static double bar_error(Show *show, double time, double beat) {
    frame_with(show, time, NULL, (BeatEstimate){0});
    return remainder(show->tempo.beat - beat, BEATS_A_BAR);
}

TEST(a_jittery_midi_clock_gives_tempo_and_bar_and_is_coasted_through) {
    Show *show = test_show(MOULD, NULL);
    send_clock(show, 1.23, (ClockMessage){CLOCK_START});
    double time = send_pulses(show, 1.24, 128, 17);
    assert_near(base(show, "/tempo/bpm"), 128, 0.1);
    assert_near(bar_error(show, time, 17), 0, 0.01);
    assert_near(bar_error(show, time + 10 * 60 / 128.0, 27), 0, 0.02);

    send_clock(show, 20, (ClockMessage){CLOCK_STOP});
    send_pulses(show, 20.1, 90, 2);
    assert_near(base(show, "/tempo/bpm"), 128, 0.1);
    send_clock(show, 22, (ClockMessage){CLOCK_POSITION, 4 * 6});
    send_clock(show, 22.1, (ClockMessage){CLOCK_CONTINUE});
    time = send_pulses(show, 22.11, 174, 8);
    assert_near(base(show, "/tempo/bpm"), 174, 0.3);
    assert_near(bar_error(show, time, 6 + 8), 0, 0.02);
    free_show(show);
}

// Music at 150 BPM, with beats at multiples of 0.4 s. Gives the clock's lead on it in beats.
static double hear_music(Show *show, int seconds) {
    for (int tick = 0; tick < seconds * 60; tick++) {
        double time = show->tempo.time + 1 / 60.0;
        frame_with(show, time, NULL, (BeatEstimate){150, (float)fraction(time / 0.4), 1});
    }
    return remainder(show->tempo.beat - show->tempo.time / 0.4, 1);
}

TEST(the_hand_can_shift_scale_and_take_over_the_musics_beat) {
    Show *show = test_show(MOULD, NULL);
    assert_near(hear_music(show, 2), 0, 1e-3);
    set(show, "/tempo/offset", "-100");
    assert_near(hear_music(show, 2), -0.25, 1e-3);
    set(show, "/tempo/offset", "0");
    set(show, "/tempo/nudge_forward", "");
    assert_near(hear_music(show, 2), 1 / 32.0, 1e-3);

    send_event(show,
               (Event){EVENT_MESSAGE, show->tempo.time, .message = {.address = "/tempo/downbeat"}});
    assert_near(remainder(show->tempo.beat, BEATS_A_BAR), 0, 0.5);
    set(show, "/tempo/halve", "");
    double before = show->tempo.beat;
    hear_music(show, 40);
    assert_near(show->tempo.beat - before, 50, 0.26);

    set(show, "/tempo/tap", "");
    set(show, "/tempo/double", "");
    set(show, "/tempo/double", "");
    hear_music(show, 2);
    assert_near(base(show, "/tempo/bpm"), 300, 0);
    set(show, "/tempo/source", "audio");
    assert_near(hear_music(show, 2), 0, 1e-3);
    assert_near(base(show, "/tempo/bpm"), 150, 0);
    free_show(show);
}

TEST(a_summary_gives_the_mean_median_spread_and_worst) {
    TimingSummary summary = timing_summary_of((double[]){4, 1, 20, 3, 2}, 5);
    assert_near(summary.mean, 6, 1e-9);
    assert_near(summary.median, 3, 0);
    assert_near(summary.spread, 2, 0);
    assert_near(summary.worst, 20, 0);
    assert_near(timing_summary_of((double[]){4, 1}, 2).median, 2.5, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taps_set_the_tempo_and_the_phase_without_going_back),
        cmocka_unit_test(four_hours_of_uneven_frames_lose_no_beat),
        cmocka_unit_test(a_jittery_midi_clock_gives_tempo_and_bar_and_is_coasted_through),
        cmocka_unit_test(the_hand_can_shift_scale_and_take_over_the_musics_beat),
        cmocka_unit_test(a_summary_gives_the_mean_median_spread_and_worst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
