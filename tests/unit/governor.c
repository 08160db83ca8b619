#include "live/governor.h"
#include "show/frame_input.h"
#include "support/testing.h"

static const double BUDGET = 1.0 / 60;

// A GPU whose frame takes `load` budgets at full quality, and `step` times that for each step down.
// Gives the number of changes.
static int run_for(Governor *governor, double seconds, double load, double step) {
    int changes = 0;
    while (seconds > 0) {
        double busy = load * BUDGET * pow(step, governor->steps);
        double shown = ceil(busy / BUDGET) * BUDGET; // with vsync
        changes += governor_see(governor, (FrameCost){shown, busy, BUDGET});
        seconds -= shown;
    }
    return changes;
}

TEST(it_goes_down_just_far_enough_and_comes_back) {
    Governor governor = governor_start(0);
    assert_int_equal(run_for(&governor, 60, 0.9, QUALITY_STEP), 0);
    run_for(&governor, 8, 3, QUALITY_STEP);
    assert_int_equal(governor.steps, 4);
    assert_true(governor_holds_down(&governor));
    assert_int_equal(run_for(&governor, 3600, 3, QUALITY_STEP), 0);
    run_for(&governor, 20, 0.5, QUALITY_STEP);
    assert_int_equal(governor.steps, 0);
    assert_false(governor_holds_down(&governor));
    governor = governor_start(3);
    assert_false(governor_holds_down(&governor));
}

TEST(it_tires_of_a_rise_that_keeps_failing) {
    Governor governor = governor_start(0);
    run_for(&governor, 600, 1.1, 0.4);
    assert_between(run_for(&governor, 3600, 1.1, 0.4), 0, 30);
}

TEST(hitches_and_waiting_are_no_reason_to_go_down) {
    Governor governor = governor_start(0);
    for (int second = 0; second < 60; second++) {
        run_for(&governor, 0.7, 0.7, QUALITY_STEP);
        assert_false(governor_see(&governor, (FrameCost){0.4, 0.4, BUDGET}));
    }
    for (int frame = 0; frame < 100; frame++) {
        assert_false(governor_see(&governor, (FrameCost){1, BUDGET / 2, BUDGET}));
    }
    assert_int_equal(governor.steps, 0);
}

TEST(fifty_seven_frames_a_second_are_too_few_for_sixty_hertz) {
    Governor governor = governor_start(0);
    for (int frame = 0; frame < 200; frame++) {
        double busy = (frame % 19 == 0 ? 1.05 : 0.7) * BUDGET * pow(QUALITY_STEP, governor.steps);
        governor_see(&governor, (FrameCost){ceil(busy / BUDGET) * BUDGET, busy, BUDGET});
    }
    assert_int_equal(governor.steps, 1);
}

TEST(it_has_a_floor) {
    Governor governor = governor_start(0);
    run_for(&governor, 600, 100, QUALITY_STEP);
    assert_int_equal(governor.steps, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_down_just_far_enough_and_comes_back),
        cmocka_unit_test(it_tires_of_a_rise_that_keeps_failing),
        cmocka_unit_test(hitches_and_waiting_are_no_reason_to_go_down),
        cmocka_unit_test(fifty_seven_frames_a_second_are_too_few_for_sixty_hertz),
        cmocka_unit_test(it_has_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
