// The supervisor's policy, on a show and a process that are only pretended.
#include "live/verdict.h"
#include "show/checkpoint.h"
#include "show/cue.h"
#include "support/test_show.h"

#define ANGLE "/layer/m/physarum/sensor_angle"

static const ProcessEnding CRASHED = {139, .crash = "Segmentation fault"};
static const ProcessEnding KILLED = {137, "Killed", true};

static ProcessActivity activity;
static double processors; // that it keeps busy
static SharedState shared;

static ProcessActivity look(const Process *process) {
    (void)process;
    activity.work += processors * WATCHDOG_POLL_SECONDS;
    return activity;
}

static void begin_show(Phase phase) {
    memset(&shared, 0, offsetof(SharedState, checkpoints));
    shared.phase = phase;
    shared.is_software = true;
}

// Gives the seconds that the watchdog waited.
static double stall(ProcessActivity doing, double busy, Hang expected) {
    Watchdog watchdog = {.look = look};
    Hang hang = HANG_NONE;
    int polls = 0;
    activity = doing;
    processors = busy;
    for (; hang == HANG_NONE; polls++) {
        hang = watchdog_find_hang(&watchdog, &shared);
    }
    assert_int_equal(hang, expected);
    return polls * WATCHDOG_POLL_SECONDS;
}

static const ProcessActivity WAITING = {.state = ACTIVITY_WAITING},
                             RUNNING = {.state = ACTIVITY_RUNNING},
                             ON_DISK = {.state = ACTIVITY_ON_DISK},
                             SUSPENDED = {.state = ACTIVITY_SUSPENDED};

TEST(a_first_frame_that_hangs_is_told_from_compiling) {
    begin_show(PHASE_FIRST_FRAME);
    assert_near(stall(RUNNING, 1, HANG_BUSY), 300, 1);
    assert_near(stall(WAITING, 4, HANG_BUSY), 20, 1);
    assert_near(stall(WAITING, 0.25, HANG_BUSY), 80, 1); // other programs have the processors
    shared.trace.awaits_gpu = true;
    assert_near(stall(RUNNING, 1, HANG_BUSY), 20, 1); // some drivers spin
    shared.is_on_probation = true;
    assert_near(stall(WAITING, 0, HANG_WAITING), 10, 1);
}

TEST(a_request_to_stop_waits_only_for_recordings_and_saves) {
    for (Phase phase = PHASE_STARTING; phase <= PHASE_CLOSING; phase++) {
        begin_show(phase);
        Watchdog watchdog = {0};
        bool is_overdue = false;
        for (int poll = 0; poll * WATCHDOG_POLL_SECONDS < 6; poll++) {
            is_overdue = watchdog_is_stop_overdue(&watchdog, &shared);
        }
        assert_int_equal(is_overdue, phase != PHASE_LEAVING);
    }
}

static bool is_blamed(Phase phase, ProcessActivity doing, double busy, Hang hang) {
    shared.phase = phase;
    stall(doing, busy, hang);
    verdict_pass(&shared, KILLED, hang);
    return shared.blames_scenes;
}

TEST(a_suspension_a_disk_and_a_swap_are_no_scenes_doing) {
    begin_show(PHASE_PLAYING);
    for (int time = 0; time < 3; time++) {
        shared.trace.under_way = (Suspect){SUSPECT_SCENE, 7};
        shared.trace.awaits_gpu = true;
        assert_false(is_blamed(PHASE_PLAYING, SUSPENDED, 0, HANG_SUSPENDED));
        assert_false(shared.is_on_probation);
        assert_false(is_blamed(PHASE_PRESENTING, WAITING, 0, HANG_WAITING));
        assert_false(is_blamed(PHASE_PRESENTING, RUNNING, 1, HANG_BUSY));
        shared.trace.under_way = (Suspect){SUSPECT_SCENE, 7};
        assert_false(is_blamed(PHASE_PLAYING, ON_DISK, 0, HANG_HELD_UP));
    }
    assert_true(is_blamed(PHASE_PLAYING, WAITING, 4, HANG_BUSY));
}

TEST(a_wait_for_the_gpu_is_traced_to_its_scene_on_probation) {
    begin_show(PHASE_PRESENTING);
    verdict_pass(&shared, KILLED, HANG_WAITING);
    int frames = shared.trace.exact_frames;
    verdict_pass(&shared, KILLED, HANG_WAITING);
    assert_true(frames > 1 && shared.trace.exact_frames == 2 * frames);
    shared.trace.changed_last = (Suspect){SUSPECT_SCENE, 8};
    shared.trace.under_way = (Suspect){SUSPECT_SCENE, 7};
    shared.trace.awaits_gpu = true;
    assert_true(is_blamed(PHASE_PLAYING, ON_DISK, 0, HANG_HELD_UP));
    assert_true(shared.blame.is_proven && shared.blame.suspect.number == 7);

    shared.trace.stalled = (Suspect){SUSPECT_EFFECT, 2};
    shared.may_have_hung_gpu = true;
    verdict_pass(&shared, (ProcessEnding){.status = 1}, HANG_NONE);
    assert_true(shared.blame.is_proven && shared.blame.suspect.kind == SUSPECT_EFFECT);
}

