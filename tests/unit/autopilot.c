#include "base/maths.h"
#include "support/test_show.h"

#define SCENE MOULD "macros: {a: 0.5, off: 0}"
enum { BAR_TICKS = 120 };

static Show *flying(void) {
    Show *show = test_show(SCENE, SCENE, SCENE, SCENE, SCENE, NULL);
    set(show, "/deck/1/transition", "cut");
    set(show, "/autopilot/enabled", "on");
    set(show, "/autopilot/bars", "2");
    return show;
}

static int on_screen(const Show *show) {
    return show->mixer.decks[0].showing[0].scene->entry;
}

TEST(scenes_change_in_order_on_the_bar) {
    Show *show = flying();
    run_ticks(show, 1);
    for (int change = 1; change <= 7; change++) {
        run_ticks(show, 2 * BAR_TICKS - 2);
        assert_int_equal(on_screen(show), (change - 1) % 5);
        run_ticks(show, 2);
        assert_int_equal(on_screen(show), change % 5);
    }
    free_show(show);
}

TEST(a_shuffle_plays_the_other_scenes_before_it_repeats) {
    Show *show = flying();
    set(show, "/autopilot/order", "shuffle");
    run_ticks(show, 5);
    int in_order = 0;
    for (int round = 0; round < 6; round++) {
        unsigned played = 1U << on_screen(show);
        for (int change = 0; change < 4; change++) {
            int before = on_screen(show);
            run_ticks(show, 2 * BAR_TICKS);
            played |= 1U << on_screen(show);
            in_order += on_screen(show) == (before + 1) % 5;
        }
        assert_int_equal(played, 0x1F);
    }
    assert_between(in_order, 0, 14);
    free_show(show);
}

TEST(a_drop_cuts_once) {
    Show *show = flying();
    set(show, "/deck/1/transition", "crossfade");
    run_ticks(show, 10);
    run_ticks_hearing(show, 1, FEATURE_DROP, 1);
    assert_int_equal(on_screen(show), 1);
    run_ticks_hearing(show, 40, FEATURE_DROP, 0.9f);
    assert_int_equal(on_screen(show), 1);
    free_show(show);
}

TEST(macros_drift_until_a_hand_plays) {
    Show *show = flying();
    run_ticks(show, 200);
    assert_between(fabs(effective(show, "/deck/1/macro/a") - 0.5), 0.005, 0.2);
    assert_near(effective(show, "/deck/1/macro/off"), 0, 0);
    run_ticks(show, 50);
    int scene = on_screen(show);
    set(show, "/deck/1/macro/a", "0.25");
    run_ticks(show, 29 * 60);
    assert_int_equal(on_screen(show), scene);
    assert_near(effective(show, "/deck/1/macro/a"), 0.25, 0);
    run_ticks(show, 4 * BAR_TICKS);
    assert_int_not_equal(on_screen(show), scene);
    free_show(show);
}

#define OF(energy) "energy: " #energy "\n" SCENE
#define BROKEN(energy) "energy: " #energy "\nlayers: 7"

typedef struct {
    float breakdown, build, drop;
} Music;

static const Music GROOVE = {0}, BREAKDOWN = {1}, BUILD = {1, 0.6f}, RISER = {0, 0.6f};

// Each scene that has come, with the bar in which it came: "b16 c32".
static char changes[1024];
static int seen;

static Show *take_off(Show *show, const char *bars) {
    set(show, "/deck/1/transition", "cut");
    set(show, "/autopilot/enabled", "on");
    set(show, "/autopilot/bars", bars);
    changes[0] = '\0';
    seen = 0;
    run_ticks(show, 1); // so that whole bars end just past their line
    return show;
}

// Its calmest are d and f, and its hardest e and g.
static Show *club(const char *bars) {
    return take_off(test_show(OF(0.6), OF(0.5), OF(0.6), OF(0.1), OF(0.9), OF(0.2), OF(1), NULL),
                    bars);
}

