// Synthesised dance music, through the analysis and into the beat clock.
#include "base/hash.h"
#include "base/maths.h"
#include "support/test_show.h"

enum { RATE = 24000 };

typedef struct {
    double bpm;
    bool is_breakdown; // only a pad
    double noise;
    bool is_broken; // a two-step kick, not four to the floor
    double tension; // of a drum roll and a riser over the breakdown; it grows by this much a beat
    bool is_sparse; // nothing on the off-beat, which at a slow tempo would pass for the beat
} Passage;

typedef struct {
    Show *show;
    Analyzer *analyzer;
    uint32_t samples;
    double beat; // the true one
    double tension;
    int drops;
    double drop_beat; // the true one, when the last was heard
    AudioFeatures heard;
} Party;

static Party party_start(void) {
    Reason reason;
    return (Party){test_show(MOULD, NULL), analyzer_create((AudioFormat){RATE, 1}, 0, &reason),
                   .beat = 0.37};
}

static void party_end(Party *party) {
    free_show(party->show);
    analyzer_destroy(party->analyzer);
}

static double hiss(uint32_t sample) {
    return hash_to_unit(hash_mix(sample)) * 2 - 1;
}

// Seconds since a drum that plays on beat `on` of every `every`.
static double since(const Party *party, Passage passage, double on, double every) {
    return fraction((party->beat - on) / every) * every * 60 / passage.bpm;
}

// The bass line and the open hat both sit on the off-beat, to tempt the tracker.
static double music(const Party *party, Passage passage) {
    double time = (double)party->samples / RATE;
    double bed = 0.04 * (sin(TAU * 330 * time) + sin(TAU * 415 * time)) +
                 passage.noise * hiss(~party->samples);
    if (passage.is_breakdown) {
        double roll = since(party, passage, 0, party->tension < 0.5 ? 0.5 : 0.25);
        double snare = exp(-roll * 35) * (hiss(party->samples / 2) + sin(TAU * 200 * roll));
        double riser = party->tension * (hiss(party->samples) - hiss(party->samples - 1));
        return bed + party->tension * (0.25 * snare + 0.15 * riser);
    }
    double kick = passage.is_broken
                      ? fmin(since(party, passage, 0, 4), since(party, passage, 2.5, 4))
                      : since(party, passage, 0, 1);
    double clap = since(party, passage, 1, 2);
    double off = passage.is_sparse ? 10 : since(party, passage, 0.5, 1);
    return bed + 0.5 * exp(-kick * 18) * sin(TAU * (50 * kick - 4 * exp(-kick * 50) + 4)) +
           0.25 * exp(-clap * 30) * (hiss(party->samples / 3) + sin(TAU * 210 * clap)) +
           0.3 * fmin(off * 100, 1) * exp(-off * 9) * sin(TAU * 62 * off) +
           0.08 * exp(-off * 25) * (hiss(party->samples) - hiss(party->samples - 1));
}

// Gives the share of the true beats that the clock met within 50 ms.
static double play(Party *party, Passage passage, int seconds) {
    double first = party->beat;
    int met = 0;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < RATE / TICKS_PER_SECOND; i++, party->samples++) {
            float sample = (float)music(party, passage);
            analyzer_feed(party->analyzer, &sample, 1, listening_settings(&party->show->listening));
            party->beat += passage.bpm / 60 / RATE;
            party->tension = passage.tension > 0
                                 ? party->tension + passage.tension * passage.bpm / 60 / RATE
                                 : 0;
        }
        FrameInput input = {(double)party->samples / RATE, 1,
                            .audio = analyzer_take(party->analyzer)};
        if (input.audio.value[FEATURE_DROP] - party->heard.value[FEATURE_DROP] > 0.5) {
            party->drops++;
            party->drop_beat = party->beat;
        }
        party->heard = input.audio;
        instrument_begin_frame(instrument_of(party->show), &input);
        show_tick(party->show, input.time, &input.audio, 0);
        if (signals_start(&party->show->signals, PERIOD_BEAT)) {
            met += fabs(remainder(party->beat, 1)) * 60 / passage.bpm < 0.05 ? 1 : -1;
        }
    }
    return met / (party->beat - first);
}

