#include "support/test_show.h"

#define SCENE MOULD "macros: {energy: 0.5, scale: 0.5}"
#define SECTIONS                                                                                   \
    "sections:\n"                                                                                  \
    "  - {name: Warm-up, scenes: [a, b]}\n"                                                        \
    "  - {name: DJ Zoë, brand: {name: Zoë, logo: zoe.png, palette: ice}, scenes: [c, d, e]}\n"   \
    "  - {name: Close, brand: {logo: none}, scenes: [b]}\n"
#define NIGHT "title: Depot\nbrand: {name: Friday, logo: depot.svg}\n" SECTIONS

enum { BAR_TICKS = 120 };

static void hear(Show *show, FileRole role, const char *path, const char *text) {
    send_event(show,
               (Event){EVENT_FILE, show->tempo.time, .file = {role, (char *)path, text_of(text)}});
}

static void save(Show *show, const char *text) {
    hear(show, FILE_SET, "sets/night.yaml", text);
}

static Show *night(const char *text) {
    Show *show = test_show(SCENE, SCENE, SCENE, SCENE, SCENE, NULL);
    hear(show, FILE_IN_SET, "sets/depot.svg", "1");
    hear(show, FILE_IN_SET, "sets/zoe.png", "1");
    save(show, text);
    set(show, "/set/load", "night");
    run_ticks(show, 1);
    return show;
}

static const char *listed(const Show *show) {
    static char names[256];
    names[0] = '\0';
    for (int i = 0; i < show->catalog.set_count; i++) {
        size_t length = strlen(names);
        text_put(names + length, sizeof names - length, "%s%s", i > 0 ? "," : "",
                 show->catalog.entries[show->catalog.set[i]].name);
    }
    return names;
}

TEST(the_set_is_the_section_and_the_decks_play_on) {
    Show *show = night(NIGHT);
    assert_string_equal(listed(show), "a,b");
    assert_string_equal(words(show, "/set/title"), "Depot");
    assert_contains(refusal(show, "/set/previous_section", ""), "first");
    set(show, "/set/next_section", "");
    assert_string_equal(words(show, "/set/section"), "DJ Zoë");
    assert_string_equal(listed(show), "c,d,e");
    assert_string_equal(words(show, "/deck/1/scene"), "a");
    set(show, "/deck/1/next", "");
    assert_string_equal(words(show, "/deck/1/scene"), "c");
    set(show, "/deck/1/scene", "3");
    assert_string_equal(words(show, "/deck/1/scene"), "e");
    set(show, "/set/section", "3");
    assert_contains(refusal(show, "/set/next_section", ""), "last");
    set(show, "/set/section", "warm-UP");
    assert_string_equal(listed(show), "a,b");
    assert_contains(refusal(show, "/set/section", "Warmup"), "Warm-up");
    assert_contains(refusal(show, "/set/section", "4"), "1 to 3");
    free_show(show);
}

TEST(a_section_starts_at_its_first_scene_even_if_it_has_the_one_that_plays) {
    Show *show = night("sections: [{name: A, scenes: [a]}, {name: B, scenes: [b, a, c]}]");
    set(show, "/set/next_section", "");
    set(show, "/deck/1/next", "");
    assert_string_equal(words(show, "/deck/1/scene"), "b");
    free_show(show);
}

TEST(the_show_keeps_to_its_section_through_a_rename_and_a_cut_and_paste) {
    static const char RENAMED[] = "sections: [{name: A, scenes: [a]}, {name: New, scenes: [b]},"
                                  "{name: Zoë, scenes: [c, d]}, {name: Bob, scenes: [e]}]";
    Show *show = night("sections: [{name: A, scenes: [a]}, {name: Zoe, scenes: [c, d]}]");
    set(show, "/set/section", "Zoe");
    set(show, "/set/add", "a");
    save(show, RENAMED);
    assert_string_equal(words(show, "/set/section"), "Zoë");
    save(show, "sections: [{name: A, scenes: [a]}, {name: Bob, scenes: [e]}]");
    assert_string_equal(words(show, "/set/section"), "Bob");
    save(show, RENAMED);
    assert_string_equal(listed(show), "c,d,a");
    free_show(show);
}

TEST(each_section_has_its_own_variants_and_a_mistyped_overlay_stays) {
#define LATER "{name: B, scenes: [{scene: a, set: {macro/energy: 0.1}}]}]"
    Show *show = night("overlay: b\nsections: [{name: A, scenes: [a]}, " LATER);
    set(show, "/set/section", "B");
    set(show, "/deck/1/next", "");
    save(show, "overlay: bb\nsections: [{name: A, scenes: [{scene: a, set: {macro/energy: "
               "0.7}}]}, " LATER);
    assert_near(base(show, "/deck/1/macro/energy"), 0.1, 1e-6);
    assert_string_equal(listed(show), "a 2");
    assert_string_equal(words(show, "/overlay/scene"), "b");
    free_show(show);
}

