#include "support/stage.h"

#define SCENE MOULD "macros: {a: 0.5, off: 0}"
enum { BAR_TICKS = 120 };

static Show *flying(void) {
    Show *show = stage(SCENE, SCENE, SCENE, SCENE, SCENE, NULL);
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
    strike(show);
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
    strike(show);
}

TEST(a_drop_cuts_once) {
    Show *show = flying();
    set(show, "/deck/1/transition", "crossfade");
    run_ticks(show, 10);
    run_ticks_hearing(show, 1, FEATURE_DROP, 1);
    assert_int_equal(on_screen(show), 1);
    run_ticks_hearing(show, 40, FEATURE_DROP, 0.9f);
    assert_int_equal(on_screen(show), 1);
    strike(show);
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
    strike(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_change_in_order_on_the_bar),
        cmocka_unit_test(a_shuffle_plays_the_other_scenes_before_it_repeats),
        cmocka_unit_test(a_drop_cuts_once),
        cmocka_unit_test(macros_drift_until_a_hand_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
