#include "support/run.h"

#define SOLID(color) "layers: {a: {chain: {solid: {color: '" color "'}}}}"
#define PLACES "layers: {a: {chain: {p: {node: tests/shaders/places.fs}}}}"

static void assert_color(const Frame *frame, int red, int green, int blue) {
    for (int i = 0; i < BYTES; i += 3) {
        assert_near(frame->bytes[i], red, 0);
        assert_near(frame->bytes[i + 1], green, 0);
        assert_near(frame->bytes[i + 2], blue, 0);
    }
}

TEST(its_colour_arrives_whatever_the_master_does_but_not_in_a_blackout) {
    Show *show = test_show(PLACES, SOLID("#ff2a00"), NULL);
    set(show, "/overlay/scene", "b");
    set(show, "/master/effect/{edges,grade,rgb_split,vignette}/amount", "1");
    Run run = start(show);
    Frame frame = play(&run, 1);
    assert_color(&frame, 0xff, 0x2a, 0);
    set(show, "/master/brightness", "0.2158");
    frame = play(&run, 40);
    assert_near(frame.bytes[0], 128, 1);
    set(show, "/master/blackout", "on");
    frame = play(&run, 1);
    assert_color(&frame, 0, 0, 0);
    stop(&run);
}

TEST(it_meets_the_picture_by_its_opacity_and_blend) {
    Show *show = test_show(SOLID("#800000"), SOLID("#0000ff"), NULL);
    set(show, "/master/effect/bloom/amount", "0");
    set(show, "/overlay/scene", "b");
    set(show, "/overlay/opacity", "0.5");
    Run run = start(show);
    Frame frame = play(&run, 1);
    assert_near(frame.bytes[0], 92, 1);
    assert_near(frame.bytes[2], 188, 1);
    set(show, "/overlay/blend", "add");
    frame = play(&run, 1);
    assert_near(frame.bytes[0], 128, 1);
    stop(&run);
}

TEST(the_flash_limiter_sees_it) {
    Show *show = test_show(SOLID("#000"), SOLID("#fff"), NULL);
    set(show, "/overlay/scene", "b");
    Run run = start(show);
    double brightest[2] = {0};
    for (int tick = 0; tick < 120; tick++) {
        set(show, "/overlay/blend", tick / 3 % 2 ? "multiply" : "normal");
        Frame frame = play(&run, 1);
        brightest[tick / 60] = fmax(brightest[tick / 60], light(&frame));
    }
    assert_near(brightest[0], 255, 0);
    assert_between(brightest[1], 1, 100);
    stop(&run);
}

TEST(a_hold_fades_in_over_the_decks_and_out_again) {
    Show *show = test_show(PLACES, SOLID("#ff2a00"), NULL);
    set(show, "/hold/scene", "b");
    set(show, "/master/hold_fade", "0.25");
    Run run = start(show);
    Frame before = play(&run, 1);
    set(show, "/master/hold", "on");
    Frame halfway = play(&run, 8);
    Frame held = play(&run, 8);
    assert_color(&held, 0xff, 0x2a, 0);
    assert_between(difference(&halfway, &held), 10, 255);
    assert_between(difference(&halfway, &before), 10, 255);
    set(show, "/hold/layer/a/opacity", "0");
    Frame empty = play(&run, 40);
    assert_color(&empty, 0, 0, 0);
    set(show, "/master/hold", "off");
    Frame after = play(&run, 16);
    assert_near(difference(&after, &before), 0, 0);
    stop(&run);
}

TEST(a_decks_effect_changes_that_deck_alone) {
    Show *show = test_show(SOLID("#800000"), PLACES, NULL);
    set(show, "/master/effect/bloom/amount", "0");
    set(show, "/deck/2/scene", "b");
    set(show, "/deck/2/side", "b");
    set(show, "/deck/2/effect/edges/amount", "1");
    Run run = start(show);
    Frame first = play(&run, 1);
    assert_near(first.bytes[0], 128, 1);
    set(show, "/master/crossfader", "1");
    Frame outlined = play(&run, 40);
    set(show, "/deck/2/effect/edges/amount", "0");
    Frame plain = play(&run, 40);
    assert_between(light(&plain) - light(&outlined), 20, 255);
    int inside = 3 * (HEIGHT / 4 * WIDTH + WIDTH / 4);
    assert_near(outlined.bytes[inside], 128, 1);
    stop(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(its_colour_arrives_whatever_the_master_does_but_not_in_a_blackout),
        gl_test(it_meets_the_picture_by_its_opacity_and_blend),
        gl_test(the_flash_limiter_sees_it),
        gl_test(a_hold_fades_in_over_the_decks_and_out_again),
        gl_test(a_decks_effect_changes_that_deck_alone),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
