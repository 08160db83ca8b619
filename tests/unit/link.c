// Following and leading Ableton Link, without a network.
#include "base/hash.h"
#include "base/maths.h"
#include "engine/journal.h"
#include "io/link/link_process.h"
#include "io/link/steering.h"
#include "support/test_show.h"

static const BeatLine SESSION = {133, 37.6, 0};
static const BeatEstimate MUSIC = {.bpm = 90, .confidence = 1};

// With a reading in each frame, unless `peers` is below 0. The clock may hurry or wait, but not
// leap.
static void play(Show *show, double seconds, BeatLine session, int peers, BeatEstimate heard) {
    Tempo *tempo = &show->tempo;
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        double time = tempo->time + TICK_SECONDS;
        double before = tempo->beat;
        float beat = (float)modulo(beat_line_at(session, time - 0.01), BEATS_A_CYCLE);
        Event event = {EVENT_LINK, time - 0.01, .link = {peers, (float)session.bpm, beat}};
        FrameInput input = {time, 1, .audio.beat = heard, .events = &event,
                            .event_count = peers >= 0};
        instrument_begin_frame(instrument_of(show), &input);
        show_tick(show, time, &input.audio, 0);
        double usual = base(show, "/tempo/bpm") / 60 * TICK_SECONDS;
        assert_between((tempo->beat - before) / usual, 0.49, 1.51);
    }
}

static double lead_on(const Show *show, BeatLine session) {
    return remainder(show->tempo.beat - beat_line_at(session, show->tempo.time), BEATS_A_BAR);
}

TEST(the_clock_meets_a_sessions_bar_and_phrase_without_a_leap) {
    for (int quarter = 0; quarter < 16; quarter++) {
        BeatLine session = {133, 37.1 + quarter / 4.0, 0};
        Show *show = empty_show();
        set(show, "/tempo/source", "link");
        for (int second = 0; second < 70; second += 7) { // past the end of the session's 32 bars
            play(show, 7, session, 2, MUSIC);
            double beat = beat_line_at(session, show->tempo.time);
            assert_near(lead_on(show, session), 0, 1e-3);
            assert_near(modulo(show->tempo.beat - show->signals.phrase_start - beat + 16, 32), 16,
                        1e-3);
        }
        assert_near(base(show, "/tempo/bpm"), 133, 0);
        assert_near(base(show, "/tempo/peers"), 2, 0);
        assert_false(show->tempo.can_lead);
        free_show(show);
    }
}

TEST(a_drop_starts_a_phrase_in_a_session_too) {
    Show *show = empty_show();
    set(show, "/tempo/source", "link");
    play(show, 5, SESSION, 1, MUSIC);
    assert_near(base(show, "/tempo/bar"), 5, 0);
    FrameInput drop = {show->tempo.time, .audio.value[FEATURE_DROP] = 1};
    instrument_begin_frame(instrument_of(show), &drop);
    play(show, 0.5, SESSION, 1, MUSIC);
    assert_near(base(show, "/tempo/bar"), 1, 0);
    free_show(show);
}

TEST(auto_follows_only_a_session_that_was_joined_and_has_peers) {
    Show *show = empty_show();
    set(show, "/tempo/link", "on");
    play(show, 1, SESSION, 0, MUSIC);
    assert_near(base(show, "/tempo/bpm"), 90, 0);
    play(show, 4, SESSION, 1, MUSIC);
    assert_near(base(show, "/tempo/bpm"), 133, 0);

    // myxo-link hangs, and the next is at first alone.
    play(show, 2.5, SESSION, -1, MUSIC);
    assert_near(base(show, "/tempo/peers"), 0, 0);
    play(show, 1, (BeatLine){.bpm = 120}, 0, MUSIC);
    assert_near(lead_on(show, SESSION), 0, 1e-3);
    play(show, 2, (BeatLine){.bpm = 120}, 0, MUSIC);
    assert_near(base(show, "/tempo/bpm"), 90, 0);

    play(show, 1, SESSION, 1, MUSIC);
    set(show, "/tempo/link", "off");
    play(show, 0.1, SESSION, -1, MUSIC);
    assert_near(base(show, "/tempo/bpm"), 90, 0);
    assert_near(base(show, "/tempo/peers"), 0, 0);
    free_show(show);
}

TEST(a_hand_overrules_the_sessions_bar_and_speed) {
    Show *show = empty_show();
    set(show, "/tempo/source", "link");
    play(show, 4.2, SESSION, 1, MUSIC); // to just before its fourth beat
    send_event(show, (Event){EVENT_MESSAGE, show->tempo.time, .message = {"/tempo/downbeat"}});
    play(show, 4, SESSION, 1, MUSIC);
    assert_near(lead_on(show, SESSION), 1, 1e-3);
    set(show, "/tempo/source", "link");
    set(show, "/tempo/halve", "1");
    play(show, 70, SESSION, 1, MUSIC);
    assert_near(lead_on(show, (BeatLine){133 / 2.0, 37.6 / 2, 0}), 0, 1e-3);
    free_show(show);
}

TEST(a_session_too_fast_for_the_clock_is_followed_at_a_share_of_its_speed) {
    Show *show = empty_show();
    set(show, "/tempo/source", "link");
    play(show, 20, (BeatLine){999, 5, 0}, 1, MUSIC);
    assert_near(lead_on(show, (BeatLine){999 / 4.0, 5 / 4.0, 0}), 0, 1e-3);
    free_show(show);
}

TEST(a_scene_cannot_join) {
    Show *show = test_show(MOULD "timeline: [{to: /tempo/source, keys: {0: link}}]", NULL);
    run_ticks(show, 5);
    assert_near(base(show, "/tempo/source"), 4, 0);
    assert_near(base(show, "/tempo/link"), 0, 0);
    set(show, "/tempo/source", "link");
    assert_near(base(show, "/tempo/link"), 1, 0);
    free_show(show);
}

