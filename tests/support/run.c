#include "support/run.h"

Run start(Show *show) {
    Run run = {.show = show};
    show->seed = 1;
    assert_true(engine_start(&run.engine, instrument_of(show), test_registry(),
                             (Canvas){{WIDTH, HEIGHT}, 0.5f}));
    run.output = scope_texture(&run.scope, GL_RGBA8, (Size){WIDTH, HEIGHT});
    return run;
}

void stop(Run *run) {
    scope_free(&run->scope);
    engine_stop(&run->engine);
    instrument_destroy(run->engine.instrument);
}

Frame play(Run *run, int ticks) {
    run->time += ticks / 60.0;
    engine_advance(&run->engine, &(FrameInput){run->time, ticks});
    engine_draw(&run->engine, &run->output);
    Frame frame;
    texture_read(&run->output, GL_RGB, GL_UNSIGNED_BYTE, frame.bytes);
    return frame;
}

double difference(const Frame *first, const Frame *second) {
    double sum = 0;
    for (int i = 0; i < BYTES; i++) {
        sum += abs(first->bytes[i] - second->bytes[i]);
    }
    return sum / BYTES;
}

double light(const Frame *frame) {
    return difference(frame, &(Frame){0});
}
