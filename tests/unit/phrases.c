// How the clock counts bars and phrases from what the analysis and the hand tell it.
#include "base/maths.h"
#include "support/test_show.h"

enum { BPM = 150, TICKS_A_BEAT = 24 };

typedef struct {
    int first_count; // at time 0
    CountKind counts;
    float level;
    float drop;
} Music;

// Gives how many phrases were announced. The clock may skip beats, but never goes back.
static int play(Show *show, int beats, Music music) {
    int phrases = 0;
    for (int tick = 0; tick < beats * TICKS_A_BEAT; tick++) {
        FrameInput input = {show->tempo.time + 1.0 / TICKS_PER_SECOND, 1};
        input.audio.value[FEATURE_LEVEL] = music.level;
        input.audio.value[FEATURE_DROP] = music.drop;
        // A tenth of a beat on, so that no count hangs on rounding.
        input.audio.beat = beat_estimate_later(
            (BeatEstimate){BPM, 0.1f, music.level, music.first_count, music.counts}, input.time);
        double before = show->tempo.beat;
        instrument_begin_frame(instrument_of(show), &input);
        show_tick(show, input.time, &input.audio, 0);
        assert_true(show->tempo.beat > before);
        phrases += show->signals.starts_phrase;
    }
    return phrases;
}

static void assert_place(Show *show, int bar, int beat) {
    assert_near(base(show, "/tempo/bar"), bar, 0);
    assert_near(base(show, "/tempo/beat"), beat, 0);
}

static void press_downbeat(Show *show) {
    send_event(show,
               (Event){EVENT_MESSAGE, show->tempo.time, .message = {.address = "/tempo/downbeat"}});
}

static float source(const Show *show, const char *name) {
    Source parsed;
    Macros macros = {0};
    assert_true(source_parse(name, &macros, &parsed, &(Reason){0}));
    return source_read(parsed, &show->signals, &macros, (Tuning){0});
}

TEST(it_takes_as_much_of_the_count_as_is_known) {
    Show *show = empty_show();
    play(show, 4, (Music){18, COUNT_NOTHING, 1});
    assert_place(show, 2, 1);
    play(show, 4, (Music){18, COUNT_BARS, 1});
    assert_place(show, 3, 3);
    play(show, 4, (Music){18, COUNT_PHRASES, 1});
    assert_place(show, 8, 3);
    free_show(show);
}

TEST(each_phrase_is_announced_once_at_any_length) {
    const char *const typed[] = {"8", "11", "16", "30"};
    const int bars[] = {8, 8, 16, 32};
    for (int i = 0; i < ARRAY_LENGTH(bars); i++) {
        Show *show = empty_show();
        set(show, "/tempo/phrase_bars", typed[i]);
        play(show, 8, (Music){0, COUNT_PHRASES, 1});
        assert_near(source(show, "phrase/ramp"), 8.1 / (4 * bars[i]), 1e-3);
        assert_int_equal(play(show, 2 * BEATS_A_CYCLE - 8, (Music){0, COUNT_PHRASES, 1}),
                         64 / bars[i]);
        assert_between(source(show, "phrase/pulse"), 0.98, 1);
        free_show(show);
    }
}

TEST(a_phrase_that_is_found_late_is_not_announced) {
    Show *show = empty_show();
    play(show, 18, (Music){0, COUNT_PHRASES, 1});
    assert_int_equal(play(show, 2, (Music){BEATS_A_CYCLE - 16, COUNT_PHRASES, 1}), 0);
    assert_place(show, 2, 1);
    free_show(show);
}

TEST(a_drop_starts_a_phrase_under_a_typed_tempo) {
    Show *show = empty_show();
    set(show, "/tempo/bpm", "150");
    play(show, 12, (Music){1, COUNT_PHRASES, 1});
    assert_int_equal(play(show, 5, (Music){1, COUNT_PHRASES, 1, .drop = 1}), 1);
    assert_near(base(show, "/tempo/bar"), 2, 0);
    free_show(show);
}

TEST(the_hands_downbeat_wins_until_the_source_is_set_or_the_music_stops) {
    const Music music = {0, COUNT_PHRASES, 1};
    Show *show = empty_show();
    play(show, 9, music);
    press_downbeat(show);
    play(show, 5, music);
    play(show, 4, (Music){2, COUNT_PHRASES, 1, .drop = 1});
    play(show, 20, (Music){0}); // 8 s
    play(show, 1, music);
    assert_place(show, 8, 3);
    set(show, "/tempo/source", "auto");
    play(show, 1, music);
    assert_place(show, 3, 1);

    play(show, 1, music);
    press_downbeat(show);
    play(show, 1, music);
    play(show, 28, (Music){0});
    play(show, 2, music);
    assert_place(show, 3, 1);
    free_show(show);
}