TEST(a_sections_brand_lies_over_the_shows) {
    Show *show = night(NIGHT);
    assert_string_equal(words(show, "/brand/name"), "Friday");
    assert_string_equal(words(show, "/brand/logo"), "sets/depot.svg");
    assert_near(base(show, "/brand/amount"), 0, 0);
    set(show, "/set/next_section", "");
    run_ticks(show, 1);
    assert_string_equal(words(show, "/brand/name"), "Zoë");
    assert_string_equal(words(show, "/brand/logo"), "sets/zoe.png");
    assert_near(base(show, "/brand/amount"), 1, 0);
    assert_between(effective(show, "/brand/amount"), 0.01, 0.1);
    set(show, "/brand/name", "Zoë b2b Max");
    set(show, "/deck/1/next", "");
    save(show, NIGHT "# saved again");
    assert_string_equal(words(show, "/brand/name"), "Zoë b2b Max");
    set(show, "/set/next_section", "");
    assert_string_equal(words(show, "/brand/name"), "Friday");
    assert_string_equal(words(show, "/brand/logo"), "");
    free_show(show);
}

TEST(a_save_disturbs_nothing_and_a_broken_one_changes_nothing) {
    Show *show = night("overlay: a\n" NIGHT);
    set(show, "/set/section", "2");
    set(show, "/deck/1/scene", "d");
    set(show, "/overlay/scene", "b");
    const Scene *playing = deck_newest(&show->mixer.decks[0]);
    save(show, "overlay: a\nsections: [{name: New, scenes: [a]}, {name: Old, scenes: [b]},"
               "{name: DJ Zoë, scenes: [d, a]}]");
    assert_string_equal(words(show, "/set/section"), "DJ Zoë");
    assert_string_equal(listed(show), "d,a");
    assert_ptr_equal(deck_newest(&show->mixer.decks[0]), playing);
    assert_int_equal(show->mixer.decks[0].place, 0);
    assert_string_equal(words(show, "/overlay/scene"), "b");

    static const char *const BROKEN[][2] = {
        {"sections: [", "night.yaml:"},
        {"sections: []", "needs a list"},
        {"sections: {name: x}", "needs a list"},
        {"sections: [{scenes: [a]}]", "'name' is missing"},
        {"sections: [{name: x}]", "'scenes' is missing"},
        {"sections: [{name: x, scenes: [a]}, {name: X, scenes: [b]}]", "another section"},
        {"scenes: [a]\nsections: [{name: x, scenes: [a]}]", "belongs in one"},
        {"scenes: [a]\nbrnad: {}", "brand"},
        {"scenes: [a]\nbrand: {amount: 2}", "amount"},
        {"scenes: [a]\nbrand:\n  palette: #ff2a00", "quote it"},
        {"scenes: [{title: x}]", "'scene' is missing"},
        {"scenes: [a]\noverlay: [a, b]", "single value"},
        {"scenes: [a]\nhits: {9: {}}", "1 to 8"},
        {"scenes: [a]\nhits: {1: {to: /master/nosuch}}", "nosuch"},
        {"scenes: [a]\nmodulate: [{from: audio/bass, to: /master/flash_limit}]", "not open"},
    };
    for (int i = 0; i < ARRAY_LENGTH(BROKEN); i++) {
        save(show, BROKEN[i][0]);
        assert_contains(refusal(show, "/set/load", "night"), BROKEN[i][1]);
        assert_string_equal(listed(show), "d,a");
        assert_string_equal(words(show, "/set/section"), "DJ Zoë");
    }
    free_show(show);
}

TEST(what_is_missing_is_listed_until_it_comes) {
    Show *show = night("brand: {logo: depot.svg}\nhold: gone\nsections:\n"
                       "- {name: Empty, scenes: [late]}\n"
                       "- {name: B, brand: {logo: lost.png}, scenes: [b, late, c]}");
    assert_string_equal(listed(show), "b,c");
    assert_string_equal(words(show, "/brand/logo"), "sets/depot.svg");
    assert_contains(words(show, "/set/missing"), "night.yaml:2:7: no scene is named 'gone'");
    assert_contains(words(show, "/set/missing"), "there is no file lost.png");
    hear(show, FILE_SCENE, "mine/late.yaml", SCENE);
    assert_string_equal(listed(show), "b,late,c");
    assert_null(strstr(words(show, "/set/missing"), "'late'"));

    set(show, "/autopilot/enabled", "on");
    set(show, "/autopilot/order", "shuffle");
    save(show, "sections: [{name: B, scenes: [gone]}]");
    run_ticks(show, 20 * BAR_TICKS);
    assert_string_equal(words(show, "/deck/1/scene"), "b");
    assert_contains(refusal(show, "/set/load", "night"), "none of the scenes");
    free_show(show);
}

#define VARIANT(energy)                                                                            \
    "scenes: [a, {scene: a, title: Slow, energy: " energy ", set: {macro/energy: " energy          \
    ", m/physarum/attractor/y: 5}}, {scene: a, set: {m/opacity: 0.5, m/nosuch: 1}}]"

