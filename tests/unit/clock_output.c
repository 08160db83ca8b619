// The MIDI clock that myxo sends, as a receiver would count it.
#include "base/hash.h"
#include "base/maths.h"
#include "io/midi/decode.h"
#include "io/midi/pulse_schedule.h"
#include "support/test_show.h"

typedef struct {
    PulseSchedule schedule;
    double now;
    MidiClock receiver;
    int starts;
    double pulse_at;
    double shortest; // these two are gaps between pulses, in the last run, as shares of the usual
    double longest;
} Cable;

static void receive(Cable *cable, ClockMessage sent, double usual_gap) {
    MidiBytes wire = midi_encode_clock(sent);
    ClockMessage message;
    assert_true(midi_decode_clock(wire.bytes[0], wire.bytes[1], wire.bytes[2], &message));
    midi_clock_hear(&cable->receiver, message, cable->now);
    cable->starts += message.kind == CLOCK_START;
    if (message.kind == CLOCK_PULSE) {
        if (cable->pulse_at > 0) {
            cable->shortest = fmin(cable->shortest, (cable->now - cable->pulse_at) / usual_gap);
            cable->longest = fmax(cable->longest, (cable->now - cable->pulse_at) / usual_gap);
        }
        cable->pulse_at = cable->now;
    }
}

// Gives the beats by which the receiver's bar is then ahead of the clock's.
static double run(Cable *cable, BeatLine clock, double seconds, double jitter_beats) {
    cable->shortest = INFINITY;
    cable->longest = 0;
    for (double end = cable->now + seconds; cable->now < end;) {
        cable->now = fmax(cable->now, cable->schedule.due);
        BeatLine heard = clock;
        heard.beat += jitter_beats * (hash_to_unit(hash_mix((uint32_t)(cable->now * 10))) * 2 - 1);
        ClockMessage messages[MOST_MESSAGES_A_STEP];
        int count = pulse_schedule_step(&cable->schedule, heard, cable->now, messages);
        for (int i = 0; i < count; i++) {
            receive(cable, messages[i], 60 / clock.bpm / PULSES_A_BEAT);
        }
    }
    ClockReading reading;
    assert_true(midi_clock_read(&cable->receiver, cable->now, &reading));
    assert_near(reading.bpm, clock.bpm, 0.01 + 10 * jitter_beats);
    return remainder(reading.beat - beat_line_at(clock, cable->now), BEATS_A_BAR);
}

TEST(pulses_are_even_and_start_the_receiver_on_the_bar) {
    for (int pulse = -100; pulse < 100; pulse++) {
        Cable cable = {.now = 5000};
        assert_near(run(&cable, (BeatLine){160 + pulse, pulse / 24.2, 5000}, 10, 0), 0, 1e-6);
        assert_int_equal(cable.starts, 1);
        assert_near(cable.shortest, 1, 1e-5);
        assert_near(cable.longest, 1, 1e-5);
    }
}

TEST(a_night_loses_no_pulse) {
    Cable cable = {.now = 1e6};
    assert_near(run(&cable, (BeatLine){127.3, 0, 0}, 12 * 3600, 0), 0, 1e-5);
    assert_int_equal(cable.starts, 1);
}

TEST(a_tap_a_new_tempo_and_a_heard_beats_jitter_are_met_smoothly) {
    Cable cable = {.now = 1};
    run(&cable, (BeatLine){120, 0, 0}, 5, 0);
    BeatLine clock = {120, 0.5, 0};
    assert_near(run(&cable, clock, 10, 0), 0, 1e-3);
    assert_between(cable.shortest, 0.899, 1);
    clock = (BeatLine){90, beat_line_at(clock, cable.now), cable.now};
    assert_near(run(&cable, clock, 10, 0), 0, 1e-3);
    assert_near(run(&cable, clock, 60, 0.02), 0, 0.01);
    assert_near(cable.shortest, 1, 0.03);
    assert_near(cable.longest, 1, 0.03);
    assert_int_equal(cable.starts, 1);
}

TEST(a_new_bar_line_or_a_stall_starts_the_receiver_again_without_a_burst) {
    Cable cable = {.now = 1};
    run(&cable, (BeatLine){120, 0, 0}, 5, 0);
    assert_near(run(&cable, (BeatLine){120, 1, 0}, 5, 0), 0, 1e-6);
    assert_int_equal(cable.starts, 2);
    assert_between(cable.shortest, 0.5, 1.01);
    cable.now += 8;
    assert_near(run(&cable, (BeatLine){120, 1, 0}, 5, 0), 0, 1e-6);
    assert_int_equal(cable.starts, 3);
    assert_between(cable.shortest, 0.5, 1.01);
}

static float tempo_under_clock(const char *source, const char *receiver) {
    Show *show = empty_show();
    set(show, "/tempo/source", source);
    set(show, "/tempo/midi_clock", receiver);
    for (int pulse = 0; pulse < 50; pulse++) {
        Event event = {EVENT_CLOCK, pulse * 0.025, .clock = {CLOCK_PULSE}};
        instrument_begin_frame(instrument_of(show),
                               &(FrameInput){event.time, .events = &event, .event_count = 1});
    }
    float bpm = base(show, "/tempo/bpm");
    free_show(show);
    return bpm;
}

TEST(auto_follows_no_midi_clock_while_one_is_sent) {
    assert_near(tempo_under_clock("auto", ""), 100, 0.01);
    assert_near(tempo_under_clock("auto", "Drums"), 120, 0);
    assert_near(tempo_under_clock("midi", "Drums"), 100, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pulses_are_even_and_start_the_receiver_on_the_bar),
        cmocka_unit_test(a_night_loses_no_pulse),
        cmocka_unit_test(a_tap_a_new_tempo_and_a_heard_beats_jitter_are_met_smoothly),
        cmocka_unit_test(a_new_bar_line_or_a_stall_starts_the_receiver_again_without_a_burst),
        cmocka_unit_test(auto_follows_no_midi_clock_while_one_is_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
