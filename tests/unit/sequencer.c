// A set file's timeline: its cues, its seeks and its end.
#include "support/timed_show.h"

#define CUES "  - {to: /deck/1/scene, keys: {0: a, 8: b, 16: c}}\n"

enum { BEAT = 30 }; // ticks, at 120 BPM

static const char OPACITY[] = "/deck/1/layer/m/opacity";
static const char BURST[] = "/deck/1/layer/m/physarum/burst";

// As "a", or in a transition "a>b 0.25".
static const char *on_screen(const Show *show) {
    static char text[64];
    const Deck *deck = &show->mixer.decks[0];
    const Showing *top = &deck->showing[deck->showing_count - 1];
    const char *first = show->catalog.entries[deck->showing[0].scene->entry].name;
    if (deck->showing_count == 1) {
        return first;
    }
    text_put(text, sizeof text, "%s>%s %.2f", first, show->catalog.entries[top->scene->entry].name,
             top->progress);
    return text;
}

TEST(a_cut_lands_on_the_tick_of_its_key_with_a_scene_that_has_been_warmed) {
    Show *show =
        timed_show(TIMED "timeline:\n" CUES "  - {to: /deck/1/transition, keys: {0: cut}}");
    const Deck *deck = &show->mixer.decks[0];
    run_ticks(show, 8 * BEAT - 1);
    assert_string_equal(on_screen(show), "a");
    const Scene *warm = deck_standby(deck);
    assert_non_null(warm);
    assert_between(deck->cued_ticks, 115, 125);
    run_ticks(show, 1);
    assert_string_equal(on_screen(show), "b");
    assert_ptr_equal(deck_newest(deck), warm);
    free_show(show);
}

TEST(a_seek_shows_what_straight_play_would) {
    static const char FILE_TEXT[] =
        TIMED "length: 32\ntimeline:\n" CUES
              "  - {to: /deck/1/transition, keys: {0: crossfade, 16: wipe}}\n"
              "  - {to: /deck/1/transition_beats, curve: step, keys: {0: 4, 16: 8}}\n"
              "  - {to: /deck/1/macro/energy, keys: {0: 0.9}}\n"
              "  - {to: /deck/1/layer/m/physarum/swirl, curve: ramp, keys: {0: 0, 32: 32}}";
    static const int BEATS[] = {18, 9, 30, 2, 13, 10, 20};
    Show *sought = timed_show(FILE_TEXT);
    run_ticks(sought, 5);
    set(sought, "/timeline/playing", "off");
    for (int i = 0; i < ARRAY_LENGTH(BEATS); i++) {
        Show *played = timed_show(FILE_TEXT);
        run_ticks(played, BEATS[i] * BEAT);
        char beat[16];
        char seen[64];
        text_put(beat, sizeof beat, "%d", BEATS[i]);
        text_put(seen, sizeof seen, "%s", on_screen(played));
        set(sought, "/timeline/beat", beat);
        run_ticks(sought, 3 * DECK_WARM_TICKS);
        assert_string_equal(on_screen(sought), seen);
        assert_near(sought->signals.beat, played->signals.beat, 1e-6);
        for (const char *const *address = (const char *[]){OPACITY, "/deck/1/macro/energy",
                                                           "/deck/1/layer/m/physarum/swirl", NULL};
             *address; address++) {
            assert_near(effective(sought, *address), effective(played, *address), 1e-3);
        }
        assert_near(effective(sought, "/deck/1/macro/energy"), 0.9, 1e-6);
        free_show(played);
    }
    assert_string_equal(on_screen(sought), "b>c 0.50");
    assert_near(effective(sought, OPACITY), 4 / 16.0, 1e-3); // the scene's own timeline
    assert_near(deck_newest(&sought->mixer.decks[0])->scene_time, 2, 1e-3);
    free_show(sought);
}

TEST(in_a_pause_the_simulations_form_and_then_stand_still) {
    Show *show = timed_show(TIMED "timeline:\n" CUES);
    const Deck *deck = &show->mixer.decks[0];
    run_ticks(show, 4 * BEAT);
    set(show, "/timeline/playing", "off");
    run_ticks(show, 1);
    assert_int_equal(deck->pace.steps, 0);
    set(show, "/timeline/seconds", "7");
    int steps = 0;
    for (int tick = 0; tick < 300; tick++) {
        run_ticks(show, 1);
        steps += text_same(on_screen(show), "b") ? deck->pace.steps : 0;
    }
    assert_between(steps, 60, 120);
    assert_int_equal(deck->pace.steps, 0);
    assert_near(base(show, "/timeline/beat"), 14, 1e-6);
    set(show, "/timeline/playing", "on");
    run_ticks(show, BEAT);
    assert_int_equal(deck->pace.steps, 1);
    assert_near(base(show, "/timeline/beat"), 15, 1e-4);
    free_show(show);
}