TEST(it_finds_the_kick_at_any_dance_tempo) {
    const Passage passages[] = {
        {61, .is_sparse = true},  {72, .is_sparse = true}, {96}, {124}, {143}, {180}, {198},
        {174, .is_broken = true}, {128, .noise = 0.25}};
    for (int i = 0; i < ARRAY_LENGTH(passages); i++) {
        Party party = party_start();
        play(&party, passages[i], 8);
        print_message("%g BPM\n", passages[i].bpm);
        assert_between(play(&party, passages[i], 12), 0.9, 1.1);
        assert_near(base(party.show, "/tempo/bpm"), passages[i].bpm, 0.5);
        assert_between(base(party.show, "/tempo/confidence"), 0.5, 1);
        party_end(&party);
    }
}

TEST(it_follows_a_new_tempo) {
    Party party = party_start();
    play(&party, (Passage){122}, 20);
    play(&party, (Passage){138}, 10);
    assert_between(play(&party, (Passage){138}, 10), 0.9, 1.1);
    for (int step = 1; step <= 6; step++) { // a DJ's slow pitch ride
        assert_between(play(&party, (Passage){138 + 0.4 * step}, 4), 0.85, 1.15);
    }
    party_end(&party);
}

TEST(it_coasts_through_a_breakdown_and_hears_the_drop) {
    Party party = party_start();
    play(&party, (Passage){128}, 20);
    float full_energy = party.heard.value[FEATURE_ENERGY];
    assert_between(play(&party, (Passage){128, .is_breakdown = true}, 15), 0.9, 1.1);
    assert_between(base(party.show, "/tempo/confidence"), 0, TRUSTED_CONFIDENCE);
    assert_between(party.heard.value[FEATURE_ENERGY], 0, full_energy / 2);
    assert_near(party.heard.value[FEATURE_BRIGHTNESS], 5.5 / 15, 0.05); // the pad's bands
    assert_int_equal(party.drops, 0);
    assert_between(play(&party, (Passage){128}, 10), 0.9, 1.1);
    assert_int_equal(party.drops, 1);
    party_end(&party);
}

TEST(a_build_rises_to_a_drop_that_starts_the_bar_and_the_phrase) {
    Party party = party_start();
    party.beat = 0;
    play(&party, (Passage){120}, 21);
    play(&party, (Passage){120, .is_breakdown = true}, 8);
    assert_between(party.heard.value[FEATURE_BREAKDOWN], 0.9, 1);
    assert_between(party.heard.value[FEATURE_BUILD], 0, 0.05);
    Passage build = {120, .is_breakdown = true, .tension = 1 / 32.0};
    play(&party, build, 16);
    assert_between(party.heard.value[FEATURE_BUILD], 0.5, 1);
    assert_int_equal(party.drops, 0);
    double first = party.beat;
    play(&party, (Passage){120}, 5);
    assert_int_equal(party.drops, 1);
    assert_between((party.drop_beat - first) / 2, 0, 0.1);
    assert_near(party.heard.value[FEATURE_BREAKDOWN] + party.heard.value[FEATURE_BUILD], 0, 0.05);
    assert_near(party.show->signals.beat - party.show->signals.phrase_start, 10, 0.1);
    party_end(&party);
}

TEST(a_narrowed_range_chooses_the_octave) {
    Party party = party_start();
    play(&party, (Passage){170}, 8);
    set(party.show, "/tempo/max_bpm", "100");
    play(&party, (Passage){170}, 4);
    assert_near(base(party.show, "/tempo/bpm"), 85, 0.5);
    set(party.show, "/tempo/min_bpm", "180"); // the ends may cross
    set(party.show, "/tempo/max_bpm", "160");
    play(&party, (Passage){170}, 4);
    assert_near(base(party.show, "/tempo/bpm"), 170, 0.5);
    party_end(&party);
}

TEST(noise_has_no_beat) {
    Party party = party_start();
    play(&party, (Passage){128, .is_breakdown = true, .noise = 0.3}, 30);
    assert_near(base(party.show, "/tempo/bpm"), 120, 0);
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_the_kick_at_any_dance_tempo),
        cmocka_unit_test(it_follows_a_new_tempo),
        cmocka_unit_test(it_coasts_through_a_breakdown_and_hears_the_drop),
        cmocka_unit_test(a_build_rises_to_a_drop_that_starts_the_bar_and_the_phrase),
        cmocka_unit_test(a_narrowed_range_chooses_the_octave),
        cmocka_unit_test(noise_has_no_beat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