TEST(a_downbeat_that_is_pressed_before_the_track_starts_holds) {
    Show *show = empty_show();
    set(show, "/tempo/bpm", "150");
    set(show, "/tempo/source", "audio");
    play(show, 1, (Music){0, COUNT_PHRASES, 1});
    play(show, 40, (Music){0});
    press_downbeat(show);
    play(show, 6, (Music){0, COUNT_PHRASES, 1});
    assert_place(show, 2, 3);
    free_show(show);
}

TEST(a_timeline_and_an_lfo_play_on_smoothly_when_the_music_moves_the_bar) {
    Show *show =
        test_show("layers: {a: {opacity: 0, chain: {bloom: }}, b: {opacity: 0, chain: {bloom: }}}\n"
                  "timeline: [{to: a/opacity, keys: {0: 0, 100: 1}}]\n"
                  "modulate: [{from: lfo/ramp, to: b/opacity, amount: 1}]\n",
                  NULL);
    play(show, 8, (Music){0, COUNT_BARS, 1});
    play(show, 1, (Music){1, COUNT_BARS, 1});
    assert_place(show, 3, 3);
    assert_near(base(show, "/deck/1/layer/a/opacity"), 0.091, 1e-3);
    assert_near(effective(show, "/deck/1/layer/b/opacity"), 1.35 / 4, 0.01);
    play(show, 4, (Music){1, COUNT_BARS, 1});
    assert_near(effective(show, "/deck/1/layer/b/opacity"), 2.1 / 4, 0.01);
    free_show(show);
}

TEST(the_music_leaves_the_bar_of_a_midi_clock_that_pauses) {
    Show *show = empty_show();
    send_event(show, (Event){EVENT_CLOCK, .clock = {CLOCK_START}});
    play(show, 8, (Music){2, COUNT_PHRASES, 1});
    assert_place(show, 3, 1);
    play(show, 8, (Music){2, COUNT_PHRASES, 1});
    assert_place(show, 5, 3);
    free_show(show);
}

TEST(faders_and_steps_reach_only_the_choices_that_they_always_did) {
    Show *show = empty_show();
    load_mapping(show, "m.yaml", MAPPING_NAMED,
                 "controls: [{note: 1, to: /tempo/source, step: 1}, {cc: 1, to: /deck/1/quantize, "
                 "takeover: jump}]");
    for (int press = 1; press <= 5; press++) {
        midi(show, 0x90, 1, 127);
        midi(show, 0x80, 1, 0);
        assert_near(base(show, "/tempo/source"), press % 4, 0);
    }
    assert_near(base(show, "/tempo/link"), 0, 0);
    midi(show, 0xb0, 1, 127);
    assert_near(base(show, "/deck/1/quantize"), 2, 0);
    free_show(show);
}

TEST(a_scene_that_sets_the_tempo_does_not_take_the_lead) {
    Show *show = test_show(MOULD "timeline: [{to: /tempo/bpm, keys: {1: 99}}]", NULL);
    play(show, 4, (Music){0});
    assert_near(base(show, "/tempo/bpm"), 99, 0);
    assert_false(show->tempo.can_lead);
    set(show, "/tempo/bpm", "100");
    play(show, 1, (Music){0});
    assert_true(show->tempo.can_lead);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_as_much_of_the_count_as_is_known),
        cmocka_unit_test(each_phrase_is_announced_once_at_any_length),
        cmocka_unit_test(a_phrase_that_is_found_late_is_not_announced),
        cmocka_unit_test(a_drop_starts_a_phrase_under_a_typed_tempo),
        cmocka_unit_test(the_hands_downbeat_wins_until_the_source_is_set_or_the_music_stops),
        cmocka_unit_test(a_downbeat_that_is_pressed_before_the_track_starts_holds),
        cmocka_unit_test(a_timeline_and_an_lfo_play_on_smoothly_when_the_music_moves_the_bar),
        cmocka_unit_test(the_music_leaves_the_bar_of_a_midi_clock_that_pauses),
        cmocka_unit_test(faders_and_steps_reach_only_the_choices_that_they_always_did),
        cmocka_unit_test(a_scene_that_sets_the_tempo_does_not_take_the_lead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