TEST(only_a_tempo_of_our_own_can_lead) {
    Show *show = empty_show();
    set(show, "/tempo/link", "on");
    set(show, "/tempo/source", "manual");
    play(show, 0.1, SESSION, 1, MUSIC);
    assert_false(show->tempo.can_lead); // with the default 120
    set(show, "/tempo/bpm", "120");
    play(show, 0.1, SESSION, 1, MUSIC);
    assert_true(show->tempo.can_lead);
    set(show, "/tempo/source", "midi");
    play(show, 0.1, SESSION, 1, MUSIC);
    assert_false(show->tempo.can_lead);
    set(show, "/tempo/source", "audio");
    play(show, 0.1, SESSION, 1, MUSIC);
    assert_true(show->tempo.can_lead);
    play(show, 0.1, SESSION, 1, (BeatEstimate){.bpm = 90, .confidence = 0.2f});
    assert_false(show->tempo.can_lead);
    free_show(show);
}

TEST(what_others_are_told_leaves_out_the_offset) {
    Show *show = empty_show();
    set(show, "/tempo/offset", "100");
    run_ticks(show, 120);
    assert_near(show->tempo.beat, 2 * show->tempo.time + 0.2, 1e-6);
    assert_near(beat_line_at(tempo_line(&show->tempo), 10), 20, 1e-6);
    free_show(show);
}

static double jitter(uint32_t seed, double most) {
    return (hash_to_unit(hash_mix(seed)) * 2 - 1) * most;
}

// Steers for a minute, with our clock jittering as a heard one does. Gives the number of moves.
static int steer(BeatLine *session, BeatLine ours, double most_jitter) {
    Steering steering = {0};
    int moves = 0;
    double start = session->time;
    for (uint32_t step = 0; step < 60 * 25; step++) {
        double time = start + step / 25.0;
        BeatLine wanted;
        BeatLine heard = {ours.bpm + jitter(step, 20 * most_jitter),
                          beat_line_at(ours, time + jitter(~step, most_jitter)), time};
        *session = (BeatLine){session->bpm, beat_line_at(*session, time), time};
        if (steering_compare(&steering, heard, *session, &wanted)) {
            *session = wanted;
            moves++;
        }
    }
    return moves;
}

TEST(a_session_is_moved_seldom_and_kept_close) {
    BeatLine ours = {97, 1.3, 0};
    BeatLine session = SESSION;
    assert_int_equal(steer(&session, ours, 0), 1);
    assert_near(remainder(session.beat - beat_line_at(ours, session.time), BEATS_A_BAR), 0, 1e-9);
    ours.beat += 0.004; // 2.5 ms
    assert_int_equal(steer(&session, ours, 0), 0);
    ours.beat += 0.01;
    assert_int_equal(steer(&session, ours, 0), 1);

    ours = (BeatLine){128, 0, 0};
    assert_between(steer(&session, ours, 0.015), 1, 8);
    assert_near(session.bpm, 128, 0.1);
    double lag = remainder(session.beat - beat_line_at(ours, session.time), BEATS_A_BAR);
    assert_near(lag * 60 / 128, 0, 0.01);
}

TEST(only_a_sound_answer_is_taken_and_a_journal_keeps_it) {
    static const char *const BAD[] = {"",
                                      "1 120 0\n",
                                      "1 120 0 5",
                                      "1 120 0 5 6\n",
                                      "1 0 0 5\n",
                                      "1 nan 0 5\n",
                                      "-1 120 0 5\n",
                                      "1 120 129 5\n",
                                      "1 120 0 inf\n",
                                      "1e9 120 0 5\n"};
    Event event;
    for (int i = 0; i < ARRAY_LENGTH(BAD); i++) {
        assert_false(link_parse_answer(BAD[i], &event));
    }
    assert_true(link_parse_answer("3 128.5 97.25 1000.125\n", &event));
    Bytes bytes = {0};
    JournalEntry entry = {ENTRY_FRAME, .frame = {{.events = &event, .event_count = 1}, 16, 9}};
    journal_encode(&entry, &bytes);
    Bytes body = {bytes.bytes + ENTRY_HEADER_BYTES, bytes.size - ENTRY_HEADER_BYTES};
    assert_true(journal_decode(JOURNAL_FORMAT, ENTRY_FRAME, body, &entry));
    const Event *kept = entry.frame.input.events;
    assert_int_equal(kept->kind, EVENT_LINK);
    assert_near(kept->time, 1000.125, 0);
    assert_memory_equal(&kept->link, (&(LinkReading){3, 128.5f, 97.25f}), sizeof(LinkReading));
    journal_entry_free(&entry);
    free(bytes.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_meets_a_sessions_bar_and_phrase_without_a_leap),
        cmocka_unit_test(a_drop_starts_a_phrase_in_a_session_too),
        cmocka_unit_test(auto_follows_only_a_session_that_was_joined_and_has_peers),
        cmocka_unit_test(a_hand_overrules_the_sessions_bar_and_speed),
        cmocka_unit_test(a_session_too_fast_for_the_clock_is_followed_at_a_share_of_its_speed),
        cmocka_unit_test(a_scene_cannot_join),
        cmocka_unit_test(only_a_tempo_of_our_own_can_lead),
        cmocka_unit_test(what_others_are_told_leaves_out_the_offset),
        cmocka_unit_test(a_session_is_moved_seldom_and_kept_close),
        cmocka_unit_test(only_a_sound_answer_is_taken_and_a_journal_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