static void hear_ticks(Show *show, int ticks, Music music) {
    AudioFeatures audio = {.value = {[FEATURE_LEVEL] = 0.5f,
                                     [FEATURE_DROP] = music.drop,
                                     [FEATURE_BREAKDOWN] = music.breakdown,
                                     [FEATURE_BUILD] = music.build}};
    for (int i = 0; i < ticks; i++) {
        double time = show->tempo.time + 1.0 / TICKS_PER_SECOND;
        tempo_listen(&show->tempo, &audio, time);
        show_tick(show, time, &audio, 0);
        if (on_screen(show) != seen) {
            seen = on_screen(show);
            size_t used = strlen(changes);
            text_put(changes + used, sizeof changes - used, "%s%c%d", used ? " " : "", 'a' + seen,
                     (int)(show->tempo.beat / BEATS_A_BAR));
        }
    }
}

static void hear(Show *show, int bars, Music music) {
    hear_ticks(show, bars * BAR_TICKS, music);
}

// The drop is heard a little after its line, and the groove goes on.
static void hear_drop(Show *show, int bars) {
    hear_ticks(show, 4, GROOVE);
    hear_ticks(show, 40, (Music){.drop = 1});
    hear_ticks(show, bars * BAR_TICKS - 44, GROOVE);
}

// Sixteen bars, of which the analysis takes one to hear the breakdown.
static void hear_breakdown_and_build(Show *show) {
    hear(show, 1, GROOVE);
    hear(show, 7, BREAKDOWN);
    hear(show, 8, BUILD);
}

static void land(Show *show, const char *expected) {
    assert_string_equal(changes, expected);
    free_show(show);
}

TEST(a_late_start_finds_the_phrase_and_then_keeps_its_bars) {
    static const char *const CASES[][2] = {{"16", "b16 c32"},
                                           {"12", "b16 c28"},
                                           {"8", "b8 c16 d24 e32"},
                                           {"7", "b10 c17 d24 e31"},
                                           {"4", "b8 c12 d16 e20 f24 g28 a32"}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Show *show = club(CASES[i][0]);
        set(show, "/autopilot/enabled", "off");
        hear(show, 3, GROOVE);
        set(show, "/autopilot/enabled", "on");
        hear(show, 30, GROOVE);
        land(show, CASES[i][1]);
    }
}

TEST(a_clock_that_skips_the_cues_beat_still_changes_on_the_phrase) {
    Show *show = club("8");
    hear_ticks(show, 7 * BAR_TICKS + 40, GROOVE);
    show->tempo.beat += 1;
    hear(show, 2, GROOVE);
    land(show, "b8");
}

TEST(a_breakdown_gets_a_calm_scene_and_its_drop_a_hard_one_that_is_warm) {
    Show *show = club("16");
    Deck *deck = &show->mixer.decks[0];
    hear(show, 8, GROOVE);
    hear_breakdown_and_build(show);
    assert_string_equal(changes, "d10");
    assert_string_equal(words(show, "/deck/1/scene"), "d");
    assert_non_null(deck_standby(deck));
    assert_true(deck->cued_ticks > DECK_WARM_TICKS);
    uint32_t node = deck->cued->layers[0].chain.nodes[0].id;

    knobs_set_number(&deck->knobs, DECK_TRANSITION, TRANSITION_CROSSFADE);
    hear_ticks(show, 1, (Music){.drop = 1});
    assert_int_equal(deck->showing[0].scene->layers[0].chain.nodes[0].id, node);
    hear(show, 66, GROOVE);
    land(show, "d10 e24 b41 c57 f73 g89"); // each crossfade takes a bar
}

TEST(a_drop_with_no_build_is_not_met_by_a_change_on_its_line) {
    Show *show = club("16");
    hear(show, 9, GROOVE);
    hear(show, 15, BREAKDOWN);
    assert_non_null(deck_standby(&show->mixer.decks[0]));
    hear_drop(show, 2);
    land(show, "d10 e24");

    show = club("4");
    hear(show, 4, BREAKDOWN);
    hear_drop(show, 2);
    land(show, "e4");
}

