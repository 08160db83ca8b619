#include "support/audition.h"

#include <stdio.h>

#include "base/exit_status.h"
#include "base/maths.h"
#include "engine/setup.h"

bool audition_start(Audition *audition, Registry *registry, char *scene, Canvas canvas) {
    Instrument *instrument = instrument_create(registry_specs(registry));
    *audition = (Audition){.engine.instrument = instrument};
    audition->output = scope_texture(&audition->scope, GL_RGBA8, canvas.size);
    bool ok = setup_show(instrument, &(ShowPlan){1, .operands = {&scene, 1}}) == EXIT_OK &&
              engine_start(&audition->engine, instrument, registry, canvas);
    audition->faults += !ok;
    return ok;
}

bool audition_end(Audition *audition) {
    bool ok = audition->faults == 0 && renderer_status(audition->engine.renderer).failures == 0;
    engine_stop(&audition->engine);
    scope_free(&audition->scope);
    instrument_destroy(audition->engine.instrument);
    return ok;
}

static FrameInput next_input(Audition *audition, int ticks, const AudioFeatures *heard) {
    audition->ticks += ticks;
    return (FrameInput){(double)audition->ticks / TICKS_PER_SECOND, ticks,
                        .fps = (float)TICKS_PER_SECOND / (float)ticks, .audio = *heard};
}

void audition_play(Audition *audition, int ticks, const AudioFeatures *heard, bool is_seen) {
    Engine *engine = &audition->engine;
    FrameInput input = next_input(audition, ticks, heard);
    engine_advance(engine, &input);
    if (is_seen || renderer_status(engine->renderer).nodes.remembers_frames) {
        engine_draw(engine, &audition->output);
        glFinish(); // the limiter's verdict is read back once it has arrived
        audition->limited_ticks += renderer_status(engine->renderer).limiting > 0 ? ticks : 0;
    } else {
        renderer_draw_feeds(engine->renderer, engine->show, 0);
    }
}

void audition_skip(Audition *audition, const AudioFeatures *heard) {
    FrameInput input = next_input(audition, 1, heard);
    instrument_begin_frame(audition->engine.instrument, &input);
    show_tick(&audition->engine.instrument->show, input.time, heard, 0);
}

void audition_look(const Audition *audition, void *pixels) {
    texture_read(&audition->output, GL_RGB, GL_UNSIGNED_BYTE, pixels);
}

void audition_report(Audition *audition, const char *what, double value, bool is_sound,
                     const char *fault) {
    printf("  %s %.3g%s", what, value, is_sound ? "" : fault);
    audition->faults += !is_sound;
}
