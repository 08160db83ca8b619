// Slow motion, double speed and freezing, for each kind of node.
#include "engine/pacer.h"
#include "nodes/parts/mesh_shapes.h"
#include "support/paced.h"
#include "support/run.h"

static const Size FRAME = {128, 72};

typedef struct {
    const char *node;
    const char *settings;
    const char *hand; // a change that must show while it is frozen
    bool bursts;
} Subject;

static const Subject SUBJECTS[] = {
    {"physarum", "", "hue=120", true},
    {"physarum", "species=3", "saturation=0", true},
    {"physarum", "look=points;points=300;point_size=3", "palette=ice", true},
    {"physarum", "look=points;points=300;point_size=3;inertia=0.1", "hue=120", true},
    {"reaction", "rows=72", "palette=ember", true},
    {"fluid", "rows=48", "hue=120", true},
    {"fluid", "rows=48", "palette=acid", true},
    {"particles", "count=500;size=0.08;life=1", "palette=ice", true},
    {"swarm", "count=500", "saturation=0", true},
    {"aquarium", "count=200;terrain=off;water=off;size=0.4;camera_spin=0", "hue=120", true},
    {"aquarium", "count=200;coral=0.1;camera_mode=follow", "hue=120", true},
    {"relief", "travel=0.5 0", "light_color=#00f", true},
    {"model", "spin=0 40 0;swell=0.3;copies_z=3;travel=1;wave_shift=0.2 0 0", "hue=120", true},
    {"displace", "amount=1", "amount=0.5"},
    {"smear.fs", "", "gain=0.25"},
    {"trails", "amount=0.8", NULL},
};

static TestNode *grown(const Subject *subject, Pace *pace) {
    TestNode *tested = paced_node(subject->node, FRAME, subject->settings);
    if (text_same(subject->node, "model")) {
        test_node_give_mesh(tested, mesh_shape_build(MESH_BOX));
    }
    *pace = FULL_PACE;
    test_node_step(tested, 30);
    paced_frame(tested, pace, 1);
    paced_frame(tested, pace, 1);
    return tested;
}

// Of the four frames of a step, the smallest change against the largest, at its worst.
static double evenness(TestNode *tested, Pace *pace, int steps) {
    double worst = 1;
    for (int step = 0; step < steps; step++) {
        double least = INFINITY;
        double most = 1e-9;
        for (int frame = 0; frame < 4; frame++) {
            double change = paced_frame(tested, pace, 0.25f);
            least = fmin(least, change);
            most = fmax(most, change);
        }
        worst = fmin(worst, least / most);
    }
    return worst;
}

static void expect(bool holds, const Subject *subject, const char *what, double figure) {
    if (!holds) {
        fail_msg("%s %s: %s %.3f", subject->node, subject->settings, what, figure);
    }
}

static void check_slow_motion(const Subject *subject, TestNode *tested, Pace *pace) {
    evenness(tested, pace, 1);
    double even = evenness(tested, pace, 3);
    expect(even > 0.65, subject, "evenness", even);
    if (subject->bursts) {
        test_node_set(tested, "burst=1");
        even = evenness(tested, pace, 3);
        expect(even > 0.55, subject, "evenness in a burst", even);
    }
}

// Between two steps, and in the middle of a burst.
static void check_freezing(const Subject *subject, TestNode *tested, Pace *pace) {
    double whole_step = paced_frame(tested, pace, 1);
    paced_frame(tested, pace, 0.25f);
    double change = paced_frame(tested, pace, 0);
    expect(change <= whole_step, subject, "freezing changes it by", change / whole_step);
    for (int i = 0; i < 2; i++) {
        change = paced_frame(tested, pace, 0);
        expect(change == 0, subject, "frozen, it changes by", change);
    }
    if (subject->hand) {
        test_node_set(tested, subject->hand);
        change = paced_frame(tested, pace, 0);
        expect(change > 0.02, subject, "the hand changes it by", change);
    }
    for (int i = 0; i < 15; i++) { // a palette glides
        knobs_tick(&tested->knobs, true);
        tested->signals.tick++;
        instance_tick(tested->instance, tested->knobs.effective, 0);
    }
    paced_frame(tested, pace, 0);
    test_node_rebuild(tested);
    double rebuild = paced_frame(tested, pace, 0);
    double thaw = paced_frame(tested, pace, 1);
    whole_step = paced_frame(tested, pace, 1);
    expect(rebuild < 1.6 * whole_step, subject, "a rebuild changes it by", rebuild / whole_step);
    expect(thaw < 1.6 * whole_step, subject, "thawing changes it by", thaw / whole_step);
}

TEST(slow_motion_is_even_and_a_frozen_picture_answers_only_the_hand) {
    for (const Subject *subject = SUBJECTS; subject < SUBJECTS + ARRAY_LENGTH(SUBJECTS);
         subject++) {
        Pace pace;
        TestNode *tested = grown(subject, &pace);
        check_slow_motion(subject, tested, &pace);
        check_freezing(subject, tested, &pace);
        test_node_destroy(tested);
    }
}

