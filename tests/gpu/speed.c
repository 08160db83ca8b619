// Slow motion, double speed and freezing, for each kind of node.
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
    {"displace", "amount=1", "amount=0.5"},
    {"smear.fs", "", "gain=0.25"},
    {"trails", "amount=0.8", NULL},
};

static Specimen *grown(const Subject *subject, Pace *pace) {
    Specimen *specimen = paced_specimen(subject->node, FRAME, subject->settings);
    *pace = FULL_PACE;
    specimen_step(specimen, 30);
    paced_frame(specimen, pace, 1);
    paced_frame(specimen, pace, 1);
    return specimen;
}

// Of the four frames of a step, the smallest change against the largest, at its worst.
static double evenness(Specimen *specimen, Pace *pace, int steps) {
    double worst = 1;
    for (int step = 0; step < steps; step++) {
        double least = INFINITY;
        double most = 1e-9;
        for (int frame = 0; frame < 4; frame++) {
            double change = paced_frame(specimen, pace, 0.25f);
            least = fmin(least, change);
            most = fmax(most, change);
        }
        worst = fmin(worst, least / most);
    }
    return worst;
}

static void expect(bool holds, const Subject *subject, const char *what, double figure) {
    print_message("%s%s %s: %s %.3f\n", holds ? "" : "BAD ", subject->node, subject->settings, what, figure);
}

static void check_slow_motion(const Subject *subject, Specimen *specimen, Pace *pace) {
    double even = evenness(specimen, pace, 3);
    expect(even > 0.6, subject, "evenness", even);
    if (subject->bursts) {
        specimen_set(specimen, "burst=1");
        even = evenness(specimen, pace, 3);
        expect(even > 0.5, subject, "evenness in a burst", even);
    }
}

// Between two steps, and in the middle of a burst.
static void check_freezing(const Subject *subject, Specimen *specimen, Pace *pace) {
    double whole_step = paced_frame(specimen, pace, 1);
    paced_frame(specimen, pace, 0.25f);
    double change = paced_frame(specimen, pace, 0);
    expect(change <= whole_step, subject, "freezing changes it by", change / whole_step);
    for (int i = 0; i < 2; i++) {
        change = paced_frame(specimen, pace, 0);
        expect(change == 0, subject, "frozen, it changes by", change);
    }
    if (subject->hand) {
        specimen_set(specimen, subject->hand);
        change = paced_frame(specimen, pace, 0);
        expect(change > 0.02, subject, "the hand changes it by", change);
    }
    for (int i = 0; i < 15; i++) { // a palette glides
        knobs_tick(&specimen->knobs, true);
        specimen->signals.tick++;
        instance_tick(specimen->instance, specimen->knobs.effective, 0);
    }
    paced_frame(specimen, pace, 0);
    specimen_rebuild(specimen);
    change = paced_frame(specimen, pace, 0);
    expect(change < 1.6 * whole_step, subject, "a rebuild changes it by", change / whole_step);
    change = paced_frame(specimen, pace, 1);
    expect(change < 1.6 * whole_step, subject, "thawing changes it by", change / whole_step);
}

TEST(slow_motion_is_even_and_a_frozen_picture_answers_only_the_hand) {
    for (const Subject *subject = SUBJECTS; subject < SUBJECTS + ARRAY_LENGTH(SUBJECTS);
         subject++) {
        Pace pace;
        Specimen *specimen = grown(subject, &pace);
        check_slow_motion(subject, specimen, &pace);
        check_freezing(subject, specimen, &pace);
        specimen_destroy(specimen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        gl_test(slow_motion_is_even_and_a_frozen_picture_answers_only_the_hand),
    };
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