static void tick(Show *show) {
    run_ticks(show, 1);
    work_trace_note_changes(&shared.trace, &show->mixer);
}

static Show *play_a_and_b(void) {
    begin_show(PHASE_PLAYING);
    Show *show = test_show(MOULD, MOULD, MOULD, NULL);
    set(show, "/deck/2/scene", "b");
    set(show, "/deck/2" ANGLE, "33");
    tick(show);
    return show;
}

// Gives the next run.
static Show *restart(Show *show, const char *more, Restoring how) {
    JsonWriter out = shared_state_draft(&shared);
    checkpoint_take(show, more, &out);
    shared_state_keep(&shared, &out);
    free_show(show);
    json_t *checkpoint = json_loads(shared_state_checkpoint(&shared), 0, NULL);
    blame_write(checkpoint, shared.blame);
    show = test_show(MOULD, MOULD, MOULD, NULL);
    checkpoint_restore(show, checkpoint, how);
    json_decref(checkpoint);
    tick(show);
    return show;
}

static Show *crash(Show *show, Suspect under_way) {
    shared.trace.under_way = under_way;
    verdict_pass(&shared, CRASHED, HANG_NONE);
    return restart(show, "", (Restoring){shared.blames_scenes, .is_restart = true});
}

static void assert_crashes(const Show *show, int of_a, int of_b) {
    assert_int_equal(show->catalog.entries[0].crashes, of_a);
    assert_int_equal(show->catalog.entries[1].crashes, of_b);
}

TEST(the_deck_that_changed_last_is_blamed_until_a_clean_quit) {
    Show *show = play_a_and_b();
    set(show, "/deck/1" ANGLE, "44");
    tick(show);
    show = crash(show, (Suspect){0});
    assert_crashes(show, 1, 0);
    show = crash(show, (Suspect){0});
    assert_crashes(show, CRASHES_TO_BAR, 0);
    assert_near(base(show, "/deck/2" ANGLE), 33, 0);
    show = restart(show, "", (Restoring){0});
    assert_crashes(show, CRASHES_TO_BAR, 0);
    show = restart(show, ", \"has_quit\": true", (Restoring){0});
    assert_crashes(show, 0, 0);
    free_show(show);
}

TEST(work_under_way_on_probation_clears_the_deck_that_changed_last) {
    Show *show = play_a_and_b();
    set(show, "/deck/2/opacity", "0.5");
    tick(show);
    show = crash(show, (Suspect){0});
    assert_crashes(show, 0, 1);
    show = crash(show, (Suspect){SUSPECT_SCENE, deck_newest(&show->mixer.decks[0])->serial});
    assert_crashes(show, CRASHES_TO_BAR, 0);
    free_show(show);
}

TEST(a_scene_on_standby_is_blamed_and_not_the_one_that_is_seen) {
    Show *show = play_a_and_b();
    for (int run = 0; run < CRASHES_TO_BAR; run++) {
        assert_true(cue_standby(&show->mixer.decks[0], 2, &(Reason){0}));
        work_trace_note_changes(&shared.trace, &show->mixer);
        show = crash(show, (Suspect){0});
    }
    assert_crashes(show, 0, 0);
    assert_string_equal(words(show, "/deck/1/scene"), "a");
    assert_false(cue_standby(&show->mixer.decks[0], 2, &(Reason){0}));
    free_show(show);
}

TEST(a_master_effect_loses_its_values_and_then_is_turned_off) {
    Show *show = play_a_and_b();
    float saved = base(show, "/master/effect/bloom/amount");
    const Chain *effects = &show->mixer.effects;
    Suspect bloom = {SUSPECT_EFFECT, (uint32_t)(chain_find(effects, "bloom") - effects->nodes)};
    set(show, "/master/effect/blur/amount", "0.25");
    set(show, "/master/effect/bloom/amount", "0.875");
    tick(show);
    show = crash(show, (Suspect){0});
    assert_near(base(show, "/master/effect/bloom/amount"), 0.875, 0);
    show = crash(show, bloom);
    assert_true(saved > 0 && base(show, "/master/effect/bloom/amount") == saved);
    show = crash(show, bloom);
    assert_near(base(show, "/master/effect/bloom/amount"), 0, 0);
    assert_near(base(show, "/master/effect/blur/amount"), 0.25, 0);
    assert_crashes(show, 0, 0);
    free_show(show);
}

