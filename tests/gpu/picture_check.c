// Offspring are measured on the real picture, even on a deck that is down.
#include "engine/picture_check.h"
#include "edit/deck_tools.h"
#include "support/run.h"

// Breeds with no change, and then has `address` spoil the child. Gives the deck's note.
static void expect_verdict(const char *scene, const char *address, const char *value,
                           const char *note) {
    static PictureCheck check;
    check = (PictureCheck){0};
    Run run = start(test_show(scene, NULL));
    Show *show = run.show;
    Queue *events = queue_create(4, sizeof(Event));
    set(show, "/deck/1/opacity", "0");
    set(show, "/deck/1/mutation", "0");
    set(show, "/deck/1/breed_beats", "1");
    play(&run, 60);
    float before = base(show, address);
    set(show, "/deck/1/mutate", "");
    for (int frame = 0; show->mixer.decks[0].history.trial.is_open; frame++) {
        assert_between(frame, 0, 200);
        if (frame == 8) {
            set(show, address, value);
        }
        Event event;
        int count = queue_take(events, &event, 1);
        engine_advance(&run.engine,
                       &(FrameInput){run.time, .events = &event, .event_count = count});
        picture_check_watch(&check, &run.engine, events);
        play(&run, 3);
    }
    assert_string_equal(words(show, "/deck/1/note"), note);
    assert_true((base(show, address) == before) == text_starts_with(note, "taken back"));
    queue_destroy(events);
    stop(&run);
}

TEST(a_black_blown_out_or_frozen_child_is_taken_back) {
    expect_verdict(MOULD, "/deck/1/layer/m/physarum/brightness", "0",
                   "taken back, as it was black");
    expect_verdict("layers: {m: {chain: {physarum: {brightness: 0.3, palette: ['#888', '#fff']}}}}",
                   "/deck/1/layer/m/physarum/brightness", "8", "taken back, as it was blown out");
    expect_verdict("layers: {m: {chain: {image: {spin: 30}}}}", "/deck/1/layer/m/image/spin", "0",
                   "taken back, as it was frozen");
}

TEST(a_sound_child_stays_and_so_does_a_still_child_of_a_still_parent) {
    expect_verdict(MOULD, "/deck/1/layer/m/physarum/decay", "20", "mutated");
    expect_verdict("layers: {m: {chain: {image: }}}", "/deck/1/layer/m/image/size", "0.8",
                   "mutated");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(a_black_blown_out_or_frozen_child_is_taken_back),
        gl_test(a_sound_child_stays_and_so_does_a_still_child_of_a_still_parent),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
