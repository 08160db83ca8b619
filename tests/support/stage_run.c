#include "support/stage_run.h"

Run start_with_stage(const char *node, const char *settings) {
    char *scene = text_format("layers: {a: {chain: {n: %s}}}", node);
    Show *show = test_show(scene, NULL);
    free(scene);
    Problems problems = {0};
    settings_load(&show->settings, "settings.yaml", text_of(settings), &problems);
    assert_false(problems_report(&problems));
    set(show, "/master/effect/bloom/amount", "0");
    return start(show);
}

Frame draw_display(Run *run, int output) {
    Targets targets = targets_of_display(&run->show->stage, output, &run->output);
    engine_draw_all(&run->engine, &targets);
    Frame frame;
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame.bytes);
    return frame;
}

const LightLevels *play_lights(Run *run) {
    static LightLevels levels[MOST_FIXTURE_PIXELS];
    play(run, 1);
    glFinish();
    assert_true(renderer_take_levels(run->engine.renderer, &run->show->stage, levels));
    return (const LightLevels *)levels;
}

int byte_at(const Frame *frame, double x, double y, int channel) {
    return frame->bytes[3 * ((int)(y * HEIGHT) * WIDTH + (int)(x * WIDTH)) + channel];
}