TEST(a_build_holds_a_change_through_the_gap_before_its_drop) {
    Show *show = club("4");
    hear(show, 1, GROOVE);
    hear(show, 6, RISER);
    hear(show, 1, GROOVE);
    hear_drop(show, 4);
    land(show, "e8 b12");
}

TEST(a_build_that_fades_or_never_ends_lets_go) {
    Show *show = club("8");
    hear(show, 4, GROOVE);
    hear(show, 6, RISER);
    hear(show, 3, GROOVE);
    assert_null(show->mixer.decks[0].cued);
    hear(show, 4, GROOVE);
    assert_string_equal(changes, "b16");
    hear(show, 40, RISER);
    land(show, "b16 e51 g56");
}

TEST(a_scene_that_has_just_come_stays_unless_it_is_too_calm_for_the_drop) {
    Show *show = club("8");
    hear(show, 8, GROOVE);
    hear_drop(show, 2); // b is in the calmer half
    hear_drop(show, 8);
    assert_string_equal(changes, "b8 e8 c18");
    free_show(show);

    show = club("8");
    hear(show, 16, GROOVE);
    hear(show, 5, BREAKDOWN);
    land(show, "b8 c16 d21");
}

TEST(a_long_ambient_stretch_goes_round_the_calm_scenes_on_phrases) {
    Show *show = club("16");
    hear(show, 100, BREAKDOWN);
    assert_null(show->mixer.decks[0].cued);
    land(show, "d5 f29 b48 d64 f80 b96");
}

TEST(a_night_of_nothing_but_breakdowns_and_drops_plays_every_scene) {
    for (int shuffles = 0; shuffles < 2; shuffles++) {
        Show *show = club("64");
        set(show, "/autopilot/order", shuffles ? "shuffle" : "set");
        unsigned played = 0;
        for (int track = 0; track < 8; track++) {
            hear_breakdown_and_build(show);
            assert_true(track == 0 || show->catalog.entries[seen].energy < 0.55f);
            played |= 1U << seen;
            hear_drop(show, 8);
            assert_true(show->catalog.entries[seen].energy > 0.55f);
            played |= 1U << seen;
        }
        assert_int_equal(played, 0x7F);
        free_show(show);
    }
}

static void plays_two_tracks(Show *show, const char *expected) {
    for (int track = 0; track < 2; track++) {
        hear(show, 8, GROOVE);
        hear_breakdown_and_build(show);
        hear_drop(show, 8);
    }
    land(show, expected);
}

TEST(small_plain_and_broken_sets_play) {
    plays_two_tracks(take_off(test_show(OF(0.9), NULL), "64"), "");
    plays_two_tracks(take_off(test_show(OF(0.9), OF(0.1), NULL), "64"), "b10 a24 b42 a56");
    plays_two_tracks(take_off(test_show(SCENE, SCENE, SCENE, NULL), "64"), "b24 c56");
    plays_two_tracks(take_off(test_show(OF(0.7), BROKEN(0), BROKEN(1), OF(0.3), NULL), "64"),
                     "d10 a24 d42 a56");

    Show *show = take_off(test_show(OF(0.9), OF(0.1), NULL), "64");
    hear(show, 8, RISER);
    hear_drop(show, 1);
    land(show, "");
}

TEST(cuts_on_drops_and_picking_by_energy_each_switch_off) {
    Show *show = club("16");
    set(show, "/autopilot/cut_on_drop", "off");
    plays_two_tracks(show, "d16 b32 f48 c64");
    show = club("64");
    set(show, "/autopilot/match_energy", "off");
    plays_two_tracks(show, "b24 c56");
}