static int bursts_in(Show *show, int ticks) {
    int count = 0;
    for (; ticks > 0; ticks--) {
        run_ticks(show, 1);
        count += effective(show, BURST) > 0;
    }
    return count;
}

TEST(a_seek_fires_only_the_trigger_that_it_lands_on) {
    Show *show = timed_show(
        TIMED
        "length: 32\ntimeline: [{to: /deck/1/layer/m/physarum/burst, keys: {0: 1, 4: 1, 8: 1}}]");
    assert_int_equal(bursts_in(show, BEAT), 1);
    set(show, "/timeline/beat", "6");
    assert_int_equal(bursts_in(show, BEAT), 0);
    set(show, "/timeline/beat", "4");
    assert_int_equal(bursts_in(show, BEAT), 1);
    assert_int_equal(bursts_in(show, 8 * BEAT), 1);
    free_show(show);
}

TEST(a_step_does_not_glide) {
    Show *show = timed_show(
        TIMED "timeline: [{to: /master/brightness, curve: step, keys: {0: 1, 1: 0, 2: 1}}]");
    run_ticks(show, BEAT);
    assert_near(effective(show, "/master/brightness"), 0, 0);
    free_show(show);
}

TEST(it_ends_at_its_length_or_else_with_its_music_and_keys) {
    static const struct {
        const char *keys;
        double music_seconds;
        int beats;
    } CASES[] = {{"length: 6\n", 10, 6}, {"", 10, 20}, {"", 2, 16}, {"", 0, 16}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        char *text = text_format(TIMED "%stimeline:\n" CUES, CASES[i].keys);
        Show *show = timed_show(text);
        sequencer_start(&show->sequencer, CASES[i].music_seconds);
        run_ticks(show, CASES[i].beats * BEAT - 1);
        assert_false(sequencer_wants_to_quit(&show->sequencer));
        run_ticks(show, 1);
        assert_true(sequencer_wants_to_quit(&show->sequencer));
        free_show(show);
        free(text);
    }
}

TEST(it_may_loop_or_stay_and_one_that_was_switched_to_never_quits) {
    Show *show = timed_show(TIMED "end: loop\nlength: 20\ntimeline:\n" CUES);
    run_ticks(show, 22 * BEAT);
    assert_near(base(show, "/timeline/beat"), 2, 1e-4);
    assert_string_equal(on_screen(show), "c>a 0.51");
    set(show, "/timeline/end", "stay");
    run_ticks(show, 20 * BEAT);
    assert_false(sequencer_wants_to_quit(&show->sequencer));
    assert_int_equal(show->mixer.decks[0].pace.steps, 1);
    set(show, "/timeline/end", "quit");
    set(show, "/set/load", "demo");
    run_ticks(show, 9 * BEAT);
    assert_string_equal(on_screen(show), "a>b 0.26");
    run_ticks(show, 20 * BEAT);
    assert_near(base(show, "/timeline/playing"), 0, 0);
    assert_false(sequencer_wants_to_quit(&show->sequencer));
    free_show(show);
}

TEST(each_lap_begins_on_its_tick_with_a_warm_scene_and_its_first_keys) {
    Show *show = timed_show(TIMED "end: loop\nlength: 16\ntimeline:\n" CUES
                                  "  - {to: /deck/1/transition, keys: {0: cut}}\n"
                                  "  - {to: /deck/1/layer/m/physarum/burst, keys: {0: 1}}");
    const Deck *deck = &show->mixer.decks[0];
    run_ticks(show, 16 * BEAT - 1);
    for (int lap = 0; lap < 2; lap++) {
        assert_string_equal(on_screen(show), "b");
        const Scene *warm = deck_standby(deck);
        assert_int_equal(bursts_in(show, 1), 1);
        assert_string_equal(on_screen(show), "a");
        assert_ptr_equal(deck_newest(deck), warm);
        assert_int_equal(bursts_in(show, 16 * BEAT - 1), 0);
    }
    free_show(show);
}

TEST(live_it_waits_for_its_music_and_then_keeps_to_the_time_however_few_the_ticks) {
    Show *show = timed_show("scenes: [a, b, c]\nmusic: {bpm: 90, first_beat: 2}\ntimeline:\n" CUES);
    show->sequencer.is_live = true;
    run_ticks(show, 100);
    assert_near(base(show, "/timeline/seconds"), 0, 0);
    send_event(show, (Event){EVENT_MUSIC_READY, .music_seconds = 60});
    double start = show->tempo.time;
    set(show, "/tempo/bpm", "150");
    for (int frame = 1; frame <= 8; frame++) {
        show_tick(show, start + frame, &(AudioFeatures){0}, 0);
    }
    assert_near(show->signals.beat, 9, 1e-6);
    assert_near(show->signals.bpm, 90, 0);
    assert_string_equal(words(show, "/deck/1/scene"), "b");
    free_show(show);
}

