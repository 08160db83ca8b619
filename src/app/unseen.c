#include "app/unseen.h"

#include "base/log.h"
#include "base/maths.h"
#include "render/quality.h"

bool unseen_start(Unseen *unseen, Show *show, Registry *registry, Size frame, float quality) {
    *unseen = (Unseen){.engine.show = show};
    unseen->output = scope_texture(&unseen->scope, GL_RGBA8, frame);
    if (unseen->scope.failed) {
        log_line("%s", unseen->scope.reason.text);
        return false;
    }
    return engine_start(&unseen->engine, show, registry, quality_canvas(frame, quality));
}

void unseen_stop(Unseen *unseen) {
    engine_stop(&unseen->engine);
    scope_free(&unseen->scope);
}

void unseen_play(Unseen *unseen, int ticks) {
    double time = unseen->engine.time + (double)ticks / TICKS_PER_SECOND;
    engine_advance(&unseen->engine, &(Record){time, ticks, .fps = TICKS_PER_SECOND});
    engine_draw(&unseen->engine, &unseen->output);
}
