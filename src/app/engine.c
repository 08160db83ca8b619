#include "app/engine.h"

#include "base/log.h"
#include "base/maths.h"

bool engine_start(Engine *engine, Show *show, uint32_t seed, Canvas canvas) {
    Problems problems = {0};
    *engine = (Engine){.show = show, .renderer = renderer_create(seed, &problems)};
    if (problems_report(&problems)) {
        return false;
    }
    Reason reason;
    if (!renderer_set_canvas(engine->renderer, canvas, &reason)) {
        log_line("%s; lower the size or the quality", reason.text);
        return false;
    }
    return true;
}

void engine_stop(Engine *engine) {
    renderer_destroy(engine->renderer);
}

static void reload_shader(Engine *engine, const FileChange *change) {
    Programs *programs = &engine->renderer->programs;
    Problems problems = {0};
    programs_reload(programs, shader_sources_find_path(&programs->sources, change->path),
                    change->text.bytes, &problems);
    problems_report_reload(&problems, change->path);
}

void engine_advance(Engine *engine, const Record *record) {
    for (int i = 0; i < record->event_count; i++) {
        const Event *event = &record->events[i];
        if (event->kind == EVENT_FILE && event->file.role == FILE_SHADER) {
            reload_shader(engine, &event->file);
        }
    }
    show_begin_frame(engine->show, record);
    for (int tick = 1; tick <= record->ticks; tick++) {
        double ticks_ahead = (double)record->ticks_behind + (tick - record->ticks);
        show_tick(engine->show, record->time + ticks_ahead / TICKS_PER_SECOND, &record->audio);
        renderer_step(engine->renderer, engine->show);
    }
    engine->ticks_behind = record->ticks_behind;
}

void engine_draw(Engine *engine, const Texture *output) {
    renderer_draw(engine->renderer, engine->show, engine->ticks_behind, output);
}