TEST(at_double_speed_a_tick_is_two_steps_and_a_trigger_fires_once) {
    const char *nodes[] = {"physarum", "fluid", "swarm", "smear.fs"};
    const char *settings[] = {"", "rows=32", "count=500", ""};
    const char *triggers[] = {"burst=1", "burst=1", "scatter=1", ""};
    for (int i = 0; i < ARRAY_LENGTH(nodes); i++) {
        TestNode *both[2];
        for (int speed = 1; speed <= 2; speed++) {
            TestNode *tested = both[speed - 1] = paced_node(nodes[i], FRAME, settings[i]);
            Pace pace = FULL_PACE;
            paced_frame(tested, &pace, 1);
            test_node_set(tested, triggers[i]);
            for (int frame = 0; frame < 4 / speed; frame++) {
                paced_frame(tested, &pace, (float)speed);
            }
        }
        double apart = pictures_apart(both[0]->pixels, both[1]->pixels, both[0]->pixel_count);
        expect(apart < 0.01, &(Subject){nodes[i], ""}, "double speed differs by", apart);
        test_node_destroy(both[0]);
        test_node_destroy(both[1]);
    }
}

TEST(a_shader_keeps_the_time_of_its_deck_and_the_beat_of_the_show) {
    TestNode *shader = paced_node("clocks.fs", (Size){4, 2}, "");
    shader->signals.beat = 3;
    shader->signals.bpm = 120;
    Pace pace = FULL_PACE;
    paced_frame(shader, &pace, 1);
    const float speeds[] = {1, 0.25f, 0, 0.25f, 2, 0.5f, 0};
    double steps = 1;
    for (int i = 0; i < 4 * ARRAY_LENGTH(speeds); i++) {
        float speed = speeds[i / 4];
        paced_frame(shader, &pace, speed);
        steps += speed;
        assert_near(shader->pixels[0][0] * 60, steps, 0.03);
        assert_near(shader->pixels[0][1] * 60, speed, 0.01);
        assert_near(shader->pixels[0][2], ceil(steps) - 1, 0);
        assert_near(shader->pixels[2][0], 3, 0);
    }
    test_node_destroy(shader);
}

TEST(feedback_that_counts_frames_runs_a_quarter_as_fast) {
    TestNode *shader = paced_node("smear.fs", (Size){4, 2}, "");
    Pace pace = FULL_PACE;
    paced_frame(shader, &pace, 0.25f);
    for (int frame = 1; frame <= 9; frame++) {
        paced_frame(shader, &pace, 0.25f);
        assert_near(shader->pixels[0][0] * 64, 1 + 0.25 * frame, 0.01);
    }
    test_node_destroy(shader);
}

// Its frames fall anywhere between the ticks, and so on both sides of a step.
TEST(slow_motion_is_even_on_a_fast_display) {
    const char *nodes[] = {"physarum: {}", "reaction: {rows: 72}", "particles: {count: 500}"};
    for (int i = 0; i < ARRAY_LENGTH(nodes); i++) {
        char *scene = text_format("layers: {a: {chain: {%s}}}", nodes[i]);
        Show *show = test_show(scene, NULL);
        set(show, "/master/effect/bloom/amount", "0");
        set(show, "/master/flash_limit", "off");
        Run run = start(show);
        play(&run, 20);
        set(show, "/deck/1/speed", "0.3");
        play(&run, 30);
        Pacer pacer = {.most_ticks = 4};
        Frame last = {0};
        double least = INFINITY;
        double most = 0;
        for (int frame = 0; frame < 30; frame++) {
            run.time += 1 / 144.0;
            FrameInput input = {run.time, .ticks = pacer_advance(&pacer, 1 / 144.0)};
            input.ticks_behind = pacer_ticks_behind(&pacer);
            engine_advance(&run.engine, &input);
            engine_draw(&run.engine, &run.output);
            Frame now;
            texture_read(&run.output, GL_RGB, GL_UNSIGNED_BYTE, now.bytes);
            if (frame > 2) {
                least = fmin(least, difference(&now, &last));
                most = fmax(most, difference(&now, &last));
            }
            last = now;
        }
        expect(least / most > 0.25, &(Subject){nodes[i], ""}, "evenness at 144 Hz", least / most);
        stop(&run);
        free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(slow_motion_is_even_and_a_frozen_picture_answers_only_the_hand),
        gl_test(at_double_speed_a_tick_is_two_steps_and_a_trigger_fires_once),
        gl_test(a_shader_keeps_the_time_of_its_deck_and_the_beat_of_the_show),
        gl_test(feedback_that_counts_frames_runs_a_quarter_as_fast),
        gl_test(slow_motion_is_even_on_a_fast_display),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
