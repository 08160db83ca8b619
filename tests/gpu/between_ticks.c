// On a display that is out of step with the ticks, each simulation moves in every frame.
#include "engine/pacer.h"
#include "support/run.h"

static const char *const SIMULATIONS[] = {
    "physarum: {}",
    "physarum: {species: 3}",
    "physarum: {look: points, points: 300, point_size: 3}",
    "physarum: {look: points, points: 300, point_size: 3, inertia: 0.1}",
    "physarum: {flow: ink}",
    "reaction: {rows: 90}",
    "fluid: {rows: 48}",
    "particles: {count: 500}",
    "swarm: {count: 500}",
    "aquarium: {count: 200, terrain: off}",
};

static Frame next_frame(Run *run, Pacer *pacer, double hertz) {
    run->time += 1 / hertz;
    FrameInput input = {run->time, .ticks = pacer_advance(pacer, 1 / hertz)};
    input.ticks_behind = pacer_ticks_behind(pacer);
    engine_advance(&run->engine, &input);
    engine_draw(&run->engine, &run->output);
    Frame frame;
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame.bytes);
    return frame;
}

// The smallest change from one frame to the next, against the largest.
static double evenness(Run *run, double hertz) {
    Pacer pacer = {.most_ticks = 4};
    Frame last = next_frame(run, &pacer, hertz);
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < 12; i++) {
        Frame frame = next_frame(run, &pacer, hertz);
        least = fmin(least, difference(&frame, &last));
        most = fmax(most, difference(&frame, &last));
        last = frame;
    }
    return least / most;
}

TEST(no_frame_stands_still_and_none_leaps) {
    const double rates[] = {50, 75, 120, 144};
    for (int i = 0; i < ARRAY_LENGTH(SIMULATIONS); i++) {
        char *scene = text_format(
            "layers: {%s a: {chain: {%s}}}",
            strstr(SIMULATIONS[i], "ink") ? "ink: {opacity: 0, chain: {fluid: {rows: 48}}}," : "",
            SIMULATIONS[i]);
        Show *show = test_show(scene, NULL);
        set(show, "/master/effect/bloom/amount", "0");
        set(show, "/master/flash_limit", "off");
        Run run = start(show);
        play(&run, 60);
        for (int j = 0; j < ARRAY_LENGTH(rates); j++) {
            double even = evenness(&run, rates[j]);
            if (!(even > 0.35)) {
                fail_msg("%s at %g Hz: %.2f", SIMULATIONS[i], rates[j], even);
            }
        }
        stop(&run);
        free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {gl_test(no_frame_stands_still_and_none_leaps)};
    return cmocka_run_group_tests(tests, open_gl, close_gl);
}
