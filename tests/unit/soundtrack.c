#include "io/record/soundtrack.h"

#include "os/clock.h"
#include "support/testing.h"

enum { MILLISECOND = SOUNDTRACK_RATE / 1000, LONGEST = 600 * MILLISECOND };

static int64_t place_now(void) {
    return (int64_t)(clock_seconds() * SOUNDTRACK_RATE);
}

static Soundtrack *wanted_track(void) {
    Soundtrack *track = soundtrack_create(0);
    soundtrack_want(track, true);
    return track;
}

static void hear(Soundtrack *track, int milliseconds) {
    static float samples[LONGEST];
    for (int i = 0; i < LONGEST; i++) {
        samples[i] = 0.5f;
    }
    soundtrack_hear(track, samples, milliseconds * MILLISECOND, (AudioFormat){SOUNDTRACK_RATE, 1});
}

static double milliseconds_sounding(Soundtrack *track, int64_t from) {
    int frames = 0;
    for (SoundFrame frame; soundtrack_read(track, from, &frame, 1) > 0; from++) {
        frames += frame[0] != 0;
    }
    return (double)frames / MILLISECOND;
}

TEST(sound_that_begins_with_a_backlog_does_not_lag_from_then_on) {
    Soundtrack *track = wanted_track();
    int64_t start = place_now() - LONGEST;
    for (int piece = 0; piece < 10; piece++) {
        hear(track, 10);
    }
    assert_between(milliseconds_sounding(track, place_now()), 0, 2);
    assert_between(milliseconds_sounding(track, start), 10, 100);
    soundtrack_destroy(track);
}

TEST(a_burst_in_steady_sound_is_kept_whole) {
    Soundtrack *track = wanted_track();
    int64_t start = place_now() - LONGEST;
    hear(track, 600);
    hear(track, 20);
    hear(track, 20);
    assert_near(milliseconds_sounding(track, start), 640, 1);
    soundtrack_destroy(track);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_that_begins_with_a_backlog_does_not_lag_from_then_on),
        cmocka_unit_test(a_burst_in_steady_sound_is_kept_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