TEST(a_variant_follows_both_of_its_files) {
    Show *show = night(VARIANT("0.2"));
    assert_string_equal(listed(show), "a,Slow,a 2");
    assert_contains(words(show, "/set/missing"), "nosuch");
    set(show, "/deck/2/scene", "slow");
    set(show, "/deck/3/scene", "a 2");
    assert_near(base(show, "/deck/1/macro/energy"), 0.5, 0);
    assert_near(base(show, "/deck/2/macro/energy"), 0.2, 1e-6);
    assert_near(base(show, "/deck/2/layer/m/physarum/attractor/y"), 5, 0);
    assert_near(base(show, "/deck/3/layer/m/opacity"), 0.5, 0);
    uint32_t id = deck_newest(&show->mixer.decks[1])->layers[0].chain.nodes[0].id;

    save(show, VARIANT("0.3"));
    hear(show, FILE_SCENE, "a.yaml", MOULD "macros: {energy: 0.9, scale: 0.8}");
    assert_near(base(show, "/deck/2/macro/energy"), 0.3, 1e-6);
    assert_near(base(show, "/deck/2/macro/scale"), 0.8, 1e-6);
    assert_near(show->catalog.entries[show->catalog.set[1]].energy, 0.3, 1e-6);
    assert_int_equal(deck_newest(&show->mixer.decks[1])->layers[0].chain.nodes[0].id, id);
    set(show, "/deck/2/macro/energy", "1");
    set(show, "/master/reset", "");
    assert_near(base(show, "/deck/2/macro/energy"), 0.3, 1e-6);
    free_show(show);
}

TEST(the_autopilot_moves_into_a_section_on_the_next_bar_and_keeps_to_it) {
    Show *show = night(NIGHT);
    set(show, "/autopilot/enabled", "on");
    set(show, "/autopilot/order", "shuffle");
    run_ticks(show, 17 * BAR_TICKS);
    set(show, "/set/next_section", "");
    unsigned played = 0;
    for (int bar = 0; bar < 12; bar++) {
        run_ticks(show, BAR_TICKS);
        played |= 1U << deck_newest(&show->mixer.decks[0])->entry;
        set(show, "/autopilot/bars", "1");
    }
    assert_int_equal(played, 0x1C);
    free_show(show);
}

TEST(a_snapshot_joins_a_section_only_when_asked) {
    Show *show = night(NIGHT);
    set(show, "/deck/1/snapshot", "");
    assert_string_equal(listed(show), "a,b");
    set(show, "/set/add", "a-2");
    assert_string_equal(listed(show), "a,b,a-2");
    set(show, "/set/section", "3");
    assert_string_equal(listed(show), "b");
    set(show, "/set/section", "1");
    assert_string_equal(listed(show), "a,b,a-2");
    free_show(show);
}

TEST(its_routes_and_hits_last_until_another_set_is_loaded) {
    const char *split = "/master/effect/rgb_split/amount";
    Show *show = night("scenes: [a]\noverlay: b\nbrand: {name: Friday}\n"
                       "hits: {2: {to: /master/speed, amount: -0.25}}\n"
                       "modulate: [{name: kick, from: audio/bass, amount: 0.3,"
                       " to: /master/effect/rgb_split/amount}]");
    set(show, "/set/route/kick/amount", "1");
    set(show, "/hit/2/press", "1");
    run_ticks_hearing(show, 60, FEATURE_BASS, 1);
    assert_near(effective(show, split), 1, 1e-3);
    assert_near(effective(show, "/master/speed"), 0.5, 0);
    set(show, "/hit/2/press", "0");

    hear(show, FILE_SET, "sets/after.yaml", "scenes: [d, e]");
    assert_string_equal(listed(show), "a");
    assert_contains(refusal(show, "/set/load", "aftr"), "after");
    set(show, "/set/load", "after");
    run_ticks_hearing(show, 1, FEATURE_BASS, 1);
    assert_string_equal(listed(show), "d,e");
    assert_near(effective(show, split), 0, 0);
    assert_string_equal(words(show, "/deck/1/scene"), "a");
    assert_string_equal(words(show, "/overlay/scene"), "none");
    assert_string_equal(words(show, "/brand/name"), "");
    assert_string_equal(words(show, "/hit/2/to"), split);
    assert_contains(refusal(show, "/set/next_section", ""), "no sections");
    free_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_set_is_the_section_and_the_decks_play_on),
        cmocka_unit_test(a_section_starts_at_its_first_scene_even_if_it_has_the_one_that_plays),
        cmocka_unit_test(the_show_keeps_to_its_section_through_a_rename_and_a_cut_and_paste),
        cmocka_unit_test(each_section_has_its_own_variants_and_a_mistyped_overlay_stays),
        cmocka_unit_test(a_sections_brand_lies_over_the_shows),
        cmocka_unit_test(a_save_disturbs_nothing_and_a_broken_one_changes_nothing),
        cmocka_unit_test(what_is_missing_is_listed_until_it_comes),
        cmocka_unit_test(a_variant_follows_both_of_its_files),
        cmocka_unit_test(the_autopilot_moves_into_a_section_on_the_next_bar_and_keeps_to_it),
        cmocka_unit_test(a_snapshot_joins_a_section_only_when_asked),
        cmocka_unit_test(its_routes_and_hits_last_until_another_set_is_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
