#include "support/test_scene.h"

#include <stdio.h>

#include "base/exit_status.h"
#include "base/maths.h"
#include "engine/setup.h"

bool test_scene_start(TestScene *tested, Registry *registry, char *scene, Canvas canvas) {
    Instrument *instrument = instrument_create(registry_specs(registry));
    *tested = (TestScene){.engine.instrument = instrument};
    tested->output = scope_texture(&tested->scope, GL_RGBA8, canvas.size);
    bool ok = setup_show(instrument, &(ShowPlan){1, .operands = {&scene, 1}}) == EXIT_OK &&
              engine_start(&tested->engine, instrument, registry, canvas);
    tested->faults += !ok;
    return ok;
}

bool test_scene_end(TestScene *tested) {
    bool ok = tested->faults == 0 && renderer_status(tested->engine.renderer).failures == 0;
    engine_stop(&tested->engine);
    scope_free(&tested->scope);
    instrument_destroy(tested->engine.instrument);
    return ok;
}

static FrameInput next_input(TestScene *tested, int ticks, const AudioFeatures *heard) {
    tested->ticks += ticks;
    return (FrameInput){(double)tested->ticks / TICKS_PER_SECOND, ticks,
                        .fps = (float)TICKS_PER_SECOND / (float)ticks, .audio = *heard};
}

void test_scene_play(TestScene *tested, int ticks, const AudioFeatures *heard, bool is_seen) {
    Engine *engine = &tested->engine;
    FrameInput input = next_input(tested, ticks, heard);
    engine_advance(engine, &input);
    if (is_seen || renderer_status(engine->renderer).nodes.remembers_frames) {
        engine_draw(engine, &tested->output);
        glFinish(); // the limiter's verdict is read back once it has arrived
        tested->limited_ticks += renderer_status(engine->renderer).limiting > 0 ? ticks : 0;
    } else {
        renderer_draw_feeds(engine->renderer, engine->show, 0);
    }
}

void test_scene_skip(TestScene *tested, const AudioFeatures *heard) {
    FrameInput input = next_input(tested, 1, heard);
    instrument_begin_frame(tested->engine.instrument, &input);
    show_tick(&tested->engine.instrument->show, input.time, heard, 0);
}

void test_scene_look(const TestScene *tested, void *pixels) {
    texture_read(&tested->output, GL_RGB, GL_UNSIGNED_BYTE, pixels);
}

void test_scene_report(TestScene *tested, const char *what, double value, bool is_sound,
                       const char *fault) {
    printf("  %s %.3g%s", what, value, is_sound ? "" : fault);
    tested->faults += !is_sound;
}