TEST(without_music_it_follows_the_clock) {
    Show *show = timed_show("scenes: [a, b, c]\ntimeline:\n" CUES);
    run_ticks(show, 4 * BEAT);
    set(show, "/tempo/bpm", "240");
    run_ticks(show, 2 * BEAT - 1);
    assert_string_equal(words(show, "/deck/1/scene"), "a");
    run_ticks(show, 1);
    assert_string_equal(words(show, "/deck/1/scene"), "b");
    free_show(show);
}

TEST(a_save_keeps_its_place_and_moves_its_cues) {
    Show *show = timed_show(TIMED "length: 32\ntimeline:\n" CUES);
    run_ticks(show, 6 * BEAT);
    save_timed_show(show, TIMED "length: 32\ntimeline: [{to: /deck/1/scene, keys: {0: a, 1: c}}]");
    run_ticks(show, 2 * BEAT);
    assert_near(base(show, "/timeline/beat"), 8, 1e-4);
    assert_string_equal(on_screen(show), "c");
    free_show(show);
}

static void assert_problem(const char *keys, bool is_fatal, const char *expected) {
    Show *show = timed_show(TIMED);
    Problems problems = {0};
    char *text = text_format("scenes: [a, b]\n%s", keys);
    SetFile *file = sets_read(&show->sets, "x.yaml", text_of(text), NULL, &problems);
    assert_int_equal(file == NULL, is_fatal);
    assert_contains(file ? file->missing.lines.chars : problems.lines.chars, expected);
    if (file) {
        set_file_free(file);
    }
    problems_free(&problems);
    free(text);
    free_show(show);
}

TEST(mistakes_are_named_with_their_places) {
    assert_problem("timeline: [{to: m/opacity, keys: {0: 1}}]", true,
                   "2:17: 'm/opacity' must be a whole");
    assert_problem("timeline: [{to: /timeline/beat, keys: {0: 1}}]", true, "not open to scenes");
    assert_problem("music: {bpm: 1000}", true, "x.yaml:2:14");
    assert_problem("music: {bpm: 99}\ntimeline: [{to: /tempo/bpm, keys: {0: 99}}]", true,
                   "its bpm");
    assert_problem("rocket: {tracks: [/master/brigtness]}", true, "brightness");
    assert_problem("music: gone.ogg", false, "2:8: there is no file gone.ogg");
    assert_problem("timeline: [{to: /deck/1/scene, keys: {0: a, 4: 3}}]", false, "2:48");
    assert_problem("timeline: [{to: /deck/2/layer/x/opacity, keys: {0: 1}}]", false,
                   "none of the set's");
    assert_problem("timeline: [{to: /deck/2/layer/m/opacity, keys: {0: 7}}]", false, "2:52");
}

static bool misses_a_key(Show *show, const char *scenes, const char *key) {
    char *text = text_format("timeline: [{to: /deck/1/scene, keys: {0: %s}}]\n%s", key, scenes);
    Problems problems = {0};
    SetFile *file = sets_read(&show->sets, "x.yaml", text_of(text), NULL, &problems);
    assert_false(problems_report(&problems));
    bool misses = file->missing.count > 0 && strstr(file->missing.lines.chars, "x.yaml:1:");
    set_file_free(file);
    free(text);
    return misses;
}

TEST(a_key_is_missing_only_if_a_cue_would_not_find_it) {
    Show *show = timed_show(TIMED);
    catalog_store(&show->catalog, "logo.png", text_of("1"));
    assert_false(misses_a_key(show, "scenes: [a, logo.png]", "logo"));
    assert_true(misses_a_key(show, "scenes: [a]\nbrand: {logo: logo.png}", "logo"));
    assert_false(misses_a_key(show, "scenes: [a, b, a]", "3"));
    assert_true(misses_a_key(show, "scenes: [a, b]\nhold: c", "3"));
    assert_true(
        misses_a_key(show, "sections: [{name: A, scenes: [a, b]}, {name: B, scenes: [c]}]", "3"));
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_lands_on_the_tick_of_its_key_with_a_scene_that_has_been_warmed),
        cmocka_unit_test(a_seek_shows_what_straight_play_would),
        cmocka_unit_test(in_a_pause_the_simulations_form_and_then_stand_still),
        cmocka_unit_test(a_seek_fires_only_the_trigger_that_it_lands_on),
        cmocka_unit_test(a_step_does_not_glide),
        cmocka_unit_test(it_ends_at_its_length_or_else_with_its_music_and_keys),
        cmocka_unit_test(it_may_loop_or_stay_and_one_that_was_switched_to_never_quits),
        cmocka_unit_test(each_lap_begins_on_its_tick_with_a_warm_scene_and_its_first_keys),
        cmocka_unit_test(
            live_it_waits_for_its_music_and_then_keeps_to_the_time_however_few_the_ticks),
        cmocka_unit_test(without_music_it_follows_the_clock),
        cmocka_unit_test(a_save_keeps_its_place_and_moves_its_cues),
        cmocka_unit_test(mistakes_are_named_with_their_places),
        cmocka_unit_test(a_key_is_missing_only_if_a_cue_would_not_find_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