TEST(a_transition_gives_way_to_a_crossfade) {
    Show *show = play_a_and_b();
    set(show, "/deck/2/transition", "cut");
    shared.is_on_probation = true;
    show = crash(show, (Suspect){SUSPECT_TRANSITION, 1});
    assert_near(base(show, "/deck/2/transition"), TRANSITION_CROSSFADE, 0);
    assert_crashes(show, 0, 0);
    free_show(show);
}

#define TOY "layers: {m: {chain: {toy: {node: tests/shaders/toy_knobs.glsl}}}}\n"

TEST(only_a_users_shader_is_dropped_for_being_slow) {
    Show *show = test_show(TOY, MOULD, MOULD, NULL);
    set(show, "/deck/2/scene", "b");
    for (int deck = 1; deck >= 0; deck--) {
        Suspect slow = {SUSPECT_SCENE, deck_newest(&show->mixer.decks[deck])->serial};
        send_event(show, (Event){EVENT_TOO_SLOW, .slow = slow});
    }
    assert_crashes(show, BARRED_AS_SLOW, 0);
    assert_string_not_equal(words(show, "/deck/1/scene"), "a");
    assert_string_equal(words(show, "/deck/2/scene"), "b");
    assert_contains(refusal(show, "/deck/1/scene", "a"), "took seconds a frame");
    free_show(show);
}

TEST(one_stalled_frame_may_be_compiling_but_two_are_not) {
    WorkTrace trace = {0};
    Suspect scene = {SUSPECT_SCENE, 7};
    assert_int_equal(work_trace_end_frame(&trace, 3, false).kind, SUSPECT_NONE);
    for (int frame = 1; frame <= 2; frame++) {
        assert_int_equal(trace.exact_frames, 1);
        trace.stalled = scene;
        assert_int_equal(work_trace_end_frame(&trace, 3, false).number, frame == 2 ? 7 : 0);
    }
    work_trace_end_frame(&trace, 0.01, false);
    assert_int_equal(trace.exact_frames, 0);
}

TEST(an_idle_wait_is_a_slow_shaders_only_on_a_real_gpu) {
    for (int is_software = 0; is_software < 2; is_software++) {
        begin_show(PHASE_PLAYING);
        shared.is_software = is_software;
        verdict_pass(&shared, KILLED, HANG_WAITING);
        assert_int_equal(shared.blame.is_hang, !is_software);
    }
}

TEST(a_disk_and_a_loaded_machine_are_no_shaders_doing) {
    const struct {
        ProcessActivity doing;
        double processors;
        Hang hang;
    } CASES[] = {{ON_DISK, 0, HANG_HELD_UP},
                 {ON_DISK, 1, HANG_HELD_UP}, // a clip is being decoded meanwhile
                 {RUNNING, 0.02, HANG_HELD_UP},
                 {RUNNING, 0.5, HANG_BUSY}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        begin_show(PHASE_PLAYING);
        shared.is_software = false;
        bool is_busy = CASES[i].hang == HANG_BUSY;
        assert_int_equal(
            is_blamed(PHASE_PLAYING, CASES[i].doing, CASES[i].processors, CASES[i].hang), is_busy);
        assert_int_equal(shared.blame.is_hang, is_busy);
        assert_true(shared.is_on_probation);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_frame_that_hangs_is_told_from_compiling),
        cmocka_unit_test(a_request_to_stop_waits_only_for_recordings_and_saves),
        cmocka_unit_test(a_suspension_a_disk_and_a_swap_are_no_scenes_doing),
        cmocka_unit_test(a_wait_for_the_gpu_is_traced_to_its_scene_on_probation),
        cmocka_unit_test(the_deck_that_changed_last_is_blamed_until_a_clean_quit),
        cmocka_unit_test(work_under_way_on_probation_clears_the_deck_that_changed_last),
        cmocka_unit_test(a_scene_on_standby_is_blamed_and_not_the_one_that_is_seen),
        cmocka_unit_test(a_master_effect_loses_its_values_and_then_is_turned_off),
        cmocka_unit_test(a_transition_gives_way_to_a_crossfade),
        cmocka_unit_test(only_a_users_shader_is_dropped_for_being_slow),
        cmocka_unit_test(one_stalled_frame_may_be_compiling_but_two_are_not),
        cmocka_unit_test(an_idle_wait_is_a_slow_shaders_only_on_a_real_gpu),
        cmocka_unit_test(a_disk_and_a_loaded_machine_are_no_shaders_doing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