TEST(a_hand_in_a_build_plays_the_scene_that_is_seen) {
    Show *show = club("64");
    Deck *deck = &show->mixer.decks[0];
    hear(show, 4, RISER);
    assert_non_null(deck_standby(deck));
    set(show, "/deck/1/macro/a", "0.25");
    assert_near(knobs_base(&deck->showing[0].scene->macros.knobs, 0), 0.25, 0);
    hear(show, 4, RISER);
    assert_null(deck->cued);
    hear_drop(show, 1);
    set(show, "/deck/1/next", "");
    hear(show, 1, GROOVE);
    land(show, "b9");
}

TEST(a_hands_cue_waits_for_a_phrase_or_a_drop_and_the_autopilot_leaves_it) {
    for (int flies = 0; flies < 2; flies++) {
        Show *show = club("4");
        set(show, "/autopilot/enabled", flies ? "on" : "off");
        set(show, "/autopilot/rest", "0");
        set(show, "/deck/1/quantize", "phrase");
        set(show, "/deck/1/scene", "f");
        hear(show, 9, GROOVE);
        set(show, "/deck/1/scene", "d");
        hear(show, 4, RISER);
        hear_drop(show, 1);
        land(show, "f8 d13");
    }
}

TEST(a_hit_lasts_until_the_phrase_ends) {
    Show *show = club("64");
    set(show, "/hit/1/to", "/deck/1/macro/off");
    set(show, "/hit/1/release", "phrase");
    set(show, "/hit/1/press", "1");
    set(show, "/hit/1/press", "0");
    hear(show, 7, GROOVE);
    assert_near(effective(show, "/deck/1/macro/off"), 1, 0);
    hear(show, 1, GROOVE);
    assert_near(effective(show, "/deck/1/macro/off"), 0, 0);
    free_show(show);
}

TEST(an_energy_is_checked_and_outlasts_edits_breeding_and_a_snapshot) {
    Show *show = test_show(OF(0.8), SCENE, OF(1.5), NULL);
    assert_near(show->catalog.entries[1].energy, 0.5, 0);
    assert_contains(refusal(show, "/deck/2/scene", "c"), "c.yaml:1:9: energy:");
    set(show, "/deck/1/edit/add_layer", "fluid");
    set(show, "/deck/1/mutate", "");
    set(show, "/deck/1/snapshot", "");
    assert_near(show->catalog.entries[catalog_find_name(&show->catalog, "a-2")].energy, 0.8f, 0);
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_change_in_order_on_the_bar),
        cmocka_unit_test(a_shuffle_plays_the_other_scenes_before_it_repeats),
        cmocka_unit_test(a_drop_cuts_once),
        cmocka_unit_test(macros_drift_until_a_hand_plays),
        cmocka_unit_test(a_late_start_finds_the_phrase_and_then_keeps_its_bars),
        cmocka_unit_test(a_clock_that_skips_the_cues_beat_still_changes_on_the_phrase),
        cmocka_unit_test(a_breakdown_gets_a_calm_scene_and_its_drop_a_hard_one_that_is_warm),
        cmocka_unit_test(a_drop_with_no_build_is_not_met_by_a_change_on_its_line),
        cmocka_unit_test(a_build_holds_a_change_through_the_gap_before_its_drop),
        cmocka_unit_test(a_build_that_fades_or_never_ends_lets_go),
        cmocka_unit_test(a_scene_that_has_just_come_stays_unless_it_is_too_calm_for_the_drop),
        cmocka_unit_test(a_long_ambient_stretch_goes_round_the_calm_scenes_on_phrases),
        cmocka_unit_test(a_night_of_nothing_but_breakdowns_and_drops_plays_every_scene),
        cmocka_unit_test(small_plain_and_broken_sets_play),
        cmocka_unit_test(cuts_on_drops_and_picking_by_energy_each_switch_off),
        cmocka_unit_test(a_hand_in_a_build_plays_the_scene_that_is_seen),
        cmocka_unit_test(a_hands_cue_waits_for_a_phrase_or_a_drop_and_the_autopilot_leaves_it),
        cmocka_unit_test(a_hit_lasts_until_the_phrase_ends),
        cmocka_unit_test(an_energy_is_checked_and_outlasts_edits_breeding_and_a_snapshot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
